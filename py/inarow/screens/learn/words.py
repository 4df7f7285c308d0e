"""The sentences that only Learn says."""

from inarow.app.documents.score import SeatResult
from inarow.game import Rules
from inarow.words.catalogue import gettext as _
from inarow.words.catalogue import ngettext


def done(title: str) -> str:
    """Return the label of something finished, for those who cannot see its tick."""
    return _("{title}, done").format(title=title)


def lesson_step(*, first: bool) -> str:
    return _("Start here") if first else _("Next lesson")


def today_title(*, over: bool) -> str:
    return _("That’s all for today!") if over else _("Today")


def length(rules: Rules) -> str:
    """Say how long Today takes. The games and puzzles of a small board are soon over."""
    return _("10 to 20 minutes") if rules.is_five_in_a_row else _("About 5 minutes")


def today_button(*, begun: bool) -> str:
    return _("Continue") if begun else _("Start today’s practice")


def part_name(part: str) -> str:
    return {
        "mistakes": _("Your mistakes"),
        "puzzles": _("Puzzles"),
        "game": _("A game"),
        "review": _("Review"),
    }[part]


def positions(count: int) -> str:
    return ngettext("{count} position", "{count} positions", count).format(count=count)


def solved(count: int, total: int) -> str:
    return _("{count} of {total} solved").format(count=count, total=total)


def rating(value: int, change: int) -> str:
    text = _("Rating {rating}").format(rating=value)
    return f"{text} ({change:+})" if change else text


def result(outcome: SeatResult | None) -> str:
    """A game that does not count has no result."""
    return {
        SeatResult.HOME: _("You won"),
        SeatResult.AWAY: _("You lost"),
        SeatResult.DRAW: _("Draw"),
        None: _("Practice"),
    }[outcome]


def review_ahead() -> str:
    return _("See what decided it")


def for_tomorrow(count: int) -> str:
    text = ngettext("{count} position for tomorrow", "{count} positions for tomorrow", count)
    return text.format(count=count) if count else _("Nothing to repeat tomorrow")


def streak(days: int) -> str:
    """One day is no streak, and a streak that has ended is never mentioned."""
    text = ngettext("{count} day in a row", "{count} days in a row", days)
    return text.format(count=days) if days > 1 else ""
