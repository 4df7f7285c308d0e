"""Joins the markup and the styles of the screens and the dialogs to those of the page."""

import re
from collections.abc import Iterable
from pathlib import Path
from typing import Final

from inarow.app.routing.routes import WAYS_INTO_ANALYSE, Place
from tools import PACKAGE, ROOT

_EMBED: Final = ROOT / "html" / "embed.html"
_LIVE: Final = ROOT / "html" / "live.html"


def markup_files() -> list[Path]:
    return [ROOT / "index.html", _EMBED, _LIVE, *_screens("html"), *_dialogs()]


def joined_markup(*, live: bool = False) -> str:
    """Return index.html with the markup of every screen and every dialog."""
    return _filled(_read(ROOT / "index.html"), [*_screens("html"), *_dialogs(), *[_LIVE] * live])


def as_embed(page: str) -> str:
    """Return the joined markup with what only an embed has."""
    page = _filled(page, [_EMBED])
    return page.replace('data-screen="play"', 'data-screen="viewer" data-asleep', 1)


def joined_style(*, embed: bool = False) -> str:
    """Return a style sheet that imports the others, and shows `data-only` on its screen alone."""
    css = ROOT / "css"
    own = css / ("embed.css" if embed else "print.css")
    sheets = [css / "main.css", own, *_screens("css"), css / "forced-colours.css"]
    imports = "".join(f'@import "./{path.relative_to(ROOT).as_posix()}";' for path in sheets)
    elsewhere = ",".join(f'html:not([data-screen="{name}"]) [data-only="{name}"]' for name in Place)
    return f"{imports}{elsewhere}{{display:none!important}}"


def _filled(page: str, paths: Iterable[Path]) -> str:
    """Return the page with each `in: NAME` section of these files before its `slot: NAME`."""
    for path in paths:
        _, *parts = re.split(r"<!-- in: ([\w-]+) -->\n", _read(path))
        for slot, section in zip(parts[::2], parts[1::2], strict=True):
            if (mark := f"<!-- slot: {slot} -->") not in page:
                raise ValueError(f"index.html has no slot named {slot}")
            page = page.replace(mark, section + mark)
    return page


def _screens(kind: str) -> list[Path]:
    """A screen's own files come before those of its panels, which may fill slots that it has."""
    packages = (place.package for place in Place if place not in WAYS_INTO_ANALYSE)
    folders = (PACKAGE.parent.joinpath(*package.split(".")) for package in packages)
    patterns = f"*.{kind}", f"*/*.{kind}"
    return [path for folder in folders for each in patterns for path in sorted(folder.glob(each))]


def _dialogs() -> list[Path]:
    return sorted((ROOT / "html" / "dialogs").glob("*.html"))


def _read(path: Path) -> str:
    return path.read_text(encoding="utf-8")
