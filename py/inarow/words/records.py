"""Game files in words."""

from inarow.game.annotations import AnnotationShape
from inarow.game.notes import Annotations
from inarow.messages.record import Record
from inarow.records.names import tidy_title
from inarow.words.catalogue import gettext as _
from inarow.words.catalogue import ngettext


def moves(count: int) -> str:
    return ngettext("{count} move", "{count} moves", count).format(count=count)


def summary(format_name: str, record: Record) -> str:
    count = len(record.tree.main_line())
    parts = [
        format_name or (_("Position") if record.start.stones() else _("Move list")),
        moves(count),
    ]
    if others := len(record.tree) - count:
        text = ngettext("{count:,} more in variations", "{count:,} more in variations", others)
        parts.append(text.format(count=others))
    shapes = Annotations.of(record.tree.annotations).tally()
    labels = shapes[AnnotationShape.LABEL]
    comments, marks = len(record.tree.comments), shapes.total() - labels
    for number, text in (
        (comments, ngettext("{count:,} comment", "{count:,} comments", comments)),
        (labels, ngettext("{count:,} label", "{count:,} labels", labels)),
        (marks, ngettext("{count:,} mark", "{count:,} marks", marks)),
    ):
        parts.append(text.format(count=number) if number else "")
    return " · ".join(filter(None, [*parts, tidy_title(record.event), record.date]))


def rest_is_offered(record: Record) -> str:
    return _("You can open the game up to there.") if record.tree else ""


def of_games(count: int) -> str:
    return ngettext("of {count:,} game", "of {count:,} games", count).format(count=count)


def keep_all(count: int) -> str:
    text = ngettext(
        "Keep {count:,} game as a collection", "Keep {count:,} games as a collection", count
    )
    return text.format(count=count)


def detect_encoding() -> str:
    return _("Automatic")


def too_big_together(megabytes: int) -> str:
    return _("Together these files are over {size} MB. Open fewer at a time.").format(
        size=megabytes
    )


def unreadable_file() -> str:
    return _("The browser could not read that file.")
