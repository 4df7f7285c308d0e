"""Divides a Gomocup manager's lines into commands, and reads their numbers."""

import re
from collections.abc import Iterable, Iterator
from itertools import islice, takewhile
from typing import Final, NamedTuple

LONGEST_ECHO: Final = 40
"""A reply repeats at most this many characters of a bad command."""

# Unsupported commands are listed too, so that their further lines are not taken for commands.
_FOLLOWED_BY_POINTS: Final = frozenset({
    "BOARD", "SWAP2BOARD", "YXBOARD",
    "YXBLOCK", "YXBLOCKUNDO", "YXBLOCKPATH", "YXBLOCKPATHUNDO",
    "YXSOOSORVSTEP2", "YXSOOSORVSTEP3", "YXSOOSORVSTEP4", "YXSOOSORVSTEP5", "YXSOOSORVSTEP6",
    "YXQUERYDATABASEALL", "YXQUERYDATABASEONE", "YXDELETEDATABASEALL", "YXDELETEDATABASEONE",
    "YXEDITLABELDATABASE", "YXEDITTVDDATABASE", "YXSETBESTMOVEDATABASE", "YXCLEARBESTMOVEDATABASE",
})  # fmt: skip
_FOLLOWED_BY_A_PATH: Final = frozenset(
    {"YXHASHDUMP", "YXHASHLOAD", "YXSETDATABASE", "YXDBTOPOS", "YXDBTOTXT", "YXTXTTODB"}
)


class ProtocolError(ValueError):
    """A command is invalid. It is answered with ERROR, and changes nothing."""


class Command(NamedTuple):
    name: str
    """The name is in capitals."""
    argument: str
    body: list[str]
    """The body is the further lines that belong to the command, without the closing DONE."""


def read_commands(lines: Iterable[str]) -> Iterator[Command]:
    """Yield each command as soon as it is complete, until END or the last line."""
    rest = takewhile(lambda line: line.upper() != "END", filter(None, map(str.strip, lines)))
    for first in rest:
        name, *argument = first.split(maxsplit=1)
        name, body = name.upper(), []
        if name in _FOLLOWED_BY_POINTS:
            body = list(takewhile(lambda line: line.upper() != "DONE", rest))
        elif name in _FOLLOWED_BY_A_PATH:
            body = list(islice(rest, 1))
        yield Command(name, "".join(argument), body)


def numbers(text: str, count: int) -> list[int]:
    """Return the `count` whole numbers that make up `text`. Raises ProtocolError."""
    parts = re.split(r"\s*,\s*|\s+", text)
    if len(parts) != count or not all(re.fullmatch(r"[-+]?[0-9]{1,20}", part) for part in parts):
        wanted = "a whole number" if count == 1 else f"{count} whole numbers, with commas"
        raise ProtocolError(f'expected {wanted}, not "{text[:LONGEST_ECHO]}"')
    return [int(part) for part in parts]
