"""Studies: their marks, their editing, and the drill."""

from inarow.game import Colour, Game, Point, Rules
from inarow.game.annotations import Shape
from inarow.words.catalogue import gettext as _
from inarow.words.catalogue import ngettext
from inarow.words.rules import colour_name


def shape_name(shape: Shape) -> str:
    return {
        Shape.LABEL: _("Label"),
        Shape.CROSS: _("Cross"),
        Shape.CIRCLE: _("Circle"),
        Shape.SQUARE: _("Square"),
        Shape.TRIANGLE: _("Triangle"),
    }[shape]


def stored_move() -> str:
    return _("stored move")


def transposed() -> str:
    return _("The study has this position in another order or orientation.")


def marking_help() -> str:
    return _("Choose a point to mark it, and again to clear it.")


def copy_of(title: str) -> str:
    return _("{title} (copy)").format(title=title)


def moves_added(count: int) -> str:
    text = ngettext("{count:,} move added.", "{count:,} moves added.", count)
    return text.format(count=count)


def proven_win(rules: Rules, winner: Colour) -> str:
    text = _("Proven: {colour} wins. One line of the proof follows.")
    return text.format(colour=colour_name(rules, winner))


def search_heading(game: Game, depth: int, nodes: int) -> str:
    chances = _("{colour}’s chances as I see them").format(
        colour=colour_name(game.rules, game.turn)
    )
    return f"{chances}\n" + _("Depth: {depth}. Nodes: {nodes:,}.").format(depth=depth, nodes=nodes)


def fifth_moves() -> str:
    return _("The best fifth moves, in order. No two are symmetric.")


def drill_prompt(rules: Rules, colour: Colour) -> str:
    return _("Play the study’s move for {colour}").format(colour=colour_name(rules, colour))


def end_of_line() -> str:
    return _("That is the end of the line")


def not_stored(point: Point) -> str:
    return _("{point} is not in the study. Try again.").format(point=point)


def drill_score(right: int, asked: int) -> str:
    return _("Right at the first try: {right} of {asked}.").format(right=right, asked=asked)
