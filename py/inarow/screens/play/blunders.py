"""Finds the blunders that a learner could see. Each is read off the board, with no search."""

from collections.abc import Sequence
from typing import Final

from inarow.app.documents.game import GameDocument
from inarow.app.documents.profile import Settings
from inarow.game import Game, Point
from inarow.game.openings import StepKind
from inarow.game.threats import Threat, ThreatKind, threats_on_board, threats_through
from inarow.messages.opponent import Opponent

COACHED: Final = (Opponent.LEVEL_1, Opponent.LEVEL_2, Opponent.LEVEL_3, Opponent.LEVEL_4)


def is_coached(settings: Settings, game: GameDocument) -> bool:
    return (
        settings.coach_asks and game.opponent in COACHED and game.contest.step_kind is StepKind.PLAY
    )


def overlooked(game: Game, point: Point) -> Threat | None:
    """Return the threat that a move at the free `point` overlooks, if that is a blunder.

    It is the mover's own four or open three, which would have won. Or it is the other side's, which
    then wins by force, and which another move would have blocked. A four comes before a three, and
    of two alike the mover's own comes first.
    """
    after = game.play(point)
    if after.outcome:
        return None
    threats = threats_on_board(game)
    own = [each for each in threats if each.colour is game.turn]
    if missed := [each for each in own if each.has_four]:
        return missed[0]
    theirs = [each for each in threats if each.colour is not game.turn]
    fours = [each for each in theirs if each.has_four]
    made = [each for each in threats_through(after, point) if each.has_four]
    if own and not fours:
        wins_too = len(made) > 1 or any(each.kind is ThreatKind.OPEN_FOUR for each in made)
        return None if wins_too else own[0]
    if made and not fours:
        return None  # The other side has to block this four before it can use a three.
    urgent = fours or theirs
    if not (left := _still_standing(after, urgent)):
        return None
    blocks = (game.play(block) for block in urgent[0].answers)
    return left[0] if any(not _still_standing(each, urgent) for each in blocks) else None


def _still_standing(game: Game, threats: Sequence[Threat]) -> list[Threat]:
    """Return what is left of some fours, or of some open threes, in a later position."""
    return [
        later
        for threat in threats
        for later in threats_through(game, threat.lines[0][0])
        if later.has_four == threat.has_four
    ]
