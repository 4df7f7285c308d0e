"""The sentences that only the explorer says."""

from inarow.game import Colour, Rules
from inarow.screens.analysis.explorer.state import TurningPoint
from inarow.words.catalogue import gettext as _
from inarow.words.catalogue import ngettext
from inarow.words.coaching import percent
from inarow.words.rules import colour_name


def own_games() -> str:
    return _("Your own games")


def untitled() -> str:
    return _("Imported games")


def games(count: int) -> str:
    return ngettext("{count:,} game", "{count:,} games", count).format(count=count)


def number(count: int) -> str:
    return _("{count:,}").format(count=count)


def how_to_begin() -> str:
    return _("Import a file of many games to explore it. The games that you play are here too.")


def of_all(count: int) -> str:
    text = _("Of {count:,}, in any order or orientation.")
    return text.format(count=count)


def results(rules: Rules, black: int, draws: int, white: int) -> str:
    text = _("{first} won {black:,}, {second} won {white:,}, drawn {draws:,}")
    first, second = (colour_name(rules, colour) for colour in Colour)
    return text.format(first=first, second=second, black=black, white=white, draws=draws)


def no_result() -> str:
    return _("No result")


def reviewed(done: int, total: int) -> str:
    return _("Reviewed: {done:,} of {total:,}").format(done=done, total=total)


def turning_point(rules: Rules, point: TurningPoint | None) -> tuple[str, str]:
    """Return the move, and what it did to its player's chances."""
    if not point:
        return "–", ""
    chances = (
        f"{colour_name(rules, point.colour)} {percent(point.before)}\xa0→\xa0{percent(point.after)}"
    )
    return f"{point.number}.\xa0{point.move}", chances
