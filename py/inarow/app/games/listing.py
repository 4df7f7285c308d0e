"""What the lists of games share: the players of a kept game, and how text is searched."""

import unicodedata
from typing import Final

from inarow.app.documents.seat import Seat
from inarow.app.storage.formats.game import GameEntry
from inarow.game import Colour
from inarow.words.play import default_name, opponent_name

# Unicode does not take these letters apart into a plain letter and an accent.
_STROKED: Final = str.maketrans("łøđħı", "lodhi")


def names(entry: GameEntry) -> tuple[str, str]:
    """Return the names of Black and White."""
    _, opponent = entry.summary.pairing

    def name(colour: Colour) -> str:
        seat = Seat.HOME if colour is entry.home else Seat.AWAY
        if seat is Seat.AWAY and opponent.is_computer:
            return opponent_name(opponent)
        return entry.names[seat] or default_name(seat, opponent)

    return name(Colour.BLACK), name(Colour.WHITE)


def folded(text: str) -> str:
    """Return the text without case, accents or commas, and with the x that people type for ×."""
    text = text.casefold().replace(",", " ").replace("×", "x")
    if text.isascii():
        return text
    letters = unicodedata.normalize("NFKD", text.translate(_STROKED))
    return "".join(letter for letter in letters if not unicodedata.combining(letter))
