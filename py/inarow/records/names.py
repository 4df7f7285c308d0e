"""Players' names, which arrive from keyboards, links and storage."""

import re
from typing import Final

MAX_LENGTH: Final = 24

# Control characters, what XML cannot hold, and marks that reverse the text after them.
_UNPRINTABLE: Final = re.compile(
    r"[\x00-\x1f\x7f-\x9f\ud800-\udfff\u202a-\u202e\u2066-\u2069\ufffe\uffff]"
)


def tidy_name(name: str) -> str:
    """One short line of text. Nothing is escaped: a name is never written as markup."""
    return " ".join(_UNPRINTABLE.sub(" ", name).split())[:MAX_LENGTH].rstrip()
