"""The Games screen."""

from collections import Counter
from collections.abc import Sequence
from datetime import UTC, datetime
from functools import lru_cache
from itertools import islice
from typing import Final, NamedTuple

from inarow.app.model.games import Entry, Listing
from inarow.app.model.seat import Seat
from inarow.app.model.table import Pairing
from inarow.game import TIC_TAC_TOE, Colour, Rules
from inarow.messages.opponent import Opponent
from inarow.messages.record import Winner
from inarow.words import games as words
from inarow.words.play import default_name, opponent_choice, opponent_name
from inarow.words.rules import game_name

WINS_TO_MOVE_UP: Final = 3
_RECENT: Final = 5
_SMALL_LADDER: Final = (Opponent.LEVEL_1, Opponent.CLASSIC, Opponent.LEVEL_8)
_LADDER: Final = tuple(opponent for opponent in Opponent if opponent.level)


class Tally(NamedTuple):
    opponent: str
    won: int
    drawn: int
    lost: int


def title(entry: Entry) -> str:
    return _title(entry.rules, entry.opponent, entry.own, entry.names)


def detail(entry: Entry) -> str:
    own = None if entry.opponent is Opponent.FRIEND else entry.own
    return _detail(entry.rules, entry.winner, own, entry.actor)


def matching(listing: Listing) -> Sequence[Entry]:
    """Every word of the query has to be among the names, result, rule, date or moves."""
    if not (wanted := listing.query.casefold().split()):
        return listing.entries

    def matches(entry: Entry) -> bool:
        day = datetime.fromtimestamp(max(0, entry.begun), UTC).date()
        text = f"{title(entry)} {detail(entry)} {day} {entry.moves}".casefold()
        return all(word in text for word in wanted)

    return list(filter(matches, listing.entries))


def record(entries: Sequence[Entry]) -> list[Tally]:
    """Against each of the computer's players that has been played to the end."""
    results = Counter(
        (entry.rules == TIC_TAC_TOE, entry.opponent, _points(entry))
        for entry in entries
        if entry.winner and entry.opponent.is_computer
    )
    return [
        Tally(
            _opponent_title(opponent, small=small),
            *(results[small, opponent, points] for points in (2, 1, 0)),
        )
        for small, opponent in sorted({key[:2] for key in results})
    ]


def step_up(entries: Sequence[Entry]) -> tuple[Opponent, Pairing] | None:
    """The level last played and the one above it, after three wins in its last five games."""
    played = (entry for entry in entries if entry.winner and entry.opponent.is_computer)
    if not (last := next(played, None)):
        return None
    pairing = last.rules, last.opponent
    recent = [last, *islice((e for e in played if (e.rules, e.opponent) == pairing), _RECENT - 1)]
    ladder = _SMALL_LADDER if last.rules == TIC_TAC_TOE else _LADDER
    if last.opponent not in ladder[:-1] or sum(_points(e) == 2 for e in recent) < WINS_TO_MOVE_UP:
        return None
    return last.opponent, (last.rules, ladder[ladder.index(last.opponent) + 1])


def _points(entry: Entry) -> int:
    return 1 if entry.winner is Winner.NEITHER else 2 * (entry.winner.value == entry.own.value)


def _opponent_title(opponent: Opponent, *, small: bool) -> str:
    if small:
        return f"{game_name(TIC_TAC_TOE)}: {opponent_name(opponent, TIC_TAC_TOE)}"
    return opponent_choice(opponent, Rules())


@lru_cache(maxsize=512)
def _title(rules: Rules, opponent: Opponent, own: Colour, names: tuple[str, str]) -> str:
    def name(colour: Colour, given: str) -> str:
        seat = Seat.HOME if colour is own else Seat.AWAY
        if seat is Seat.AWAY and opponent.is_computer:
            return opponent_name(opponent, rules)
        return given or default_name(seat, opponent)

    return words.players(name(Colour.BLACK, names[0]), name(Colour.WHITE, names[1]))


@lru_cache(maxsize=512)
def _detail(rules: Rules, winner: Winner, own: Colour | None, actor: Colour) -> str:
    return f"{words.standing(rules, winner, own, actor)} · {game_name(rules)}"
