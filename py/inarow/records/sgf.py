"""SGF as Gomoku programs write it, which is more loosely than the grammar allows.

sgfmill would stop at such things as the property `5A`, and cannot report progress.
"""

import re
from collections.abc import Callable, Generator
from dataclasses import replace
from functools import cache
from itertools import product
from string import ascii_lowercase
from typing import Final, TypeAlias

from inarow.game import PASS, Colour, Point, Rule, Rules, Setup, SetupError
from inarow.game.actions import Reason
from inarow.messages.record import Fault, Record, RecordError, Winner
from inarow.records.builder import Reader, RecordBuilder, board, from_top, size_for
from inarow.records.limits import MAX_DEPTH

Properties: TypeAlias = dict[str, list[str]]

START: Final = re.compile(r"\(\s{0,99};\s{0,99}(?:[0-9A-Za-z]{1,30}\s{0,9}\[|[;()])")
_VALUE: Final = r"\[([^\\\]]*+(?:\\.[^\\\]]*+)*+)\]"
_TOKEN: Final = re.compile(rf"\s*+(?:([;()])|([0-9A-Za-z]*+)\s*+{_VALUE})", re.DOTALL)
_STONE: Final = re.compile(r"[;\s\]A][BW]\[(?!tt)([a-z]{2})\]")
_COLOURS: Final = {"B": Colour.BLACK, "W": Colour.WHITE}
_WINNERS: Final = {"B": Winner.BLACK, "W": Winner.WHITE, "0": Winner.NEITHER, "D": Winner.NEITHER}
_REASONS: Final = {"R": Reason.RESIGNED, "T": Reason.TIME}
_RULES: Final = {
    **{rule.value: rule for rule in Rule},
    **dict.fromkeys(("rif", "sakata", "yamaguchi", "soosyrv", "taraguchi"), Rule.RENJU),
}
_REPORT_EVERY: Final = 5_000


def read(text: str, size: tuple[int, int] | None) -> Reader:
    @cache
    def side_needed() -> int:
        points = {stone[1] for stone in _STONE.finditer(text)}
        return size_for(ord(letter) - ord("a") for point in points for letter in point)

    position = 0
    while found := START.search(text, position):
        game = _Game(size, side_needed)
        position = yield from game.read(text, found.start())
        yield game.record()


