"""Joins the markup and the styles of the screens and the dialogs to those of the page."""

import re
from collections import defaultdict
from pathlib import Path

from inarow.app.screens.table import TABS
from tools import ROOT


def markup_files() -> list[Path]:
    return [ROOT / "index.html", *_screens("html"), *_dialogs()]


def joined_markup() -> str:
    """Return index.html with each `in: NAME` section of a screen in the `slot: NAME`."""
    sections: dict[str, str] = defaultdict(str)
    for path in _screens("html"):
        _, *parts = re.split(r"<!-- in: ([\w-]+) -->\n", _read(path))
        for slot, section in zip(parts[::2], parts[1::2], strict=True):
            sections[slot] += section
    page = _read(ROOT / "index.html")
    page = re.sub(r"<!-- slot: ([\w-]+) -->", lambda slot: sections.pop(slot[1], ""), page)
    if sections:
        raise ValueError(f"index.html has no slot named {', '.join(sections)}")
    return page.replace("<!-- build: dialogs -->", "".join(map(_read, _dialogs())))


def joined_style() -> str:
    """Return a style sheet that imports the others, and shows `data-only` on its screen alone."""
    paths = [ROOT / "css" / "main.css", *_screens("css"), ROOT / "css" / "forced-colours.css"]
    imports = "".join(f'@import "./{path.relative_to(ROOT).as_posix()}";' for path in paths)
    elsewhere = ",".join(f'html:not([data-screen="{name}"]) [data-only="{name}"]' for name in TABS)
    return f"{imports}{elsewhere}{{display:none!important}}"


def _screens(kind: str) -> list[Path]:
    paths = (ROOT / kind / "screens" / f"{name}.{kind}" for name in TABS)
    return [path for path in paths if path.exists()]


def _dialogs() -> list[Path]:
    return sorted((ROOT / "html" / "dialogs").glob("*.html"))


def _read(path: Path) -> str:
    return path.read_text(encoding="utf-8")
