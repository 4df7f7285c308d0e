"""The words of Learn's front page and of Progress."""

from inarow.records.links.puzzles import Theme
from inarow.words.catalogue import gettext as _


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


def out_of(count: int, total: int) -> str:
    return _("{count} of {total}").format(count=count, total=total)
