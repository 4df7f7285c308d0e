"""The games and opponents on offer."""

from typing import Final

from inarow.app.model.table import Table
from inarow.game import GOMOKU, TIC_TAC_TOE, Rule, Rules
from inarow.messages.opponent import Opponent

PRESETS: Final = (
    TIC_TAC_TOE,
    Rules(6, 6, 4),
    GOMOKU,
    Rules(rule=Rule.STANDARD),
    Rules(rule=Rule.RENJU),
    Rules(rule=Rule.CARO),
)


def opponents(table: Table) -> list[Opponent]:
    """The computers from weakest to strongest, then friends."""
    rules = table.game.rules
    if rules == TIC_TAC_TOE:
        offered = [Opponent.LEVEL_1, Opponent.CLASSIC, Opponent.LEVEL_8]
    else:
        levels = [opponent for opponent in Opponent if opponent.level]
        offered = [*levels, Opponent.CLASSIC]
    offered += [Opponent.FRIEND, Opponent.DISTANT]
    if table.opponent not in offered:  # A link may name any level.
        offered.insert(1, table.opponent)
    return [opponent for opponent in offered if opponent.plays(rules)]
