"""The text encodings that game files come in, by Python's name for each."""

import codecs
from contextlib import suppress
from typing import Final

ENCODINGS: Final = {
    "utf-8": "UTF-8",
    "utf-16": "UTF-16",
    "gb18030": "GBK (简体中文)",
    "big5hkscs": "Big5 (繁體中文)",
    "cp932": "Shift-JIS (日本語)",
    "euc_jis_2004": "EUC-JP (日本語)",
    "cp949": "EUC-KR (한국어)",
    "cp1250": "Windows-1250 (polski)",
    "iso8859-2": "ISO-8859-2 (polski)",
    "cp1251": "Windows-1251 (русский)",
    "koi8-r": "KOI8-R (русский)",
    "cp1252": "Windows-1252 (Latin-1)",
    "cp1254": "Windows-1254 (Türkçe)",
    "cp1257": "Windows-1257 (eesti)",
}
"""These can be chosen in the page, or declared by a file."""
UNICODE: Final = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be")
CODE_PAGES: Final = ("gb18030", "cp932", "cp1251", "cp1252")
"""Detection chooses among these. With more, it often mistakes a short Chinese comment."""

# Files named for the older sets often use characters that only their successors have.
SUCCESSORS: Final = {
    "gb2312": "gb18030",
    "gbk": "gb18030",
    "big5": "big5hkscs",
    "shift_jis": "cp932",
    "euc_jp": "euc_jis_2004",
    "euc_kr": "cp949",
    "iso8859-1": "cp1252",
}


def encoding_named(label: str) -> str:
    """Return the one of `ENCODINGS` that a label such as `GB2312` means, or an empty string."""
    with suppress(LookupError):
        name = codecs.lookup(label).name
        if (name := SUCCESSORS.get(name, name)) in ENCODINGS:
            return name
    return ""
