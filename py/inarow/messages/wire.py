"""The requests and replies between the page and the worker, and their encoding as bytes."""

import pickle
from dataclasses import dataclass
from typing import Any, TypeAlias, cast

from inarow.messages.questions import Question


@dataclass(frozen=True)
class Ask:
    id: int
    question: Question[Any]
    seed: int


@dataclass(frozen=True)
class Hurry:
    """Asks for the best move found so far."""

    id: int


@dataclass(frozen=True)
class Cancel:
    """Ends the work on a question, with no reply."""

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


Request: TypeAlias = Ask | Hurry | Cancel
Reply: TypeAlias = Ready | Working | Answered


# Pickle is sound here and only here: both ends run one build of this package, a dedicated
# worker hears no one but its page, and no message is ever stored.
def pack(message: Request | Reply) -> bytes:
    return pickle.dumps(message)


def unpack_request(data: bytes) -> Request:
    return cast("Request", pickle.loads(data))


def unpack_reply(data: bytes) -> Reply:
    return cast("Reply", pickle.loads(data))
