"""Cleans names and other short texts, which come from keyboards, links, files and storage."""

import re
from typing import Final

MAX_LENGTH: Final = 24
MAX_TITLE: Final = 80

# This matches control characters, what XML cannot hold, and marks that reverse text.
_UNPRINTABLE: Final = re.compile(
    r"[\x00-\x1f\x7f-\x9f\ud800-\udfff\u202a-\u202e\u2066-\u2069\ufffe\uffff]"
)


def tidy_name(name: str) -> str:
    """Return the name as one short line. It is not escaped, so never write it as markup."""
    return one_line(name)[:MAX_LENGTH].rstrip()


def tidy_title(title: str) -> str:
    return one_line(title)[:MAX_TITLE].rstrip()


def one_line(text: str) -> str:
    """Return the text with single spaces, and with nothing that a terminal would obey."""
    return " ".join(_UNPRINTABLE.sub(" ", text).split())


def printable(text: str) -> str:
    """Return the text with its lines and tabs, and with nothing else that a terminal would obey."""
    return _UNPRINTABLE.sub(lambda found: found[0] if found[0] in "\n\t" else "", text)
