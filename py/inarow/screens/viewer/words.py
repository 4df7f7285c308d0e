"""The sentences that only the viewer says."""

from inarow.words.catalogue import gettext as _


def move_number(number: int, count: int) -> str:
    return _("Move {number} of {count}").format(number=number, count=count)


def own_moves() -> str:
    # Translators: the reader has left the game that is shown, and is trying other moves.
    return _("Your own moves")
