"""The games and opponents on offer."""

from typing import Final

from inarow.app.documents.score import Pairing
from inarow.app.games import ladder
from inarow.game import Rule, Rules
from inarow.messages.opponent import Opponent

CLUB_RULES: Final = tuple(Rules(rule=rule) for rule in Rule if rule is not Rule.FREESTYLE)
"""The games that are offered beside the stages of the way up."""


def opponents(pairing: Pairing) -> list[Opponent]:
    """List the computers from weakest to strongest, then friends."""
    rules, chosen = pairing
    others = Opponent.CLASSIC, Opponent.FRIEND, Opponent.DISTANT
    offered = list(dict.fromkeys((*ladder.rungs(rules), *others)))
    if chosen not in offered:  # A link may name any level.
        offered.insert(1, chosen)
    return [opponent for opponent in offered if opponent.plays(rules)]
