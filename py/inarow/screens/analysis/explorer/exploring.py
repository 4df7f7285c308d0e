"""Finds the games of a collection that match a search, and those of them that reach a position.

A *mask* has a byte for each game. Masks are made by `bytes.translate` and joined as large integers,
so no loop in Python runs over the games, and there is no index to build. In a position's mask each
bit stands for one of the board's symmetries.
"""

import sys
from collections import Counter
from collections.abc import Iterable, Sequence
from datetime import date
from itertools import compress, islice
from typing import Final, NamedTuple

from inarow.app.games.listing import folded
from inarow.game import PASS, Game, Move, Rules
from inarow.game.named_openings import NAMED_OPENINGS
from inarow.game.setup import EMPTY_BOARD
from inarow.game.symmetry import Symmetry, symmetries
from inarow.messages.collection import WINNERS, Collection, Ply, code_of, move_of
from inarow.messages.record import Winner
from inarow.words import openings

_ALL: Final = 0xFF
_BYTE: Final = 256


class NextMove(NamedTuple):
    move: Move
    results: Counter[Winner]


class MatchingGames(NamedTuple):
    mask: bytes = b""
    total: int = 0
    next_moves: Sequence[NextMove] = ()
    """The commonest is first. Moves that give one position count as one."""

    def latest(self, games: Collection, count: int) -> list[int]:
        """Return the slots of the latest of the games."""
        return list(islice(filter(self.mask.__getitem__, games.latest_first), count))


def search(games: Collection, rules: Rules, query: str) -> int:
    """Return the mask of the games by these rules in which every word of the query is found.

    A word may be in a player's name or native name, the event, the year, month or date, or the
    opening's code or name.
    """
    mask = _mask([each.rules == rules for each in games.variants], games.variant_of)
    if not (wanted := folded(query).split()):
        return mask
    texts = list(map(folded, games.texts))
    titles = ["", *(folded(openings.title(each)) for each in NAMED_OPENINGS)]
    names = games.black, games.white, games.black_native, games.white_native
    for word in wanted:
        found = [_has(text, word) for text in texts]
        anywhere = _mask([_has(title, word) for title in titles], games.openings)
        for column in (*names, games.events, games.dates) if any(found) else ():
            anywhere |= _mask(found, column)
        if month := _month(word):
            anywhere |= _mask([text[4:7] == f"-{month:02}" for text in texts], games.dates)
        mask &= anywhere
    return mask


def explore(games: Collection, among: int, game: Game) -> MatchingGames:
    """Find which of the games in the mask reach the position, in any order or orientation."""
    length, ways = len(game.moves), symmetries(game.rules)
    if length > len(games.plies) or game.start != EMPTY_BOARD:
        return MatchingGames(bytes(len(games)))
    tables = [_tables(game.rules, game.moves[side::2], ways) for side in (0, 1)]
    for number, ply in enumerate(games.plies[:length]):
        among = among and among & _fitting(ply, tables[number % 2])
    mask = among.to_bytes(len(games), "little")
    if passes := game.moves.count(PASS):  # Unlike a stone, a pass can be played twice.
        mask = bytes(
            fits and fits * (games.line(slot)[:length].count(PASS) == passes)
            for slot, fits in enumerate(mask)
        )
    ahead = games.plies[length] if length < len(games.plies) and not game.outcome else None
    next_moves = _next_moves(games, mask, ahead, game, ways) if ahead else []
    return MatchingGames(mask, len(mask) - mask.count(0), next_moves)


def _month(word: str) -> int | None:
    """Return the number of the month that this word names in English, as "mar" or "march" does."""
    names = {number: f"{date(2000, number, 1):%B}".lower() for number in range(1, 13)}
    return next((number for number, name in names.items() if word in (name, name[:3])), None)


def _has(text: str, word: str) -> bool:
    """A number has to be whole, so that D1 is not found in D13. A date is found by its start."""
    if word not in text:
        return False
    return not word[-1].isdigit() or any(f"{each}-".startswith(f"{word}-") for each in text.split())


def _mask(flags: Sequence[bool], column: Iterable[int]) -> int:
    values = [_ALL * flag for flag in flags]
    return int.from_bytes(bytes(map(values.__getitem__, column)), "little")


def _tables(rules: Rules, moves: Iterable[Move], ways: list[Symmetry]) -> list[bytearray]:
    """For each code, set the bits of the symmetries that take one of these moves there."""
    tables = [bytearray(_BYTE) for _ in range(rules.area // _BYTE + 1)]
    for move in moves:
        for bit, way in enumerate(ways):
            high, low = divmod(code_of(rules, way.apply_to_move(rules, move)), _BYTE)
            tables[high][low] |= 1 << bit
    return tables


def _fitting(ply: Ply, tables: list[bytearray]) -> int:
    fits = 0
    for high, table in enumerate(tables):
        part = int.from_bytes(ply.low.translate(table), "little")
        if len(tables) > 1:
            has_high = bytes(_ALL * (value == high) for value in range(_BYTE))
            part &= int.from_bytes(ply.high.translate(has_high), "little")
        fits |= part
    return fits


def _next_moves(
    games: Collection, mask: bytes, ply: Ply, game: Game, ways: list[Symmetry]
) -> list[NextMove]:
    # Counting numbers is far quicker than counting tuples, so each game's four bytes become one.
    columns, length, rules = (mask, ply.low, ply.high, games.winners), len(ply.low), game.rules
    packed = bytearray(len(columns) * length)
    for index, column in enumerate(columns):
        packed[index :: len(columns)] = column[:length]
    results: dict[Move, Counter[Winner]] = {}
    for number, count in Counter(compress(memoryview(packed).cast("I"), mask)).items():
        fits, low, high, winner = number.to_bytes(len(columns), sys.byteorder)
        move = move_of(rules, high * _BYTE + low)
        if move is not PASS:
            images = (w.inverse.apply(rules, move) for bit, w in enumerate(ways) if fits >> bit & 1)
            move = max(images, key=lambda point: (point.row, point.column))
        if move is PASS or (rules.on_board(move) and move not in game.stones):
            results.setdefault(move, Counter())[WINNERS[winner]] += count
    found = (NextMove(*each) for each in results.items())
    return sorted(found, key=lambda each: (-each.results.total(), str(each.move)))
