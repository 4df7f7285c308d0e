"""Describes a proven win by the simplest name that is true of it."""

from collections.abc import Sequence

from inarow.game import Game, Point
from inarow.game.threats import ThreatKind, made_by
from inarow.messages.proof import Proof
from inarow.messages.results import Win, WinType


def describe_proof(game: Game, proof: Proof) -> Win:
    win_type = WinType.THREATS if proof.only_threats else WinType.BEST_PLAY
    return describe_win(game, proof.line(), WinType.FOURS if proof.only_fours else win_type)


def describe_win(game: Game, line: Sequence[Point], win_type: WinType) -> Win:
    """Describe a win for the side to move, by a simpler name than `win_type` if there is one."""
    threat = made_by(game, line[0], game.turn) if len(line) in (3, 5) else None
    if len(line) == 1:
        win_type = WinType.FIVE
    elif threat and threat.kind is ThreatKind.OPEN_FOUR and len(line) == 3:
        win_type = WinType.OPEN_FOUR
    elif threat and threat.is_fork:
        win_type = WinType.FORK
    elif len(line) % 2 == 0 and win_type is not WinType.BEST_PLAY:  # The defender moves last.
        win_type = WinType.FOUL
    return Win(game.turn, win_type, tuple(line))
