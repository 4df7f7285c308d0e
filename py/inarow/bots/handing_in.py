"""An assignment's link, and the links and files in which students hand in their bots."""

import io
import json
import re
import zlib
from collections import Counter
from typing import Final, NamedTuple
from urllib.parse import unquote, unquote_plus
from zipfile import BadZipFile, ZipFile

from inarow.bots.source import fits, read_source, unpack_source
from inarow.records.links.assignment import Assignment
from inarow.records.links.link import REFUSALS, parse_link, write_name, write_size
from inarow.records.names import tidy_name

MAX_FILE_BYTES: Final = 5_000_000
"""A file of links may be this large, and so may a zip, packed or unpacked."""

_LINK_VERSION: Final = 7
_NAME_LINE: Final = re.compile(r"\A\s*#[ \t]*Name:(.*)\n?", re.IGNORECASE)
# A link ends where a spreadsheet's cell or a chat's markup does, or where the next one begins.
_LINK: Final = re.compile(
    r"""(?:#|%23)v(?:=|%3D)(?:(?!https?:|%23v%3D)[^\s#,;|"'<>()\[\]])*""", re.IGNORECASE
)
_LINE_BREAK: Final = re.compile(r"[\r\n]+[> ]*")
_CODE: Final = re.compile(r"&code=([a-z2-7-]*)[^&]*", re.IGNORECASE | re.ASCII)
_NAME_IN_LINK: Final = re.compile(r"&bot=([^&]+)")
_SUFFIX: Final = re.compile(r"(?:\.py|\.txt)+$", re.IGNORECASE)
# These are a zip's folders, and what a system or Python leaves in them.
_UNWANTED: Final = re.compile(r"/$|(?:^|/)(?:\.\w|__MACOSX/|__pycache__/)")
_BAD_ZIP: Final = (
    BadZipFile,
    zlib.error,
    EOFError,
    OSError,
    OverflowError,
    RuntimeError,
    ValueError,
)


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
    """Return what each of the links in a text holds, whatever stands around them.

    Mail breaks long lines, so a link may go on in the next. An assignment's link, which a reply
    often quotes, is left out.
    """
    links = map(_unescaped, _LINK.findall(_LINE_BREAK.sub("", text).replace("&amp;", "&")))
    return [_read_link(link) for link in links if "&class=" not in link]


def read_file(file_name: str, data: bytes) -> list[HandIn]:
    """Return the bot in a file, or those in a zip or a list of links. The list is never empty.

    It is enough to give the first `MAX_FILE_BYTES` + 1 of its bytes.
    """
    if len(data) > MAX_FILE_BYTES:
        found = []
    elif file_name.lower().endswith(".zip"):
        found = _read_zip(data)
    else:
        found = _read_text(file_name, data)
    return found or [HandIn(tidy_name(file_name), None)]


def _read_text(file_name: str, data: bytes) -> list[HandIn]:
    """Python refuses Notepad's older encodings, but those spoil only the letters beyond ASCII."""
    text = data.decode(json.detect_encoding(data), "replace")
    source = read_source(data) or read_source(text.encode(errors="replace"))
    is_code = file_name.lower().endswith(".py") or "def move" in text
    if source is None or not (is_code and fits(source)):
        return read_links(text)
    line = _NAME_LINE.match(source)
    name = tidy_name(line[1]) if line and "\N{REPLACEMENT CHARACTER}" not in line[1] else ""
    # Without that line, the code and its line numbers are the same as in the student's link.
    return [HandIn(name or tidy_name(_SUFFIX.sub("", file_name)), _NAME_LINE.sub("", source))]


def _read_zip(data: bytes) -> list[HandIn]:
    try:
        with ZipFile(io.BytesIO(data)) as archive:
            entries = [each for each in archive.infolist() if not _UNWANTED.search(each.filename)]
            if sum(each.file_size for each in entries) > MAX_FILE_BYTES:
                return []
            files = {each.filename: archive.open(each).read(MAX_FILE_BYTES) for each in entries}
    except _BAD_ZIP:
        return []
    folders = Counter(path.rpartition("/")[0] for path in files)
    found = []
    for path, contents in files.items():
        folder, _, name = path.rpartition("/")
        if folder and folders[folder] == 1:  # A course's site makes a folder for each student.
            name = f"{folder.rpartition('/')[2]}.{name.rpartition('.')[2]}"
        found += _read_text(name, contents) or [HandIn(tidy_name(name), None)]
    return found


def _unescaped(link: str) -> str:
    """A mail filter puts the link, escaped, among the parameters of an address of its own."""
    return link if link.lower().startswith("#v=") else unquote(link.partition("&")[0])


def _read_link(text: str) -> HandIn:
    try:
        link = parse_link(_CODE.sub(_whole_blocks, text))
        return HandIn(link.bot_name or tidy_name(text), unpack_source(link.code))
    except REFUSALS:
        name = _NAME_IN_LINK.search(text)
        return HandIn(tidy_name(unquote_plus(name[1]) if name else text), None)


def _whole_blocks(found: re.Match[str]) -> str:
    """The next line may have been joined to the code. Once it is valid Base32, zlib ignores it."""
    code = found[1].replace("-", "")
    return f"&code={code}{'a' * (-len(code) % 8)}"
