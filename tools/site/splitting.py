"""Divides our code into downloads: what the first move needs, the rest, and live games."""

from collections.abc import Mapping
from fnmatch import fnmatchcase
from typing import Final

_ONLY_READ: Final = ("c5", "foreign", "playok", "pos", "renju_note", "rif", "sgf", "sites", "yixin")

REST: Final = (
    # What only workers run.
    "inarow/api.py",
    "inarow/coach/*",
    "inarow/engine/*",
    "inarow/players/*",
    "inarow/worker/*",
    "segno/*",
    "inarow/words/commands.py",
    # The readers of files and of typed text, which Analyse uses too.
    *(f"inarow/records/{name}.py" for name in ("collecting", "reading", "several")),
    *(f"inarow/records/formats/{name}.py" for name in _ONLY_READ),
    "inarow/records/typed/*",
    # Analyse.
    "inarow/screens/analysis/*",
    "inarow/app/scene/moment_marks.py",
    *(f"inarow/words/{name}.py" for name in ("moments", "review", "voice")),
    # Learn.
    *(f"inarow/screens/{name}/*" for name in ("learn", "lesson", "progress", "puzzle")),
    "inarow/words/learning.py",
    "inarow/app/learning/*",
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

LIVE: Final = ("inarow/app/live/*", "inarow/web/live.py")
"""Only a site with relays has these files, and only a live game downloads them."""


def split_code(sources: Mapping[str, bytes]) -> dict[str, dict[str, bytes]]:
    """Return the files of the archives `app`, `rest` and `live`."""
    archives: dict[str, dict[str, bytes]] = {"app": {}, "rest": {}, "live": {}}
    for path, content in sources.items():
        is_later, is_live = (any(fnmatchcase(path, each) for each in part) for part in (REST, LIVE))
        archives["live" if is_live else "rest" if is_later else "app"][path] = content
    return archives
