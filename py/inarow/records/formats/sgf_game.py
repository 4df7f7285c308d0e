"""Makes a record of one SGF game's nodes. Any property that is not read is reported."""

import re
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import replace
from itertools import product
from string import ascii_lowercase
from typing import Final, TypeAlias

from inarow.game import PASS, Colour, Point, Rule, Rules, Setup
from inarow.game.actions import Decision, Reason, parse_decision
from inarow.game.annotations import Annotation, AnnotationShape
from inarow.game.openings import Opening
from inarow.messages.record import Record, RecordDoubt, RecordError, RecordFault, Winner
from inarow.records import openings
from inarow.records.builder import RESULTS, RecordBuilder, Size, board, from_top, rule_named
from inarow.records.limits import MAX_DEPTH
from inarow.records.names import one_line

Properties: TypeAlias = dict[str, list[str]]

SHAPES: Final = {
    "LB": AnnotationShape.LABEL,
    "MA": AnnotationShape.CROSS,
    "CR": AnnotationShape.CIRCLE,
    "SQ": AnnotationShape.SQUARE,
    "TR": AnnotationShape.TRIANGLE,
}
DECISIONS: Final = "OD"
"""Our own property of the root, which lists the opening's decisions as a link does."""
_COLOURS: Final = {"B": Colour.BLACK, "W": Colour.WHITE}
_COMMENTS: Final = ("N", "GC", "C")
_SET_UP: Final = ("AB", "AW", "AE")
_FACTS: Final = ("PB", "PW", "DT", "RE", "EV")
_ABOUT_THE_FILE: Final = {"GM", "FF", "CA", "AP", "ST"}
_DOUBTS: Final = {"SW": RecordDoubt.SWAPS, "BL": RecordDoubt.TIMES, "WL": RecordDoubt.TIMES}
_SWAPPED: Final = {"YES": True, "NO": False}
_RESIGN: Final = "resign"
"""Little Golem writes this in the place of a point."""
_REASONS: Final = {"R": Reason.RESIGNED, "T": Reason.TIME}


