"""Divides our code into two downloads: what the first move needs, and the rest."""

from collections.abc import Mapping
from fnmatch import fnmatchcase
from typing import Final

REST: Final = (
    # What only workers run.
    "inarow/api.py",
    "inarow/coach/*",
    "inarow/engine/*",
    "inarow/players/*",
    "inarow/worker/*",
    "segno/*",
    # Learn.
    *(f"inarow/screens/{name}/*" for name in ("learn", "lesson", "progress", "puzzle")),
    "inarow/words/learning.py",
    *(f"inarow/app/learning/{name}.py" for name in ("choosing", "dailies", "ratings", "themes")),
    "inarow/app/learning/path.py",
    "inarow/lessons/*",
    "inarow/records/links/puzzle_book.py",
    "inarow/records/links/puzzles.txt",
    # Bots.
    "inarow/screens/bots/*",
    "inarow/bots/*",
    "inarow/solutions/*",
    "inarow/web/sandbox.py",
    "inarow/words/bots.py",
)
"""Patterns for the files of the rest. A `*` also matches a slash.

The page downloads the rest when it finds that a screen's package is missing. So no other code may
import from the rest, unless only such a screen leads to that import.
"""


def split_code(sources: Mapping[str, bytes]) -> dict[str, dict[str, bytes]]:
    """Return the files of the two archives, `app` and `rest`."""
    archives: dict[str, dict[str, bytes]] = {"app": {}, "rest": {}}
    for path, content in sources.items():
        is_later = any(fnmatchcase(path, pattern) for pattern in REST)
        archives["rest" if is_later else "app"][path] = content
    return archives
