"""What a lesson draws on the board."""

from collections.abc import Iterable, Iterator

from inarow.app.scene.marks import Mark, MarkKind, foul_marks, line_marks, threat_marks
from inarow.game import Colour, Game, Point
from inarow.game.fouls import foul_at
from inarow.game.rules import Rule
from inarow.game.threats import Threat, is_double, made_by, threats_on_board, threats_through
from inarow.lessons.model import points
from inarow.lessons.patterns import open_twos


def asked_for(game: Game, names: str, own: Colour, *, with_blocks: bool) -> Iterator[Mark]:
    """Draw the threats of each stone that is named, and what could happen at each free point."""
    for threat in threats_at(game, names):
        draw = threat_marks if with_blocks or threat.at else line_marks
        yield from draw(threat, good=threat.colour is own)
    for point in (point for point in points(names) if point not in game.stones):
        if game.rules.rule is Rule.RENJU and (foul := foul_at(game.rules, game.stones, point)):
            yield from foul_marks(foul)
        elif three := game.false_three_at(point):
            yield Mark(MarkKind.FALSE_THREE, three.stones)


def threats_at(game: Game, names: str) -> Iterator[Threat]:
    """Yield the threats of each stone that is named, and the forks at each free point."""
    for point in points(names):
        if point in game.stones:
            yield from threats_through(game, point)
        else:
            made = (made_by(game, point, colour) for colour in Colour)
            yield from (threat for threat in made if threat and is_double(game.rules, threat))


def ticked(drawn: Iterable[Mark], point: Point) -> tuple[Mark, ...]:
    """Put a tick on a point, in place of any other mark there."""
    return (*(mark for mark in drawn if mark.points != (point,)), Mark(MarkKind.TARGET, (point,)))


def all_threats(game: Game, own: Colour) -> Iterator[Mark]:
    for threat in () if game.outcome else threats_on_board(game):
        yield from line_marks(threat, good=threat.colour is own)


def twos(game: Game, own: Colour) -> Iterator[Mark]:
    for colour in Colour:
        tone = f"{colour} good" if colour is own else colour
        yield from (Mark(MarkKind.TWO, two, tone) for two in open_twos(game, colour))


def of_move(before: Game, point: Point, own: Colour) -> Iterator[Mark]:
    """Draw the threat that a move makes."""
    if made := made_by(before, point, before.turn):
        yield from line_marks(made, good=made.colour is own)
