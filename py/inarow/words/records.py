"""Game files in words."""

from inarow.messages.record import Record
from inarow.words.catalogue import gettext as _
from inarow.words.catalogue import ngettext
from inarow.words.rules import game_name


def assumed(record: Record) -> str:
    if record.size_assumed and record.rule_assumed:
        text = _("The record gives no size or rule, so I assumed {game}.")
    elif record.size_assumed:
        text = _("The record gives no size, so I assumed {game}.")
    elif record.rule_assumed:
        text = _("The record gives no rule, so I assumed {game}.")
    else:
        return ""
    return text.format(game=game_name(record.rules))


def moves(count: int) -> str:
    return ngettext("{count} move", "{count} moves", count).format(count=count)


def summary(format_name: str, record: Record) -> str:
    count = len(record.tree.main_line())
    parts = [format_name or _("Move list"), moves(count)]
    if others := len(record.tree) - count:
        text = ngettext("{count:,} more in variations", "{count:,} more in variations", others)
        parts.append(text.format(count=others))
    return " · ".join(filter(None, [*parts, record.date]))


def rest_is_offered(record: Record) -> str:
    return _("You can open the game up to there.") if record.tree else ""


def of_games(count: int) -> str:
    return ngettext("of {count:,} game", "of {count:,} games", count).format(count=count)


def unreadable_file() -> str:
    return _("The browser could not read that file.")
