"""Picks a game's key moments from what is known of its positions."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Final

from inarow.game import Colour, Game, Move
from inarow.messages.findings import Means, Mistake, Moment, Result, Win

MOST_A_SIDE: Final = 3


@dataclass
class Facts:
    game: Game
    wins: list[Win | None]
    """Each position has the win found for the side to move, or None."""
    defences: dict[int, tuple[Move, Win | None]] = field(default_factory=dict)
    """This maps a position to its best defence, and to the win found after it, if any."""


def is_plain(win: Win | None) -> bool:
    """Whether the win comes from a four or an open three that was already on the board."""
    return win is not None and win.means in (Means.FIVE, Means.OPEN_FOUR)


def key_moments(facts: Facts, results: Sequence[Result | None]) -> tuple[Moment, ...]:
    game = facts.game
    found = [m for index in range(len(game.moves)) if (m := _moment(facts, results, index))]
    if decisive := _decisive(facts, found):
        found[found.index(decisive)] = replace(decisive, decisive=True)
    chosen = []
    for colour in Colour:
        own = [moment for moment in found if game.colour_of(moment.index) is colour]
        chosen += sorted(own, key=_importance)[:MOST_A_SIDE]
    return tuple(sorted(chosen, key=lambda moment: moment.index))


def _moment(facts: Facts, results: Sequence[Result | None], index: int) -> Moment | None:
    game, had, allowed = facts.game, facts.wins[index], facts.wins[index + 1]
    if index + 1 == len(game.moves) and game.outcome and game.outcome.foul:
        forced = index > 0 and facts.wins[index - 1] is not None
        return None if forced and not had else Moment(index, Mistake.FOUL, missed=had)
    if had:
        draws = results[index + 1] is Result.DRAW
        missed = Moment(index, Mistake.MISSED_WIN, had, allowed, draws=draws)
        return missed if _thrown_away(facts, results, index) else None
    if not allowed:
        return None

    better, still = facts.defences.get(index, (None, allowed))
    saved = still is None and results[index] is not Result.LOSS
    if saved or not (results[index] is Result.LOSS or (index and facts.wins[index - 1])):
        draws = results[index] is Result.DRAW
        return Moment(index, _mistake(allowed), None, allowed, better if saved else None, draws)
    if is_plain(allowed) and (still is None or len(still.line) > len(allowed.line) + 2):
        return Moment(index, Mistake.MISSED_BLOCK, allowed=allowed, already_lost=True)
    return None


def _thrown_away(facts: Facts, results: Sequence[Result | None], index: int) -> bool:
    """Whether the side with a forced win has none that can be found after its move."""
    if (result := results[index + 1]) is not None:
        return result is not Result.LOSS
    if index + 1 in facts.defences and facts.defences[index + 1][1] is None:
        return True
    return index + 2 < len(results) and results[index + 2] is not Result.WIN


def _mistake(allowed: Win) -> Mistake:
    if is_plain(allowed):
        return Mistake.MISSED_BLOCK
    return Mistake.FORK_ALLOWED if allowed.means is Means.FORK else Mistake.LOSING_MOVE


def _decisive(facts: Facts, found: list[Moment]) -> Moment | None:
    """Return the loser's last move from a position that was not lost into one that was."""
    game = facts.game
    if not (game.outcome and game.outcome.winner):
        return None
    losing = (
        moment
        for moment in reversed(found)
        if game.colour_of(moment.index) is not game.outcome.winner
        and not moment.already_lost
        and (moment.allowed or moment.mistake is Mistake.FOUL)
    )
    return next(losing, None)


def _importance(moment: Moment) -> tuple[bool, int, int]:
    """Sort the decisive moment first, and then the shortest wins, which teach the most."""
    win = moment.missed or moment.allowed
    return not moment.decisive, len(win.line) if win else 0, -moment.index
