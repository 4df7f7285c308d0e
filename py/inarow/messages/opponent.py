"""The kinds of opponent: a person, or one of the computer's players."""

from enum import StrEnum

from inarow.game import TIC_TAC_TOE, Rules


class Opponent(StrEnum):
    """An opponent. The values are those of the `vs` parameter in a link."""

    FRIEND = "friend"
    DISTANT = "link"
    """The opponent is a friend on another device."""
    CLASSIC = "classic"
    LEVEL_1 = "1"
    LEVEL_2 = "2"
    LEVEL_3 = "3"
    LEVEL_4 = "4"
    LEVEL_5 = "5"
    LEVEL_6 = "6"
    LEVEL_7 = "7"
    LEVEL_8 = "8"

    @property
    def is_computer(self) -> bool:
        return self not in (Opponent.FRIEND, Opponent.DISTANT)

    @property
    def level(self) -> int | None:
        return int(self) if self.isdigit() else None

    def plays(self, rules: Rules) -> bool:
        return self is not Opponent.CLASSIC or rules == TIC_TAC_TOE or rules.is_five_in_a_row
