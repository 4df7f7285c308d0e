"""Looks through one game for positions that may be puzzles. The cheapest tests come first."""

from collections.abc import Iterator, Set
from random import Random
from typing import Final

from inarow.coach.judge import GLANCE, LONG_LOOK, Judge, is_solvable
from inarow.coach.probes import Solve, budget_of
from inarow.engine.budget import finish
from inarow.engine.solving.defences import map_defences
from inarow.engine.solving.solver import solve
from inarow.game import TIC_TAC_TOE, Colour, Game, Point, Rule, Setup
from inarow.game.symmetry import symmetries
from inarow.game.threats import ThreatKind, blocked_by, made_by
from inarow.messages.proof import Proof
from inarow.messages.results import ProvenResult
from inarow.records.links.link import PuzzleGoal
from inarow.records.links.puzzles import Puzzle, Theme, puzzle_link
from tools.puzzles.proving import proof_of, unrefuted
from tools.puzzles.themes import themes_of_defence, themes_of_win

_MOST_STONES: Final = 50
_LONGEST_LINE: Final = 25
_MOST_BRANCHES: Final = 40
_MOVES_APART: Final = 3  # Positions that are closer in a game make much the same puzzle.
_CLEAR_CHANCE: Final = 0.2  # A defence with less than this is too likely to lose after all.

_SHORT_NODES: Final = 1_000
_LIKELY_NODES: Final = 3_000
_MAP_NODES: Final = 10_000
_TABLE_BITS: Final = 12

_BLOCKS_OF_THREES: Final = {Theme.RIGHT_END, Theme.GAPPED_THREE, Theme.BLOCK_THREE}
_OTHER_DEFENCES: Final = {Theme.COUNTER_ATTACK, Theme.STOP_FORK, Theme.DEFENCE}
DEFENCES: Final = {Theme.BLOCK, *_BLOCKS_OF_THREES, *_OTHER_DEFENCES}


