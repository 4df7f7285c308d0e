"""The words of Learn's front page and of Progress."""

from inarow.records.links.puzzles import Theme
from inarow.words.catalogue import gettext as _
from inarow.words.catalogue import ngettext


def theme_name(theme: Theme) -> str:
    return {
        Theme.WIN_AT_ONCE: _("Win in one move"),
        Theme.BLOCK: _("Block a win"),
        Theme.FORK: _("Fork"),
        Theme.OPEN_FOUR: _("Open four"),
        Theme.BLOCK_THREE: _("Block an open three"),
        Theme.GAPPED_THREE: _("Three with a gap"),
        Theme.RIGHT_END: _("Which end to block"),
        Theme.DOUBLE_THREE: _("Double three"),
        Theme.FOUR_THREE: _("Four-three"),
        Theme.DOUBLE_FOUR: _("Double four"),
        Theme.FOURS: _("Win by fours"),
        Theme.THREATS: _("Win by threes and fours"),
        Theme.COUNTER_ATTACK: _("Defend and attack"),
        Theme.STOP_FORK: _("Stop a fork"),
        Theme.DEFENCE: _("Only defence"),
        Theme.FOUL: _("Renju: force a foul"),
    }[theme]


def difficulty_name(difficulty: str) -> str:
    return {"easy": _("Easy"), "medium": _("Medium"), "hard": _("Hard")}[difficulty]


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


def out_of(count: int, total: int) -> str:
    return _("{count} of {total}").format(count=count, total=total)


def puzzle_rating(rating: int, change: int) -> str:
    text = _("Your puzzle rating: {rating}").format(rating=rating)
    return f"{text} ({change:+})" if change else text


def rating_course(first: int, last: int, count: int) -> str:
    """Say what the chart of a rating shows."""
    text = ngettext(
        "From {first} to {last}, in {count} result.",
        "From {first} to {last}, in {count} results.",
        count,
    )
    return text.format(first=first, last=last, count=count)


def animal(name: str, *, beaten: bool) -> str:
    return (_("{name}: beaten") if beaten else _("{name}: not beaten yet")).format(name=name)


def missed(count: int) -> str:
    return ngettext("missed {count} time", "missed {count} times", count).format(count=count)


def totals(lessons: str, puzzles: int, learned: str) -> list[tuple[str, str]]:
    """Return each total with its name."""
    return [
        (lessons, _("Lessons done")),
        (str(puzzles), _("Puzzles solved")),
        (learned, _("Own mistakes put right")),
    ]
