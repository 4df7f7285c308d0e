"""Decodes the bytes of a game file into text.

Game files seldom declare their encoding, and hold too little text for the general detectors, so
this only tells apart the few encodings that Gomoku programs write.
"""

import codecs
import re
from contextlib import suppress
from typing import Final

_DECLARED: Final = re.compile(
    rb"(?:CA\[|<\?xml[^>]{0,80}?encoding=.)\s*([\w-]{1,30})", re.IGNORECASE
)
# Files named for the older sets often use characters that only their successors have.
_SUCCESSORS: Final = {
    "gb2312": "gb18030",
    "gbk": "gb18030",
    "shift_jis": "cp932",
    "euc_kr": "cp949",
    "iso8859-1": "cp1252",
}
# These match everyday text in each encoding.
_TYPICAL: Final = {
    "cp1251": rb"[\xa8\xc0-\xff][\xb8\xe0-\xff]+",
    "gb18030": rb"[\xa1-\xa3\xb0-\xd7][\xa1-\xfe]",
    "cp932": rb"[\x81-\x83\x88-\x98][\x40-\xfc]",
    "cp1252": rb"(?<=[A-Za-z])[\x92\xc0-\xff]{1,2}(?![\x80-\xff])|\xc9(?=[a-z])",
}
KNOWN: Final = (*_TYPICAL, *_SUCCESSORS, "cp949", "big5", "euc_jp", "cp1250", "koi8-r", "iso8859-2")
_SAMPLE: Final = 20_000


def decode(data: bytes) -> str:
    return data.decode(encoding_of(data), errors="replace").lstrip("\ufeff")


def encoding_of(data: bytes) -> str:
    """Return the name of the data's encoding.

    Valid UTF-8 overrides what the file declares, since an editor that converts a file leaves the
    declaration unchanged.
    """
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    if data[1:4:2] == b"\0\0" or data[:4:2] == b"\0\0":
        return "utf-16-be" if data[0] == 0 else "utf-16-le"
    if _fits(data, "utf-8"):
        return "utf-8"
    if (declared := _declared(data)) and _fits(data, declared):
        return declared
    first = re.search(rb"[\x80-\xff]", data)
    start = max(0, first.start() - 1) if first else 0
    sample = data[start : start + _SAMPLE]
    fitting = [encoding for encoding in _TYPICAL if _fits(data, encoding)]
    return max(fitting, key=lambda encoding: _typical_bytes(sample, encoding), default="utf-8")


def _declared(data: bytes) -> str | None:
    if found := _DECLARED.search(data, 0, _SAMPLE):
        with suppress(LookupError):
            name = codecs.lookup(found[1].decode()).name
            return _SUCCESSORS.get(name, name) if name in KNOWN else None
    return None


def _fits(data: bytes, encoding: str) -> bool:
    try:
        data.decode(encoding)
    except UnicodeError:
        return False
    return True


def _typical_bytes(sample: bytes, encoding: str) -> int:
    return sum(byte > 0x7F for run in re.findall(_TYPICAL[encoding], sample) for byte in run)