class _Game:
    """One tree. The nodes up to its first move describe the game and set up its stones."""

    def __init__(self, size: tuple[int, int] | None, side_needed: Callable[[], int]) -> None:
        self._size, self._side_needed = size, side_needed
        self._head: Properties = {}
        self._builder: RecordBuilder | None = None
        self._number = 0

    def read(self, text: str, position: int) -> Generator[float, None, int]:
        """Returns the position after the tree."""
        forks: list[int] = []
        node: Properties = {}
        name, tokens = "", 0
        while token := _TOKEN.match(text, position):
            position, tokens = token.end(), tokens + 1
            if tokens % _REPORT_EVERY == 0:
                yield position / len(text)
            if not token[1]:
                name = _name(token[2]) or name
                node.setdefault(name, []).append(token[3])
                continue
            if node:
                self._take(node)
                node = {}
            if token[1] == "(":
                forks.append(self._number)
                if len(forks) > MAX_DEPTH:
                    raise RecordError(Fault.TOO_DEEP)
            elif token[1] == ")":
                self._number = forks.pop()
                if not forks:
                    return position
        self._take(node)
        rest = text[position : position + 80].strip()
        fault = Fault.MALFORMED if ")" in rest and "]" in rest else Fault.CUT_SHORT
        self._begun().note(RecordError(fault, self._number + 1, rest))
        return len(text)

    def record(self) -> Record:
        result = self._text("RE").upper()
        winner = _WINNERS.get(result[:1], Winner.UNKNOWN)
        how = result.partition("+")[2].strip()[:1] if result[:1] in _COLOURS else ""
        names = self._text("PB"), self._text("PW")
        return replace(
            self._begun().record(names, self._text("DT"), winner),
            reason=_REASONS.get(how, Reason.RECORDED),
            size_assumed="SZ" not in self._head,
            rule_assumed=self._stated_rule() is None,
        )

    def _take(self, node: Properties) -> None:
        moves = [(_COLOURS[key], value) for key in node if key in _COLOURS for value in node[key]]
        if not self._builder:
            for key, values in node.items():
                if not (moves and key == "C"):
                    self._head.setdefault(key, []).extend(values)
            if not moves:
                return
        elif node.keys() & {"AB", "AW", "AE"}:
            self._stop(RecordError(Fault.LATE_SET_UP, self._number + 1))
        for colour, value in moves:
            self._play(self._begun(colour), colour, value.strip())
        for comment in node.get("C", ()):
            self._begun().comment(self._number, _unescape(comment))

    def _play(self, builder: RecordBuilder, colour: Colour, value: str) -> None:
        number = self._number + 1
        passes = not value or (
            value == "tt" and max(builder.rules.width, builder.rules.height) < 20
        )
        if not (move := PASS if passes else _point(builder.rules, value)):
            return self._stop(RecordError(Fault.NOT_A_MOVE, number, value))
        if (colour is builder.start.turn) != (number % 2 == 1):
            return self._stop(RecordError(Fault.OUT_OF_TURN, number, str(move)))
        self._number = number
        return builder.add(number, move)

    def _stop(self, problem: RecordError) -> None:
        """Leave out the rest of this variation."""
        builder = self._begun()
        if builder.go_back(problem.number):
            builder.note(problem)
        self._number = problem.number + 1

    def _begun(self, first: Colour | None = None) -> RecordBuilder:
        if not self._builder:
            rules = self._rules()
            black, white, empty = (self._points(rules, key) for key in ("AB", "AW", "AE"))
            turn = first or _COLOURS.get(self._text("PL").upper(), Colour.BLACK)
            start = Setup(black - empty, white - empty, turn)
            try:
                start.check(rules)
            except SetupError as error:
                raise RecordError(Fault.REFUSED, refusal=error) from None
            self._builder = RecordBuilder(rules, start)
            for comment in self._head.get("C", ()):
                self._builder.comment(0, _unescape(comment))
        return self._builder

    def _rules(self) -> Rules:
        stated = self._text("SZ") or str(self._side_needed())
        if not (sides := re.fullmatch(r"([0-9]{1,4})(?:\s?[:x]\s?([0-9]{1,4}))?", stated)):
            raise RecordError(Fault.BAD_SIZE, text=stated)
        likely = Rule.RENJU if self._text("GM") == "5" else Rule.FREESTYLE
        size = self._size or (int(sides[1]), int(sides[2] or sides[1]))
        rules = board(*size, self._stated_rule() or likely)
        short = re.search("([34]) in a row", self._text("RU"))
        if short and int(short[1]) <= rules.in_a_row:
            return Rules(*size, int(short[1]))
        return rules

    def _stated_rule(self) -> Rule | None:
        words = re.findall("[a-z]+", self._text("RU").lower())
        return next((_RULES[word] for word in words if word in _RULES), None)

    def _points(self, rules: Rules, key: str) -> frozenset[Point]:
        """A value is a point, or two corners of a rectangle."""
        points: set[Point] = set()
        for value in filter(None, dict.fromkeys(self._head.get(key, ()))):
            one, other = (_point(rules, corner) for corner in (value[:2], value[3:] or value))
            if not (one and other):
                raise RecordError(Fault.MALFORMED, 1, f"{key}[{value}]")
            spans = (range(min(pair), max(pair) + 1) for pair in zip(one, other, strict=True))
            points.update(Point(*place) for place in product(*spans))
        return frozenset(points)

    def _text(self, key: str) -> str:
        return _unescape(self._head.get(key, [""])[0]).strip()


def _name(identifier: str) -> str:
    """Old files spell names out, as in `AddBlack`; and people type them in lower case."""
    if identifier.isupper() or identifier.islower():
        return identifier.upper()
    return "".join(letter for letter in identifier if not letter.islower())


def _point(rules: Rules, value: str) -> Point | None:
    if len(value) != 2 or not (value.isascii() and value.isalpha()):
        return None
    return from_top(rules, *map(ascii_lowercase.index, value.lower()))


def _unescape(value: str) -> str:
    return re.sub(r"\\(?:\r\n|\r|\n|(.))", r"\1", value)
