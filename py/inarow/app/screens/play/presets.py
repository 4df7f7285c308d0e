"""The games, openings and opponents on offer."""

from typing import Final

from inarow.app.documents.score import Pairing
from inarow.game import GOMOKU, TIC_TAC_TOE, Rule, Rules
from inarow.game.contest import Contest
from inarow.game.openings import Opening
from inarow.messages.opponent import Opponent

PRESETS: Final = (
    TIC_TAC_TOE,
    Rules(6, 6, 4),
    GOMOKU,
    Rules(rule=Rule.STANDARD),
    Rules(rule=Rule.RENJU),
    Rules(rule=Rule.CARO),
)


def openings_offered(contest: Contest) -> list[Opening]:
    """A record's own opening is listed only for that record."""
    playable = (o for o in Opening if o is not Opening.RECORDED or o is contest.opening)
    return [opening for opening in playable if opening.suits(contest.game.rules)]


def opponents(pairing: Pairing) -> list[Opponent]:
    """List the computers from weakest to strongest, then friends."""
    rules, chosen = pairing
    if rules == TIC_TAC_TOE:
        offered = [Opponent.LEVEL_1, Opponent.CLASSIC, Opponent.LEVEL_8]
    else:
        levels = [opponent for opponent in Opponent if opponent.level]
        offered = [*levels, Opponent.CLASSIC]
    offered += [Opponent.FRIEND, Opponent.DISTANT]
    if chosen not in offered:  # A link may name any level.
        offered.insert(1, chosen)
    return [opponent for opponent in offered if opponent.plays(rules)]
