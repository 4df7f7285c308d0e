"""Splits SGF into games and nodes. Gomoku programs write it more loosely than the grammar allows.

sgfmill would stop at such things as the property `5A`, and cannot report progress.
"""

import re
from bisect import bisect_left
from collections.abc import Callable, Generator, Iterator
from functools import cache
from itertools import pairwise
from typing import Final

from inarow.messages.record import Record, RecordError, RecordFault
from inarow.records.builder import Reader, Size, size_for
from inarow.records.caveats import Source
from inarow.records.formats.sgf_game import Properties, SgfGame
from inarow.records.limits import MAX_GAMES, MAX_MOVES, count_games

START: Final = re.compile(
    r"\(\s{0,99}(?:;\s{0,99}(?:[0-9A-Za-z]{1,30}\s{0,9}\[|[;()])|(?:GM|FF|SZ|CA)\[)"
)
_VALUE: Final = r"\[([^\\\]]*+(?:\\.[^\\\]]*+)*+)\]"
_TOKEN: Final = re.compile(rf"\s*+(?:([;()])|([0-9A-Za-z]*+)\s*+{_VALUE})", re.DOTALL)
_BRACKET: Final = re.compile(rf"(?:[^()\[]++|{_VALUE})*+(?:(?P<open>\()|\))", re.DOTALL)
_ROOT: Final = re.compile(
    r"\(\s*+;\s*+(?:(?:AP|CA|GN|DT|P[BW])\[[^\]]{0,99}\]\s*+){0,9}(?:GM|FF|SZ)\["
)
_OPEN_VALUE: Final = re.compile(r"\s*+[0-9A-Za-z]*+\s*+\[")
_STONE: Final = re.compile(r"[;\s\]A][BW]\[(?!tt)([a-z]{2})\]")
_OF_THE_ROOT: Final = {"GM", "FF", "SZ"}
_REPORT_EVERY: Final = 1_000


def read(source: Source, size: Size) -> Reader:
    text = source.text

    @cache
    def side_needed() -> int:
        points = {stone[1] for stone in _STONE.finditer(text)}
        return size_for(ord(letter) - ord("a") for point in points for letter in point)

    @cache
    def roots() -> list[int]:
        return [*(root.start() for root in _ROOT.finditer(text)), len(text)]

    def end_of_damage(start: int, damage: int) -> int:
        """A damaged game ends with its last bracket, or sooner where another game's root begins."""
        root = roots()[bisect_left(roots(), damage)]
        return max(damage, next(_ends_of_games(text, start, root), root))

    if _count_moves(text, 0, len(text)) > MAX_MOVES:
        stretches = pairwise([0, *roots()])
        if any(_count_moves(text, *stretch) > MAX_MOVES for stretch in stretches):
            raise RecordError(RecordFault.TOO_MANY_MOVES)
    if text.count("(") > MAX_GAMES:
        count_games(_ends_of_games(text, 0, len(text)))
    while found := START.search(text, source.position):
        game, start = SgfGame(size, side_needed), found.start()
        try:
            end = yield from _read_game(game, text, start, end_of_damage)
            record = game.record()
        except RecordError as error:
            end, record = end_of_damage(start, start + 1), Record(problem=error)
        source.take(start, end)
        yield record


def _read_game(
    game: SgfGame, text: str, start: int, end_of_damage: Callable[[int, int], int]
) -> Generator[float, None, int]:
    """Returns the position after the game."""
    node: Properties = {}
    name, count, position = "", 0, start
    while token := _TOKEN.match(text, position):
        if token[1] == "(" and count and (root := _ROOT.match(text, token.start(1))):
            has_moves = game.has_moves or "B" in node or "W" in node
            if has_moves or text.startswith(root[0], start):
                break  # The next game begins, though this one was never closed.
        if not token[1] and "[" in token[3] and _runs_into_a_root(text, token):
            break  # The same, after a value that was cut short.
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
    is_never_closed = not token and _OPEN_VALUE.match(text, position)
    end = len(text) if is_never_closed else end_of_damage(start, position)
    rest = text[position : min(end, position + 80)].strip()
    game.break_off(
        RecordFault.MALFORMED if ")" in rest or "]" in rest else RecordFault.CUT_SHORT, rest
    )
    return end


def _runs_into_a_root(text: str, token: re.Match[str]) -> bool:
    """Whether the value ends with the bracket that closes the first property of another game."""
    start = text.rfind("(", token.start(), token.end())
    if start < 0 or "]" in text[start : token.end() - 1]:  # A comment may quote a game, escaped.
        return False
    return bool(_ROOT.match(text, start))


def _count_moves(text: str, start: int, end: int) -> int:
    return text.count(";B[", start, end) + text.count(";W[", start, end)


def _ends_of_games(text: str, position: int, end: int) -> Iterator[int]:
    """Yield the position after each round bracket that closes a game."""
    depth = 0
    while found := _BRACKET.match(text, position, end):
        position = found.end()
        if found["open"] or depth:
            depth += 1 if found["open"] else -1
            if not depth:
                yield position


def _name(identifier: str) -> str:
    """Old files spell names out, as in `AddBlack`; and people type them in lower case."""
    if identifier.isupper() or identifier.islower():
        return identifier.upper()
    return "".join(letter for letter in identifier if not letter.islower())
