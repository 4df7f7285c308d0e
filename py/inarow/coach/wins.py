"""Describes a proven win by the simplest name that is true of it."""

from collections.abc import Sequence

from inarow.game import Game, Point
from inarow.game.threats import ThreatKind, made_by
from inarow.messages.findings import Means, Win
from inarow.messages.proof import Proof


def describe_proof(game: Game, proof: Proof) -> Win:
    means = Means.THREATS if proof.only_threats else Means.BEST_PLAY
    return describe_win(game, proof.line(), Means.FOURS if proof.only_fours else means)


def describe_win(game: Game, line: Sequence[Point], means: Means) -> Win:
    """Describe a win for the side to move, by a simpler name than `means` if there is one."""
    threat = made_by(game, line[0], game.turn) if len(line) in (3, 5) else None
    if len(line) == 1:
        means = Means.FIVE
    elif threat and threat.kind is ThreatKind.OPEN_FOUR and len(line) == 3:
        means = Means.OPEN_FOUR
    elif threat and threat.is_fork:
        means = Means.FORK
    elif len(line) % 2 == 0 and means is not Means.BEST_PLAY:  # The defender moves last.
        means = Means.FOUL
    return Win(game.turn, means, tuple(line))
