"""The messages between the page and the worker, and their encoding as bytes."""

import pickle
from dataclasses import dataclass
from types import SimpleNamespace
from typing import Any, TypeAlias, cast

from inarow.messages.requests import Request


@dataclass(frozen=True)
class Ask:
    id: int
    request: Request[Any]
    seed: int


@dataclass(frozen=True)
class Hurry:
    """Asks for the best move found so far."""

    id: int


@dataclass(frozen=True)
class Cancel:
    """Ends the work on a request, with no reply."""

    id: int


@dataclass(frozen=True)
class Ready:
    """The worker has started."""


@dataclass(frozen=True)
class Working:
    """A heartbeat: the worker has finished a turn and is still working."""


@dataclass(frozen=True)
class Answered:
    id: int
    answer: object
    final: bool = True


ToWorker: TypeAlias = Ask | Hurry | Cancel
FromWorker: TypeAlias = Ready | Working | Answered


# Pickle is sound here and only here: both ends run one build of this package, a dedicated
# worker hears no one but its page, and no message is ever stored.
def pack(message: ToWorker | FromWorker) -> bytes:
    return pickle.dumps(message)


def pack_in_pieces(message: ToWorker) -> list[bytes]:
    """Return the bytes of `pack` in pieces, so that a large file is not copied."""
    pieces: list[bytes] = []
    pickle.dump(message, SimpleNamespace(write=pieces.append))
    return pieces


def unpack_to_worker(data: bytes) -> ToWorker:
    return cast("ToWorker", pickle.loads(data))


def unpack_from_worker(data: bytes) -> FromWorker:
    return cast("FromWorker", pickle.loads(data))
