"""The sentences that only Progress says."""

from inarow.words.catalogue import gettext as _
from inarow.words.catalogue import ngettext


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
