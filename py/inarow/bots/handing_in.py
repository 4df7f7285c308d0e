"""An assignment's link, and the links and files in which students hand in their bots."""

import json
import re
from typing import Final, NamedTuple
from urllib.parse import unquote_plus

from inarow.bots.source import MAX_BYTES, read_source, unpack_source
from inarow.records.links.assignment import Assignment
from inarow.records.links.link import REFUSALS, parse_link, write_name, write_size
from inarow.records.names import tidy_name

MAX_FILE_BYTES: Final = 5_000_000
"""A file of links may be this large."""

_LINK_VERSION: Final = 7
_NAME_LINE: Final = re.compile(r"\A\s*#[ \t]*Name:(.*)\n?", re.IGNORECASE)
# A link ends where a spreadsheet's cell or a chat's markup does, or where the next one begins.
_LINK: Final = re.compile(r"""#v(?:=|%3D)(?:(?!https?:)[^\s#,;|"'<>()\[\]])*""", re.IGNORECASE)
_NAME_IN_LINK: Final = re.compile(r"&bot=([^&]+)")


class HandIn(NamedTuple):
    name: str
    source: str | None
    """None if the link or the file holds no bot that can be read."""


def make_assignment_link(assignment: Assignment) -> str:
    rules, steps = assignment.rules, "".join(map(str, assignment.steps))
    return (
        f"#v={_LINK_VERSION}&place=bots&class={write_name(assignment.title)}&rule={rules.rule}"
        f"&size={write_size(rules)}&row={rules.in_a_row}&steps={steps}"
        f"&solutions={'hidden' if assignment.hides_solutions else 'shown'}"
    )


def signed(source: str, name: str) -> str:
    """Return the code with the student's name in its first line."""
    return f"# Name: {name}\n{_NAME_LINE.sub('', source)}"


def read_links(text: str) -> list[HandIn]:
    """Return what each of the links in a text holds, whatever stands around them."""
    return list(map(_read_link, _LINK.findall(text.replace("&amp;", "&"))))


def read_file(file_name: str, data: bytes) -> list[HandIn]:
    """Return the bot in a file, or those of the links that it lists. The list is never empty.

    It is enough to give the first `MAX_FILE_BYTES` + 1 of its bytes.
    """
    stem, _, suffix = file_name.rpartition(".")
    source = read_source(data) if len(data) <= MAX_BYTES else None
    if source is not None and (suffix.lower() == "py" or "def move" in source):
        line = _NAME_LINE.match(source)
        return [HandIn(tidy_name(line[1] if line else "") or tidy_name(stem or suffix), source)]
    text = data.decode(json.detect_encoding(data), "replace") if len(data) <= MAX_FILE_BYTES else ""
    return read_links(text) or [HandIn(tidy_name(file_name), None)]


def _read_link(text: str) -> HandIn:
    try:
        link = parse_link(text)
        return HandIn(link.bot_name or tidy_name(text), unpack_source(link.code))
    except REFUSALS:
        name = _NAME_IN_LINK.search(text)
        return HandIn(tidy_name(unquote_plus(name[1]) if name else text), None)
