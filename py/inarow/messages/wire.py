"""Requests, replies, and their form in transit."""

import pickle
from dataclasses import dataclass
from typing import TypeAlias, cast

from inarow.game import Game, Move
from inarow.messages.opponent import Opponent


@dataclass(frozen=True)
class FindMove:
    """Asks for a move, and ends whatever the worker was doing."""

    id: int
    game: Game
    opponent: Opponent
    seed: int
    seconds: float
    """How long the top level may think."""


@dataclass(frozen=True)
class MoveNow:
    """Asks for the best move found so far."""


@dataclass(frozen=True)
class Cancel:
    """Ends the work in hand, with no reply."""


@dataclass(frozen=True)
class Ready:
    """The worker has started."""

    compiled: bool
    """False if the engine has to run as slow, interpreted source."""


@dataclass(frozen=True)
class Working:
    """A sign of life."""

    id: int


@dataclass(frozen=True)
class Moved:
    id: int
    move: Move


Request: TypeAlias = FindMove | MoveNow | Cancel
Reply: TypeAlias = Ready | Working | Moved


# Pickle is sound here and only here: both ends run one build of this package, a dedicated
# worker hears no one but its page, and no message is ever stored.
def pack(message: Request | Reply) -> bytes:
    return pickle.dumps(message)


def unpack_request(data: bytes) -> Request:
    return cast("Request", pickle.loads(data))


def unpack_reply(data: bytes) -> Reply:
    return cast("Reply", pickle.loads(data))
