"""Finds a move to praise: one that mattered, and was not obvious."""

from typing import Final

from inarow.coach.options import Options
from inarow.coach.story import threat_made
from inarow.coach.timeline import Timeline
from inarow.engine.budget import Work
from inarow.game import PASS, Colour
from inarow.game.lines import lines_built, lines_cut
from inarow.game.threats import ThreatKind, blocked_by, is_double
from inarow.messages.results import FIGHTING_CHANCE, WinType
from inarow.messages.review import GoodMove, PraiseReason

_MATTERS: Final = 0.08  # The next best move would have cost this much of a win.
_SHORTEST_CHAIN: Final = 4  # It takes this many threats in a row to be called a chain.
# A winning combination is worth this much in itself, even where another move would have won too.
_WORTH: Final = {PraiseReason.FORCED_A_FOUL: 1, PraiseReason.FORK: 0.15, PraiseReason.CHAIN: 0.1}


def best_move_played(options: Options, colour: Colour, *, has_won: bool) -> Work[GoodMove | None]:
    timeline, worths = options.timeline, {}
    for index in timeline.moves_of(colour):
        gains = yield from options.gains(index)
        if not gains or index in options.best or timeline.positions[index + 1].outcome:
            continue
        good = _combination(timeline, index) if has_won else None
        if good := good or _finesse(timeline, index):
            worths[good] = max(-max(gains.values()), _WORTH.get(good.reason, 0))
    best = max(worths, key=worths.__getitem__, default=None)
    return best if best and worths[best] >= _MATTERS else None


def _combination(timeline: Timeline, index: int) -> GoodMove | None:
    """Describe a move that began the win which the player then carried out."""
    win, made = timeline.win_kept(index), threat_made(timeline.positions, index)
    rest = range(index, len(timeline.game.moves), 2)
    if not (win and made and all(map(timeline.win_kept, rest))):
        return None
    if made.has_four and made.forbidden and not made.answers:
        return GoodMove(index, PraiseReason.FORCED_A_FOUL, made, win)
    if is_double(timeline.game.rules, made):
        return GoodMove(index, PraiseReason.FORK, made, win)
    if win.type is WinType.FOUL and len(rest) == 1:
        return GoodMove(index, PraiseReason.FORCED_A_FOUL, made, win)
    is_first = index < 2 or not (
        timeline.win_kept(index - 2) and threat_made(timeline.positions, index - 2)
    )
    is_chain = len(rest) > _SHORTEST_CHAIN and all(threat_made(timeline.positions, i) for i in rest)
    return GoodMove(index, PraiseReason.CHAIN, made, win) if is_first and is_chain else None


def _finesse(timeline: Timeline, index: int) -> GoodMove | None:
    """Describe a sound move that did more than the plain thing. To block a four is plain."""
    before, move = timeline.positions[index], timeline.game.moves[index]
    if move is PASS or timeline.chance_of_played(index) < FIGHTING_CHANCE or timeline.fall(index):
        return None
    made, blocked = threat_made(timeline.positions, index), blocked_by(before, move)
    if blocked and not blocked[0].has_four and before.rules.has_named_threats:
        if made and made.kind is not ThreatKind.OPEN_FOUR:
            return GoodMove(index, PraiseReason.COUNTER_ATTACK, blocked[0])
        if any(point in blocked[0].answers for point in timeline.alternatives[index]) and not made:
            return GoodMove(index, PraiseReason.RIGHT_END, blocked[0])
    if made or blocked or not before.stones:
        return None
    if len(cuts := lines_cut(before, move)) > 1:
        return GoodMove(index, PraiseReason.CROSSING_LINES, cuts=cuts[:2])
    if len(builds := lines_built(before, move)) > 1:
        return GoodMove(index, PraiseReason.BUILDING, builds=builds[:2])
    return None
