"""The marks of a hint."""

from collections.abc import Iterator

from inarow.app.scene.marks import Mark, MarkKind, line_marks
from inarow.game import PASS, Game
from inarow.game.threats import blocked_by, is_double, made_by
from inarow.messages.results import Hint, Win


def hint_marks(game: Game, hint: Hint, step: int) -> Iterator[Mark]:
    """Mark nothing at step 1, the area at step 2, and then the move with its reason."""
    if step == 2:
        yield Mark(MarkKind.AREA, hint.area)
    if step <= 2 or hint.move is PASS:
        return
    if hint.win and hint.win.colour is not game.turn:
        yield from _danger_marks(game, hint, hint.win)
    elif hint.makes:
        yield from line_marks(hint.makes, good=True)
    if hint.verdict.holds:
        yield Mark(MarkKind.TARGET, (hint.move,))


def _danger_marks(game: Game, hint: Hint, win: Win) -> Iterator[Mark]:
    """Mark what is on the board now, so that a three is not drawn as the four it could become."""
    point = win.line[0]
    made = made_by(game, point, win.colour)
    if threats := blocked_by(game, point):
        yield from line_marks(threats[0])
    elif made and is_double(game.rules, made) and point != hint.move:
        yield Mark(MarkKind.FORK, (point,), win.colour)
