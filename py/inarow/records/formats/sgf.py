"""Splits SGF into games and nodes. Gomoku programs write it more loosely than the grammar allows.

sgfmill would stop at such things as the property `5A`, and cannot report progress.
"""

import re
from collections.abc import Generator, Iterator
from functools import cache
from itertools import chain
from typing import Final

from inarow.messages.record import Record, RecordError, RecordFault
from inarow.records.builder import Reader, Size, size_for
from inarow.records.caveats import Source
from inarow.records.formats.sgf_game import Properties, SgfGame
from inarow.records.limits import MAX_GAMES, count_games

START: Final = re.compile(
    r"\(\s{0,99}(?:;\s{0,99}(?:[0-9A-Za-z]{1,30}\s{0,9}\[|[;()])|(?:GM|FF|SZ|CA)\[)"
)
_VALUE: Final = r"\[([^\\\]]*+(?:\\.[^\\\]]*+)*+)\]"
_TOKEN: Final = re.compile(rf"\s*+(?:([;()])|([0-9A-Za-z]*+)\s*+{_VALUE})", re.DOTALL)
_BRACKET: Final = re.compile(rf"(?:[^()\[]++|{_VALUE})*+(?:(?P<open>\()|\))", re.DOTALL)
_ROOT: Final = re.compile(
    r"\(\s*+;\s*+(?:(?:AP|CA|GN|DT|P[BW])\[[^\]]{0,99}\]\s*+){0,9}(?:GM|FF|SZ)\["
)
_STONE: Final = re.compile(r"[;\s\]A][BW]\[(?!tt)([a-z]{2})\]")
_OF_THE_ROOT: Final = {"GM", "FF", "SZ"}
_LONGEST_ROOT: Final = 1_000
_REPORT_EVERY: Final = 5_000


def read(source: Source, size: Size) -> Reader:
    text = source.text

    @cache
    def side_needed() -> int:
        points = {stone[1] for stone in _STONE.finditer(text)}
        return size_for(ord(letter) - ord("a") for point in points for letter in point)

    if text.count("(") > MAX_GAMES:
        count_games(_ends_of_games(text))
    while found := START.search(text, source.position):
        game, start = SgfGame(size, side_needed), found.start()
        try:
            end = yield from _read_game(game, text, start)
            record = game.record()
        except RecordError as error:
            end, record = _end_of_damage(text, start, start + 1), Record(problem=error)
        source.take(start, end)
        yield record


def _read_game(game: SgfGame, text: str, start: int) -> Generator[float, None, int]:
    """Returns the position after the game."""
    node: Properties = {}
    name, count, position = "", 0, start
    while token := _TOKEN.match(text, position):
        if token[1] == "(" and game.has_moves and _ROOT.match(text, token.start(1)):
            break  # The next game begins, though this one was never closed.
        if token[2] in ("B", "W") and len(token[3]) > 2 and _ROOT.search(token[0]):
            break  # The same, after a move that was cut short.
        position, count = token.end(), count + 1
        if count % _REPORT_EVERY == 0:
            yield position / len(text)
        if not token[1]:
            name = _name(token[2]) or name
            # Some programs leave out the semicolons between moves.
            if name in ("B", "W") and ("B" in node or "W" in node or node.keys() & _OF_THE_ROOT):
                game.take(node)
                node = {}
            node.setdefault(name, []).append(token[3])
            continue
        if node:
            game.take(node)
            node = {}
        if token[1] == "(":
            game.open_variation()
        elif token[1] == ")" and game.close_variation():
            return position
    game.take(node)
    end = _end_of_damage(text, start, position)
    rest = text[position : min(end, position + 80)].strip()
    game.break_off(
        RecordFault.MALFORMED if ")" in rest or "]" in rest else RecordFault.CUT_SHORT, rest
    )
    return end


def _end_of_damage(text: str, start: int, damage: int) -> int:
    """A damaged game ends with its last bracket, or sooner where another game's root begins."""
    position = damage
    for end, depth in chain(_brackets(text, start), [(len(text), 0)]):
        if (root := _ROOT.search(text, position, end + _LONGEST_ROOT)) and root.start() < end:
            return root.start()
        position = max(position, end)
        if not depth:
            break
    return position


def _ends_of_games(text: str) -> Iterator[int]:
    return (end for end, depth in _brackets(text, 0) if not depth)


def _brackets(text: str, position: int) -> Iterator[tuple[int, int]]:
    """Yield the position after each round bracket outside a value, and how many are then open."""
    depth = 0
    while found := _BRACKET.match(text, position):
        position = found.end()
        if found["open"] or depth:
            depth += 1 if found["open"] else -1
            yield position, depth


def _name(identifier: str) -> str:
    """Old files spell names out, as in `AddBlack`; and people type them in lower case."""
    if identifier.isupper() or identifier.islower():
        return identifier.upper()
    return "".join(letter for letter in identifier if not letter.islower())
