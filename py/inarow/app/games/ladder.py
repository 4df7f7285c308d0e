"""The two ways up: from small boards to large ones, and from the Duckling to the Dragon."""

from collections.abc import Collection
from itertools import pairwise, takewhile
from typing import Final, Literal, TypeAlias

from inarow.app.documents.score import Baseline, Pairing, Summaries
from inarow.game import GOMOKU, TIC_TAC_TOE, Rules
from inarow.messages.opponent import Opponent

STAGES: Final[tuple[Rules, ...]] = (TIC_TAC_TOE, Rules(6, 6, 4), Rules(9, 9, 5), GOMOKU)
"""The games that lead a child from tic-tac-toe to Gomoku, in order."""
UNBEATABLE: Final = (TIC_TAC_TOE, Opponent.LEVEL_8)
"""The pairing in which a draw is a success."""

Standing: TypeAlias = Literal["beaten", "helped", "drawn", "next"]


def beaten(summaries: Summaries) -> frozenset[int]:
    """Return the levels that have lost a game of five in a row that counts, on any board.

    A win with help counts, as it does in the score. A baseline is a number with no game behind it,
    so it beats nobody, and resetting a score takes nothing away.

    This parses every summary, so it must not be called on a move or at the start.
    """
    won = (pairing for pairing, _ in _wins(summaries))
    return frozenset(each.level for rules, each in won if rules.is_five_in_a_row and each.level)


def standings(summaries: Summaries, rules: Rules) -> dict[Opponent, Standing]:
    """Return the best success against each of the computer's players, and who is next.

    All games of five in a row are one game here. This too parses every summary.
    """
    found: dict[Opponent, Standing] = {}
    for (played, opponent), helped in _wins(summaries):
        is_same_game = played == rules or (played.is_five_in_a_row and rules.is_five_in_a_row)
        if is_same_game and found.get(opponent) != "beaten":
            found[opponent] = "helped" if helped else "beaten"
    if rules == TIC_TAC_TOE and _is_passed(summaries, UNBEATABLE):
        found[Opponent.LEVEL_8] = "drawn"
    if following := next_to_beat(rules, found):
        found[following] = "next"
    return found


def stages_won(summaries: Summaries) -> frozenset[Rules]:
    """Return the stages at which any of the computer's players has been beaten."""
    return frozenset(rules for (rules, _), _ in _wins(summaries)).intersection(STAGES)


def rungs(rules: Rules) -> tuple[Opponent, ...]:
    """Return the opponents to beat at this game, from the weakest to the strongest."""
    if rules == TIC_TAC_TOE:
        return Opponent.LEVEL_1, Opponent.CLASSIC, Opponent.LEVEL_8
    return tuple(opponent for opponent in Opponent if opponent.level)


def next_to_beat(rules: Rules, already: Collection[Opponent]) -> Opponent | None:
    """Return the opponent above the strongest that has `already` been beaten, if there is one."""
    unbeaten = list(takewhile(lambda opponent: opponent not in already, reversed(rungs(rules))))
    return unbeaten[-1] if unbeaten else None


def up_next(summaries: Summaries, rules: Rules) -> Pairing | None:
    """Return what someone who plays this game should play next, if anything is left.

    It is the next stage, from a success at this one until a win at that one. Otherwise it is the
    next opponent. This too parses every summary.
    """
    stage = dict(pairwise(STAGES)).get(rules)
    if stage and stage not in stages_won(summaries):
        passed = [each for each in rungs(rules) if _is_passed(summaries, (rules, each))]
        if passed:
            # Holding the Dragon at tic-tac-toe is no reason to begin a larger board with it.
            return stage, Opponent.LEVEL_1 if rules == TIC_TAC_TOE else passed[-1]
    found = standings(summaries, rules).items()
    return next(((rules, opponent) for opponent, how in found if how == "next"), None)


def _is_passed(summaries: Summaries, pairing: Pairing) -> bool:
    score = summaries.score(pairing, Baseline())
    return bool(score.draws if pairing == UNBEATABLE else score.home)


def _wins(summaries: Summaries) -> list[tuple[Pairing, bool]]:
    """Return the pairings in which the player has beaten the computer, and whether with help."""
    return [(pairing, helped) for pairing, helped in summaries.wins if pairing[1].is_computer]
