"""Joins the markup and the styles of the screens and the dialogs to those of the page."""

import re
from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path

from inarow.app.screens.table import DOWNLOADED_APART, TABS
from tools import ROOT


def markup_files() -> list[Path]:
    return [ROOT / "index.html", *_screens("html", TABS), *_dialogs()]


def joined_markup(*, whole: bool = True) -> str:
    """Return index.html with each `in: NAME` section of a screen in the `slot: NAME`.

    Unless it is to be `whole`, it lacks what is downloaded apart. Each slot stays marked for that.
    """
    page = _read(ROOT / "index.html")
    for name in TABS:
        later = sections_apart(name) if name in DOWNLOADED_APART and not whole else {}
        for slot, section in _sections(name).items():
            if (mark := f"<!-- slot: {slot} -->") not in page:
                raise ValueError(f"index.html has no slot named {slot}")
            if slot not in later:
                page = page.replace(mark, section + mark)
    return page.replace("<!-- build: dialogs -->", "".join(map(_read, _dialogs())))


def sections_apart(name: str) -> dict[str, str]:
    """Return what a screen's own download has for each slot. A tab has to come with the page."""
    return {slot: section for slot, section in _sections(name).items() if slot != "tabs"}


def joined_style() -> str:
    """Return a style sheet that imports the others, and shows `data-only` on its screen alone."""
    names = [name for name in TABS if name not in DOWNLOADED_APART]
    css = ROOT / "css"
    return _style([css / "main.css", *_screens("css", names), css / "forced-colours.css"], names)


def style_apart(name: str) -> str:
    return _style(_screens("css", [name]), [name])


def _style(paths: Iterable[Path], names: Iterable[str]) -> str:
    imports = "".join(f'@import "./{path.relative_to(ROOT).as_posix()}";' for path in paths)
    elsewhere = ",".join(f'html:not([data-screen="{name}"]) [data-only="{name}"]' for name in names)
    return f"{imports}{elsewhere}{{display:none!important}}"


def _sections(name: str) -> dict[str, str]:
    sections: dict[str, str] = defaultdict(str)
    for path in _screens("html", [name]):
        _, *parts = re.split(r"<!-- in: ([\w-]+) -->\n", _read(path))
        for slot, section in zip(parts[::2], parts[1::2], strict=True):
            sections[slot] += section
    return sections


def _screens(kind: str, names: Iterable[str]) -> list[Path]:
    paths = (ROOT / kind / "screens" / f"{name}.{kind}" for name in names)
    return [path for path in paths if path.exists()]


def _dialogs() -> list[Path]:
    return sorted((ROOT / "html" / "dialogs").glob("*.html"))


def _read(path: Path) -> str:
    return path.read_text(encoding="utf-8")
