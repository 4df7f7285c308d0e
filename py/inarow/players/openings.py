"""Plays the computer's part in a fair opening.

Whatever the other player may still swap after, it makes as level as its search can. Whatever is
final, it makes as good for itself as it can.
"""

from functools import partial
from random import Random
from typing import Final

from inarow.engine.analysis import SearchOptions
from inarow.engine.budget import COMPILED, Work
from inarow.engine.cells import points_near_stones
from inarow.game import Game, Point
from inarow.game.actions import Declaration, FifthOffer, GameAction, Pick
from inarow.game.contest import Contest
from inarow.game.fifths import best_declaration, distinct
from inarow.game.openings import DECLARABLE, TEN, Opening, StepKind, offers_due
from inarow.players import balance

NODES: Final = 360_000 if COMPILED else 2_000
"""One action may use this many nodes."""

_THIRDS_TRIED: Final = 3  # With more, the same few of the 26 openings would come every time.
_FOURTHS_TRIED: Final = 4
_VARIETY: Final = 120


def choose_action(contest: Contest, random: Random, nodes: int = NODES) -> Work[GameAction]:
    """Choose the computer's action for any step of the opening before ordinary play."""
    game = contest.game
    match contest.step_kind:
        case StepKind.PICK:
            return (yield from _pick(contest, nodes))
        case StepKind.DECLARE:
            scores = yield from balance.fifth_scores(game, max(DECLARABLE), nodes)
            return Declaration(best_declaration(scores))
        case StepKind.OFFER:
            left = [p for p in points_near_stones(game) if contest.allows(FifthOffer(p))]
            options = SearchOptions(only=distinct(game, left))
            share = nodes // max(2, offers_due(contest.actions))
            return FifthOffer((yield from balance.best_moves(game, options, share))[0])
        case StepKind.SELECT:
            return (yield from balance.lowest(contest.offers, partial(_score_after, game), nodes))
    return (yield from _stone(contest, random, nodes))


def _pick(contest: Contest, nodes: int) -> Work[Pick]:
    game = contest.game
    if Pick.TEN in contest.choices:
        # A single fifth move can be answered by a swap, so it is better left to the other player.
        scores = yield from balance.fifth_scores(game, TEN, nodes)
        return Pick.TEN if scores[-1] > balance.BALANCED else Pick.WHITE
    if count := offers_due(contest.actions):
        score = (yield from balance.fifth_scores(game, count, nodes // 2))[-1]
    else:
        is_early = contest.opening.is_for_renju and len(game.moves) < 4
        score = yield from balance.score(game, nodes // (16 if is_early else 2))
    if Pick.MORE in contest.choices and abs(score) < balance.BALANCED:
        return Pick.MORE
    return Pick.BLACK if score > 0 else Pick.WHITE


def _stone(contest: Contest, random: Random, nodes: int) -> Work[Point]:
    game, centre, number = contest.game, contest.game.rules.centre, len(contest.game.moves) + 1
    allowed = [point for point in game.legal_points() if contest.allows(point)]
    if contest.step_kind is StepKind.OUTSIDE:
        nearest = min(map(centre.distance, allowed))
        ring = [point for point in allowed if centre.distance(point) == nearest]
        options = SearchOptions(seed=random.getrandbits(30), noise=balance.BALANCED, only=ring)
        return (yield from balance.best_moves(game, options, nodes // 4))[0]
    if contest.opening.is_for_renju and number == 3:
        tried = random.sample(allowed, _THIRDS_TRIED)
        return (yield from balance.lowest(tried, partial(balance.lead_after, game), nodes // 8))
    if contest.opening.is_for_renju and number == 4:
        return (yield from _fourth(contest, allowed, random, nodes))
    if number in (3, 5):
        return (yield from balance.most_level(game, allowed, random, nodes))
    anchor = random.choice(list(game.stones) or [centre])
    reach = 2 if game.stones else min(game.rules.width, game.rules.height) // 2 - 2
    return random.choice([point for point in allowed if anchor.distance(point) <= reach])


def _fourth(contest: Contest, allowed: list[Point], random: Random, nodes: int) -> Work[Point]:
    """Of White's better moves, return the one that leaves the least to gain by the next pick."""

    def gain(point: Point, share: int) -> Work[int]:
        game = contest.game.play(point)
        if contest.opening is Opening.SOOSORV:
            return min(map(abs, (yield from balance.fifth_scores(game, max(DECLARABLE), share))))
        scores = yield from balance.fifth_scores(game, TEN, share)
        return max(0, scores[-1], -scores[0])

    only = distinct(contest.game, filter(allowed.__contains__, points_near_stones(contest.game)))
    options = SearchOptions(_FOURTHS_TRIED, random.getrandbits(30), noise=_VARIETY, only=only)
    better = yield from balance.best_moves(contest.game, options, nodes // 4)
    return (yield from balance.lowest(better, gain, nodes * 3 // 4))


def _score_after(game: Game, point: Point, nodes: int) -> Work[int]:
    return balance.score(game.play(point), nodes)