class SgfGame:
    """The nodes up to the first move describe the game and set up its stones."""

    def __init__(self, size: Size, side_needed: Callable[[], int]) -> None:
        self._size, self._side_needed = size, side_needed
        self._head: Properties = {}
        self._facts: dict[str, str] = {}
        self._builder: RecordBuilder | None = None
        self._size_assumed = self._rule_assumed = True
        self._forks: list[int] = []
        self._number = 0
        self._opening = Opening.FREE
        self._decisions: list[Decision] = []
        self._swapped: list[bool] = []
        self._offers: list[Point] = []
        self._on_main_line = True
        self._resignation: tuple[int, Colour] | None = None
        """How many moves had been played, and who then resigned."""

    @property
    def has_moves(self) -> bool:
        return self._builder is not None

    def open_variation(self) -> None:
        self._forks.append(self._number)
        if len(self._forks) > MAX_DEPTH:
            raise RecordError(RecordFault.TOO_DEEP)

    def close_variation(self) -> bool:
        """Returns whether that ends the game."""
        self._begun()
        self._number, self._on_main_line = self._forks.pop(), False
        return not self._forks

    def take(self, node: Properties) -> None:
        """The node has at most one move."""
        key = "B" if "B" in node else "W" if "W" in node else ""
        if not self._builder:
            for name in [name for name in node if not key or name in (*_SET_UP, "RU", "PL")]:
                self._head.setdefault(name, []).extend(node.pop(name))
        elif len(node) > bool(key) and [node.pop(name) for name in _SET_UP if name in node]:
            self._stop(RecordError(RecordFault.LATE_SET_UP, self._number + 1))
        if key:
            self._play(self._begun(_COLOURS[key]), _COLOURS[key], node.pop(key)[0].strip())
        if node:
            self._take_notes(self._begun(), node)

    def break_off(self, fault: RecordFault, text: str) -> None:
        self._begun().note(RecordError(fault, self._number + 1, text))

    def record(self) -> Record:
        builder, facts = self._begun(), self._facts
        winner, reason = _result(facts.get("RE", ""))
        if not winner:
            builder.caveats.skip([facts.get("RE", "")])
        given = openings.in_order(openings.swaps_of(self._swapped), self._offers)
        builder.opening, builder.decisions = self._opening, (*self._decisions, *given)
        names, builder.event = (facts.get("PB", ""), facts.get("PW", "")), facts.get("EV", "")
        record = builder.record(names, facts.get("DT", ""))
        if self._resignation:
            count, loser = self._resignation
            if count == len(record.tree.main_line()) and winner in ("", loser.other):
                winner, reason = Winner(loser.other), Reason.RESIGNED
            else:
                builder.caveats.skip([_RESIGN])
        return replace(
            record,
            winner=winner,
            reason=reason,
            caveats=builder.caveats.all(),
            size_assumed=self._size_assumed,
            rule_assumed=self._rule_assumed,
        )

    def _play(self, builder: RecordBuilder, colour: Colour, value: str) -> None:
        if value.lower() == _RESIGN:
            return self._resign(builder, colour)
        number = self._number + 1
        passes = value in ("", pass_value(builder.rules))
        if not (move := PASS if passes else _point(builder.rules, value)):
            return self._stop(RecordError(RecordFault.NOT_A_MOVE, number, value))
        if (colour is builder.start.turn) != (number % 2 == 1):
            return self._stop(RecordError(RecordFault.OUT_OF_TURN, number, str(move)))
        self._number = number
        return builder.add(number, move)

    def _resign(self, builder: RecordBuilder, colour: Colour) -> None:
        if self._on_main_line and not self._resignation:
            self._resignation = self._number, colour
        else:
            builder.caveats.skip([_RESIGN])

    def _take_notes(self, builder: RecordBuilder, node: Properties) -> None:
        for name, raw_values in node.items():
            values = [_unescape(value) for value in raw_values if value.strip()]
            if not values or name in _ABOUT_THE_FILE:
                continue
            if name in _COMMENTS:
                builder.comment(self._number, "\n".join(values))
            elif name in SHAPES:
                for value in dict.fromkeys(values):
                    self._annotate(builder, name, value)
            elif name in _FACTS and name not in self._facts and len(values) == 1:
                self._facts[name] = values[0].strip()
            elif self._take_decisions(builder.rules, name, values):
                continue
            elif name in _DOUBTS:
                builder.caveats.add(_DOUBTS[name])
            else:
                builder.caveats.add(RecordDoubt.SKIPPED, f"{name}[{values[0]}]")

    def _take_decisions(self, rules: Rules, name: str, values: list[str]) -> bool:
        """Returns whether the property is an opening's, and is understood.

        One game server writes `SW` for the swap after move 3, and `5A` for offers.
        """
        with suppress(ValueError, KeyError):
            if name == DECISIONS:
                self._decisions += [parse_decision(value.strip()) for value in values]
            elif name == "SW" and not self._swapped:
                self._swapped = [_SWAPPED["".join(values).strip().upper()]]
            elif name == "5A" and all(points := [_point(rules, value) for value in values]):
                self._offers += filter(None, points)
            else:
                return False
            return True
        return False

    def _annotate(self, builder: RecordBuilder, name: str, value: str) -> None:
        place, text = (value[:2], one_line(value[3:])) if name == "LB" else (value, "")
        points = _points(builder.rules, place)
        if not points or (name == "LB" and not (value[2:3] == ":" and text)):
            builder.caveats.add(RecordDoubt.SKIPPED, f"{name}[{value}]")
            return
        for point in points:
            builder.annotate(self._number, Annotation(point, SHAPES[name], text))

    def _stop(self, problem: RecordError) -> None:
        """Leave out the rest of this variation."""
        builder = self._begun()
        if builder.go_back(problem.number):
            builder.note(problem)
        self._number = problem.number + 1

    def _begun(self, first: Colour | None = None) -> RecordBuilder:
        if not self._builder:
            rules = self._rules()
            black, white, empty = (_stones(rules, key, self._head.pop(key, ())) for key in _SET_UP)
            stated_turn = _COLOURS.get(self._text("PL").upper())
            self._head.pop("PL", None)
            start = Setup(black - empty, white - empty, first or stated_turn or Colour.BLACK)
            self._builder = RecordBuilder(rules, start)
            if start.stones() and not (first or stated_turn or start.is_even):
                self._builder.caveats.add(RecordDoubt.TURN)
            self._take_notes(self._builder, self._head)
        return self._builder

    def _rules(self) -> Rules:
        stated_size, stated_rule = self._text("SZ"), self._text("RU")
        side = stated_size or str(self._side_needed())
        if not (sides := re.fullmatch(r"([0-9]{1,4})(?:\s?[:x]\s?([0-9]{1,4}))?", side)):
            raise RecordError(RecordFault.BAD_SIZE, text=side)
        self._head.pop("SZ", None)
        rule, self._opening = rule_named(stated_rule), openings.opening_named(stated_rule)
        if rule:
            del self._head["RU"]
        self._size_assumed, self._rule_assumed = not stated_size, not rule
        size = self._size or (int(sides[1]), int(sides[2] or sides[1]))
        rules = board(*size, rule or (Rule.RENJU if self._text("GM") == "5" else Rule.FREESTYLE))
        short = re.search("([34]) in a row", stated_rule)
        return Rules(*size, int(short[1])) if short and int(short[1]) <= rules.in_a_row else rules

    def _text(self, key: str) -> str:
        return _unescape(self._head.get(key, [""])[0]).strip()


def pass_value(rules: Rules) -> str:
    """Older programs know a pass only as `tt`, which is a point on a larger board."""
    return "tt" if max(rules.width, rules.height) < 20 else ""


def _result(text: str) -> tuple[Winner, Reason]:
    """RenLib writes a draw as `B+Draw`."""
    if "DRAW" in (text := text.upper()) or text in ("0", "D", "JIGO", "0.5-0.5"):
        return Winner.NEITHER, Reason.RECORDED
    if found := re.match(r"(B|W)(?:LACK|HITE)?\b(?:\s?\+\s?(.))?", text):
        return Winner(_COLOURS[found[1]]), _REASONS.get(found[2], Reason.RECORDED)
    return RESULTS.get(text, Winner.UNKNOWN), Reason.RECORDED


def _stones(rules: Rules, key: str, values: Iterable[str]) -> frozenset[Point]:
    stones: set[Point] = set()
    for value in filter(None, dict.fromkeys(values)):
        if not (points := _points(rules, value)):
            raise RecordError(RecordFault.MALFORMED, 1, f"{key}[{value}]")
        stones.update(points)
    return frozenset(stones)


def _points(rules: Rules, value: str) -> list[Point]:
    """A value is a point, or two corners of a rectangle."""
    one, other = (_point(rules, corner) for corner in (value[:2], value[3:] or value))
    if not (one and other):
        return []
    spans = (range(min(pair), max(pair) + 1) for pair in zip(one, other, strict=True))
    return [Point(*place) for place in product(*spans)]


def _point(rules: Rules, value: str) -> Point | None:
    if len(value) != 2 or not (value.isascii() and value.isalpha()):
        return None
    return from_top(rules, *map(ascii_lowercase.index, value.lower()))


def _unescape(value: str) -> str:
    return re.sub(r"\\(?:\n|(.))", r"\1", value) if "\\" in value else value