def candidates(game: Game, wanted: Set[Theme], random: Random) -> Iterator[Puzzle]:
    """Yield unrated puzzles whose main themes are wanted and differ. They are not yet checked."""
    left, used = set(wanted), list[int]()
    most_stones = min(_MOST_STONES, max(game.rules.area // 2, TIC_TAC_TOE.area))
    indexes = list(range(1, min(len(game.moves), most_stones)))
    random.shuffle(indexes)
    for index in indexes:
        if not left or any(abs(index - other) < _MOVES_APART for other in used):
            continue
        puzzle = _candidate(game.rewind(index).as_position(), left)
        if puzzle and puzzle.themes:
            left.remove(puzzle.themes[0])
            used.append(index)
            yield puzzle


def tagged(game: Game, goal: PuzzleGoal, solution: Point) -> Puzzle:
    """Return the puzzle with its themes. It has none if no win is proven or no theme fits."""
    if goal is PuzzleGoal.DEFEND:
        themes = themes_of_defence(game, solution)
    else:
        proof = proof_of(game, solution)
        themes = themes_of_win(game, proof) if proof else ()
    return Puzzle(puzzle_link(game, goal), solution, themes)


def shape(game: Game) -> tuple[object, ...]:
    """Return a key that positions share if they differ only by a symmetry or by the rule."""
    rules = game.rules
    turned = (
        sorted((symmetry.apply(rules, point), colour) for point, colour in game.stones.items())
        for symmetry in symmetries(rules)
    )
    return rules.width, *min(turned)


def _candidate(game: Game, wanted: Set[Theme]) -> Puzzle | None:
    if proof := _win(game, wanted):
        themes = themes_of_win(game, proof)
        if not (themes and themes[0] in wanted and _is_worth_finding(game, proof)):
            ending = Theme.DOUBLE_FOUR in wanted and _before_double_four(game, proof)
            return _candidate(ending, {Theme.DOUBLE_FOUR}) if ending else None
        # The judge's own proof of the move may be another, and that is the one to describe.
        puzzle = tagged(game, PuzzleGoal.WIN, proof.move)
        return puzzle if puzzle.themes[:1] == themes[:1] else None
    point = _only_defence(game, wanted)
    if point and themes_of_defence(game, point)[0] in wanted and _seems_to_hold(game, point):
        return tagged(game, PuzzleGoal.DEFEND, point)
    return None


def _win(game: Game, wanted: Set[Theme]) -> Proof | None:
    """Look for a win, but only as hard as the wanted themes need."""
    may_force_foul = game.rules.rule is Rule.RENJU and game.turn is Colour.WHITE
    if Theme.THREATS in wanted:
        return finish(Solve(game, 2 * GLANCE.quick).prove())
    if wanted & {Theme.DOUBLE_THREE, Theme.DOUBLE_FOUR} or (
        Theme.FOUL in wanted and may_force_foul
    ):
        return finish(Solve(game, GLANCE.quick // 2).prove())
    only_fours = not wanted & DEFENCES
    return finish(solve(game, budget_of(_SHORT_NODES), _TABLE_BITS, only_fours=only_fours))


def _before_double_four(game: Game, proof: Proof) -> Game | None:
    """Play a win on to a double four, if some defence allows one. Games seldom reach one."""
    branches, seen = [(game, proof)], {proof}
    for position, branch in branches:
        if position is not game and branch.plies == 3:
            threat = made_by(position, branch.move, position.turn)
            if threat and threat.kind is ThreatKind.DOUBLE_FOUR:
                return position.as_position()
        for reply, answer in branch.replies.items():
            # A proof that is shared may name a point that is taken in this branch.
            is_free = position.stones.keys().isdisjoint((branch.move, reply, answer.move))
            if answer.plies > 1 and is_free and answer not in seen and len(seen) < _MOST_BRANCHES:
                seen.add(answer)
                branches.append((position.extend((branch.move, reply)), answer))
    return None


def _is_worth_finding(game: Game, proof: Proof) -> bool:
    """Whether the win is not too long, begins with a free choice, and is lost by an idle move."""
    is_forced = any(threat.has_four for threat in blocked_by(game, proof.move))
    if len(proof.line()) > _LONGEST_LINE or (is_forced and proof.plies > 1):
        return False
    free = [point for point in game.rules.points() if point not in game.stones]
    if is_solvable(game):
        return len(free) > 2
    idle = max(free, key=proof.move.distance)
    return not finish(Solve(game, GLANCE.quick, idle).prove())


def _only_defence(game: Game, wanted: Set[Theme]) -> Point | None:
    """Return the one move that a short look does not refute, if the threat suits a wanted theme."""
    if not wanted & DEFENCES:
        return None
    passed = Game(game.rules, start=Setup.of(game.stones, game.turn.other))
    threat = finish(solve(passed, budget_of(_SHORT_NODES), _TABLE_BITS))
    if threat and threat.plies == 1:
        return threat.move if Theme.BLOCK in wanted and not game.foul_at(threat.move) else None
    made = threat and made_by(passed, threat.move, passed.turn)
    is_three = made and made.kind is ThreatKind.OPEN_FOUR and game.rules.has_named_threats
    themes = _BLOCKS_OF_THREES | {Theme.COUNTER_ATTACK} if is_three else _OTHER_DEFENCES
    if not wanted & themes:
        return None
    if not is_solvable(game) and not (threat and _has_one_likely_defence(game, threat)):
        return None
    left = unrefuted(game, _MAP_NODES)
    return left[0] if len(left) == 1 else None


def _has_one_likely_defence(game: Game, threat: Proof) -> bool:
    """Try only the points of the threat itself, which is enough to rule out most positions."""
    likely = {*threat.line(), *threat.replies}
    work = map_defences(game, budget_of(_LIKELY_NODES), _TABLE_BITS, only=likely)
    return len(finish(work).scores) == 1


def _seems_to_hold(game: Game, point: Point) -> bool:
    """Whether a glance finds that the move leaves an open game, which neither side has won."""
    if len(game.legal_points()) <= 2:
        return False
    verdict = finish(Judge(look=GLANCE).safety(game, point))
    if verdict.result or verdict.chance < _CLEAR_CHANCE:
        return verdict.result is ProvenResult.DRAW
    return not finish(Solve(game, LONG_LOOK.quick).prove())
