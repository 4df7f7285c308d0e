"""Draws on the board why a move was a mistake, and why another is good."""

from collections.abc import Iterator

from inarow.app.scene.marks import Mark, MarkKind, line_marks
from inarow.game import PASS, Game, Point
from inarow.game.lines import Lines
from inarow.messages.review import GoodMove, Moment

_LINES_NAMED = 2  # The words name at most this many of a move's lines.


def of_moment(game: Game, moment: Moment) -> Iterator[Mark]:
    """`game` is the whole game."""
    win, played = moment.win, game.moves[moment.index]
    if win and moment.shows_missed_win:
        yield from _through(moment.instead, moment.builds, good=True)
    else:
        yield from of_danger(moment, without=moment.cuts)
        yield from of_remedy(moment)
        if win and win.line[0] != moment.instead:
            yield Mark(MarkKind.REPLY, win.line[:1], win.colour)
    if played is not PASS:
        yield Mark(MarkKind.MISTAKE, (played,))
    yield Mark(MarkKind.TARGET, (moment.instead,))


def of_danger(moment: Moment, without: Lines = ()) -> Iterator[Mark]:
    """Mark the threat on the board, and the lines that the other side's attack grows from."""
    if moment.threat:
        yield from line_marks(moment.threat)
        without = (*without, *moment.threat.lines)
    for line in moment.attack:
        if not any(len({*line} & {*other}) > 1 for other in without):
            yield Mark(MarkKind.TWO, line)


def of_remedy(moment: Moment) -> Iterator[Mark]:
    yield from _through(moment.instead, moment.cuts)
    yield from _through(moment.instead, moment.builds, good=True)


def of_good_move(game: Game, good: GoodMove) -> Iterator[Mark]:
    if good.threat:
        yield from line_marks(good.threat, good=good.threat.colour is game.colour_of(good.index))
    if (move := game.moves[good.index]) is not PASS:
        yield from _through(move, good.cuts)
        yield from _through(move, good.builds, good=True)
        yield Mark(MarkKind.TARGET, (move,))


def _through(point: Point, lines: Lines, *, good: bool = False) -> Iterator[Mark]:
    """Draw each line as far as this point, so that one can see where lines cross."""
    for line in lines[:_LINES_NAMED]:
        yield Mark(MarkKind.TWO, tuple(sorted((*line, point))), "good" if good else "")
