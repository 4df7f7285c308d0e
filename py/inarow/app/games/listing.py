"""What the lists of games share: the players of a kept game, and how text is searched."""

import re
import unicodedata
from functools import cache
from typing import Final

from inarow.app.documents.seat import Seat
from inarow.app.storage.formats.game import GameEntry
from inarow.game import Colour
from inarow.words.play import default_name, opponent_name

# Unicode does not take these letters apart into a plain letter and an accent.
_STROKED: Final = str.maketrans("łøđħı", "lodhi")
_NOT_ASCII: Final = re.compile(r"[^\x00-\x7f]")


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
    return text if text.isascii() else _NOT_ASCII.sub(lambda found: _plain(found[0]), text)


@cache
def _plain(letter: str) -> str:
    parts = unicodedata.normalize("NFKD", letter.translate(_STROKED))
    return "".join(part for part in parts if not unicodedata.combining(part))
