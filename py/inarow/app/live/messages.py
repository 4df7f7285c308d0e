"""What one player tells the other: a whole game as a link, and who has the other seat."""

import json
import re
from typing import Final, NamedTuple

from inarow.app.documents.game import GameDocument
from inarow.app.documents.match import Live
from inarow.app.games import game_links
from inarow.app.storage.formats.fields import field
from inarow.messages.json_text import load
from inarow.records.links.link import Link, make_link, parse_link

MAX_LENGTH: Final = 4_000
"""A full board of the largest size, with the longest names, takes about half of this."""


class Message(NamedTuple):
    link: Link
    friend: str
    """The public key that the author has seated opposite, if any. The host's word decides."""


def write(game: GameDocument, live: Live) -> str:
    """An offer of a draw that is made before the player's move travels with that move."""
    link = game_links.link_of(game.without_offer if game.human_to_move else game)
    return json.dumps({"link": make_link(link), "friend": live.friend})


def read(text: str) -> Message:
    """Raises ValueError if the text is too long or malformed, or the referee refuses its game."""
    if len(text) > MAX_LENGTH:
        raise ValueError("too long")
    data = load(text)
    if not re.fullmatch("([0-9a-f]{64})?", friend := field(data, "friend", str)):
        raise ValueError("not a key")
    return Message(parse_link(field(data, "link", str)), friend)
