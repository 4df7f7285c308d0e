"""The sentences that only Learn says."""

from inarow.words.catalogue import gettext as _
from inarow.words.catalogue import ngettext
from inarow.words.learning import difficulty_name


def done(title: str) -> str:
    """Return the label of something finished, for those who cannot see its tick."""
    return _("{title}, done").format(title=title)


def lesson_step(title: str, *, first: bool) -> tuple[str, str]:
    return _("Start here") if first else _("Next lesson"), title


def mistakes_step(count: int) -> tuple[str, str]:
    text = ngettext("Try {count} position again", "Try {count} positions again", count)
    return _("From your own games"), text.format(count=count)


def daily_step(difficulty: str) -> tuple[str, str]:
    return _("Today’s puzzles"), difficulty_name(difficulty)


def puzzle_step() -> tuple[str, str]:
    return _("Practice"), _("A puzzle at your level")


def streak(days: int) -> str:
    """One day is no streak, and a streak that has ended is never mentioned."""
    text = ngettext("{count} day in a row", "{count} days in a row", days)
    return text.format(count=days) if days > 1 else ""
