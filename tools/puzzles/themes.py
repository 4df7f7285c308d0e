"""Works out a puzzle's themes from the board and the proof. The main idea comes first."""

from typing import Final

from inarow.game import Game, Point
from inarow.game.threats import Threat, ThreatKind, blocked_by, is_double, made_by
from inarow.messages.proof import Proof
from inarow.records.links.puzzles import Theme

_FIRST_MOVES: Final = {
    ThreatKind.OPEN_FOUR: Theme.OPEN_FOUR,
    ThreatKind.DOUBLE_FOUR: Theme.DOUBLE_FOUR,
    ThreatKind.FOUR_THREE: Theme.FOUR_THREE,
    ThreatKind.DOUBLE_THREE: Theme.DOUBLE_THREE,
}
_MOVES_OF_A_FORK: Final = 3
"""A fork that wins by itself takes no more than the fork, an open four and the five."""


def attacking_moves(game: Game, proof: Proof) -> int:
    """Count the winner's moves against the longest defence, leaving out blocks of fours."""
    line, count = proof.line(), 1
    for move, reply in zip(line[:-3:2], line[1:-2:2], strict=True):
        game = game.play(move)
        delay = made_by(game, reply, game.turn)
        game = game.play(reply)
        count += not (delay and delay.has_four)
    return count + (len(line) > 1)  # The last is the five, which a foul only forestalls.


def themes_of_win(game: Game, proof: Proof) -> tuple[Theme, ...]:
    """Return the themes of a win. There are none if no theme describes it."""
    if proof.plies == 1:
        return (Theme.WIN_AT_ONCE,)
    threat = made_by(game, proof.move, game.turn)
    if not game.rules.has_named_threats:
        is_fork = threat and is_double(game.rules, threat) and len(proof.line()) == 3
        return (Theme.FORK,) if is_fork else ()

    moves, first = attacking_moves(game, proof), _themes_of_first_move(threat)
    win_type = (
        (Theme.FOURS,) if proof.only_fours else (Theme.THREATS,) if proof.only_threats else ()
    )
    if len(proof.line()) % 2 == 0:  # The defender moves last, and that move is a foul.
        return (Theme.FOUL, *(win_type if len(proof.line()) > 2 else ()), *first)
    return first if first and moves <= _MOVES_OF_A_FORK else (*win_type, *first)


def themes_of_defence(game: Game, point: Point) -> tuple[Theme, ...]:
    """Return the themes of a position in which only `point` holds."""
    blocked = [threat for threat in blocked_by(game, point) if point in threat.answers]
    counter = (Theme.COUNTER_ATTACK,) if made_by(game, point, game.turn) else ()
    if any(threat.has_four for threat in blocked):
        return (Theme.BLOCK, *counter)
    if blocked and game.rules.has_named_threats:
        return (*counter, *_themes_of_block(blocked, point))
    theirs = made_by(game, point, game.turn.other)
    if theirs and is_double(game.rules, theirs):
        return (Theme.STOP_FORK, *counter)
    return counter or (Theme.DEFENCE,)


def _themes_of_first_move(threat: Threat | None) -> tuple[Theme, ...]:
    if not threat or threat.kind not in _FIRST_MOVES:
        return ()
    if threat.kind is ThreatKind.OPEN_FOUR and threat.at in threat.lines[0][1:-1]:
        return (Theme.OPEN_FOUR, Theme.GAPPED_THREE)
    return (_FIRST_MOVES[threat.kind],)


def _themes_of_block(threes: list[Threat], point: Point) -> tuple[Theme, ...]:
    gapped = (Theme.GAPPED_THREE,) if any(three.has_gap for three in threes) else ()
    is_choice = len(threes) == 1 and _could_block_other_end(threes[0], point)
    return (*gapped, *((Theme.RIGHT_END,) if is_choice else ()), Theme.BLOCK_THREE)


def _could_block_other_end(three: Threat, point: Point) -> bool:
    """Whether `point` is beyond one end of the three, and a point beyond the other blocks too."""
    first, last = min(three.lines[0]), max(three.lines[0])
    before, after = min(three.answers), max(three.answers)
    return before < first and last < after and point in (before, after)
