"""The text encodings that game files come in, by Python's name for each."""

import re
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
    "cp1258": "Windows-1258 (Tiếng Việt)",
}
"""These can be chosen in the page. A file may declare others too."""
CODE_PAGES: Final = ("gb18030", "big5hkscs", "cp932", "cp949", "cp1250", "cp1251", "cp1252")
"""The detector chooses among these and UTF-8."""

# East Asian code pages also hold Cyrillic and each other's letters, so the narrowest come first.
# Each set of letters is paired with the encoding that writes it.
REPERTOIRES: Final = {
    **{name: name for name in ("cp1252", "cp1250", "cp1251", "cp1254", "cp1257")},
    "gb2312": "gb18030",
    "big5": "big5hkscs",
    "cp932": "cp932",
    "gbk": "gb18030",
    "cp949": "cp949",
}
_OF_LANGUAGE: Final = {
    "zh-tw": "big5",
    "zh-hk": "big5",
    "zh": "gbk",
    "ja": "cp932",
    "ko": "cp949",
}
_KANA: Final = re.compile("[ぁ-ヶ]")


def short_name(encoding: str) -> str:
    """Return the name that people know an encoding by, such as `GBK`."""
    return ENCODINGS.get(encoding, encoding).split()[0]


def code_page_for(text: str, language: str = "") -> str:
    """Return the Windows code page that a reader of `text` has, or UTF-8 if none holds it all.

    `language` is the reader's, such as `zh-TW`. It decides between code pages that share letters.

    >>> code_page_for("Ход белых"), code_page_for("黑先"), code_page_for("黑先", "zh-TW")
    ('cp1251', 'gb18030', 'big5hkscs')
    """
    likely = [name for tag, name in _OF_LANGUAGE.items() if language.lower().startswith(tag)]
    if _KANA.search(text):
        likely.append("cp932")
    for name in (*likely, *REPERTOIRES):
        if text.encode(name, "replace").decode(name, "replace") == text:
            return REPERTOIRES[name]
    return "utf-8"
