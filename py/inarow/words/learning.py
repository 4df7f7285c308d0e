"""The words that Learn's screens and the drills share."""

from datetime import date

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


def returns(due: str, today: str) -> str:
    if not due:
        return _("You have learned this one. It will not come back.")
    days = (date.fromisoformat(due) - date.fromisoformat(today)).days
    text = ngettext("It comes back in {count} day.", "It comes back in {count} days.", days)
    return text.format(count=days) if days > 0 else ""


def out_of(count: int, total: int) -> str:
    return _("{count} of {total}").format(count=count, total=total)
