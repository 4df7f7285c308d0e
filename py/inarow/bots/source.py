"""A bot's source: its size limit, and how it is read from a file or carried in a link."""

import base64
import zlib
from importlib.util import decode_source
from typing import Final

from inarow.game import Rule, Rules
from inarow.records.links.link import (
    CARO_PLUS_VERSION,
    LinkError,
    LinkFault,
    write_name,
    write_size,
)

MAX_BYTES: Final = 100_000
"""The page runs and shares a bot of up to this many bytes of UTF-8."""

_LINK_VERSION: Final = 4
_LONGEST_RUN: Final = 60


def fits(source: str) -> bool:
    return len(source.encode(errors="replace")) <= MAX_BYTES


def read_source(file: bytes) -> str | None:
    """Decode a file as Python itself does. Returns None if Python would not take it for text."""
    try:
        source = decode_source(file)
    except (SyntaxError, UnicodeError, LookupError):
        return None
    return None if "\0" in source else source


def make_bot_link(name: str, source: str, rules: Rules) -> str:
    """Base32 is longer than Base64, but survives a change of case and has no punctuation."""
    packed = zlib.compress(source.encode(errors="replace"), 9)
    code = base64.b32encode(packed).decode().rstrip("=").lower()
    runs = (code[start : start + _LONGEST_RUN] for start in range(0, len(code), _LONGEST_RUN))
    version = CARO_PLUS_VERSION if rules.rule is Rule.CARO_PLUS else _LINK_VERSION
    return (
        f"#v={version}&place=bots&rule={rules.rule}&size={write_size(rules)}"
        f"&row={rules.in_a_row}&bot={write_name(name)}&code={'-'.join(runs)}"
    )


def unpack_source(code: str) -> str:
    """Return the source in a link's `code`. Raises LinkError, and never unpacks past the limit."""
    code, stream = "".join(code.replace("-", "").split()), zlib.decompressobj()
    try:
        packed = base64.b32decode(code + "=" * (-len(code) % 8), casefold=True)
        data = stream.decompress(packed, MAX_BYTES + 1)
    except (ValueError, zlib.error):
        raise LinkError(LinkFault.CUT_SHORT) from None
    if len(data) > MAX_BYTES:
        raise LinkError(LinkFault.BOT_TOO_BIG, number=MAX_BYTES // 1000)
    if not stream.eof:
        raise LinkError(LinkFault.CUT_SHORT)
    # Python and the editor have to agree on where a line ends, or code could hide in a comment.
    return data.decode(errors="replace").replace("\r\n", "\n").replace("\r", "\n")
