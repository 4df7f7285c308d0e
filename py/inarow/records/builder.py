"""Builds a record for any of the readers, and checks each move as it comes."""

import re
import sys
from collections.abc import Iterable, Iterator
from contextlib import suppress
from datetime import date
from functools import lru_cache
from typing import Final, TypeAlias

from inarow.game import (
    PASS,
    Illegal,
    IllegalMoveError,
    Move,
    Point,
    Rule,
    Rules,
    RulesError,
    Setup,
    SetupError,
)
from inarow.game.actions import Decision
from inarow.game.annotations import Annotation
from inarow.game.openings import Opening
from inarow.game.setup import EMPTY_BOARD
from inarow.game.tree import TreeBuilder
from inarow.messages.record import Record, RecordDoubt, RecordError, RecordFault, Winner
from inarow.records.caveats import Caveats
from inarow.records.limits import MAX_DEPTH, MAX_MOVES
from inarow.records.names import one_line, tidy_name

Size: TypeAlias = tuple[int, int] | None
"""The width and height that the user has chosen, if any."""
Reader: TypeAlias = Iterator[Record | float]
"""Yields each game, and now and then how much of the file has been read, from 0 to 1."""

USUAL_SIZES: Final = (15, 19, 20, 22)
RESULTS: Final = {"1-0": Winner.BLACK, "0-1": Winner.WHITE, "1/2-1/2": Winner.NEITHER}

_DAMAGE: Final = (RecordFault.CUT_SHORT, RecordFault.MALFORMED)
"""After one of these, there is no telling how much of the file is lost."""
_RULES: Final = {
    **{rule.value: rule for rule in Rule},
    **dict.fromkeys(
        ("rif", "sakata", "yamaguchi", "soosyrv", "soosorv", "taraguchi", "2", "4"), Rule.RENJU
    ),
    "0": Rule.FREESTYLE,
    "1": Rule.STANDARD,
    "8": Rule.CARO_PLUS,
    "9": Rule.CARO,
}
# In Chinese, 五子连珠 is any game of five in a row.
_RENJU: Final = re.compile("(?<!五子)[连連]珠|렌주룰?|рэндзю|рендзю", re.IGNORECASE)
_CARO: Final = re.compile(r"\b(?:karo|каро|カロ|카로)\b", re.IGNORECASE)


class RecordBuilder:
    """The builder drops a move that is off the board or taken, and all that follows from it.

    Wins and fouls depend on the rule, which may yet be changed, so those are judged later.
    """

    def __init__(self, rules: Rules, start: Setup = EMPTY_BOARD) -> None:
        """Raises RecordError if no game could go on from `start`."""
        try:
            start.check(rules)
        except SetupError as error:
            raise RecordError(RecordFault.REFUSED, refusal=error) from None
        self.rules, self.start, self.event = rules, start, ""
        self.caveats = Caveats()
        self.problem: RecordError | None = None
        self.opening = Opening.FREE
        self.decisions: tuple[Decision, ...] = ()
        self._tree_builder = TreeBuilder()
        self._line: list[Move] = []
        self._points = _points_of(rules)
        self._taken: set[Move] = {*start.black, *start.white}

    def add(self, number: int, move: Move) -> None:
        """Move `number`, counted from 1, follows the latest move with the number before."""
        if len(self._line) != number - 1 and not self.go_back(number):
            return
        if number > MAX_DEPTH:
            raise RecordError(RecordFault.TOO_DEEP)
        if move is not PASS:
            if move not in self._points:
                self._refuse(Illegal.OFF_BOARD, number, move)
                return
            if move in self._taken:
                self._refuse(Illegal.TAKEN, number, move)
                return
            self._taken.add(move)
        self._line.append(move)
        if self._tree_builder.add(number, move) > MAX_MOVES:
            raise RecordError(RecordFault.TOO_MANY_MOVES)

    def go_back(self, number: int) -> bool:
        """Go back to just before move `number`. Returns whether the line gets that far."""
        self._taken.difference_update(self._line[number - 1 :])
        del self._line[number - 1 :]
        return len(self._line) == number - 1

    def add_line(self, moves: Iterable[Move]) -> None:
        """Add a game with no variations. `moves` may raise, to say what is wrong."""
        try:
            for number, move in enumerate(moves, 1):
                self.add(number, move)
                if self.problem:
                    return
        except RecordError as error:
            self.note(error)

    def comment(self, number: int, text: str) -> None:
        if number <= len(self._line) and (text := text.strip()):
            self._tree_builder.comment(number, text)

    def annotate(self, number: int, annotation: Annotation) -> None:
        if annotation.point not in self._points:
            self.caveats.add(RecordDoubt.SKIPPED, annotation.text or annotation.shape)
        elif number <= len(self._line):
            self._tree_builder.annotate(number, annotation)

    def note(self, problem: RecordError) -> None:
        """Note a fault that follows the latest move. One that only ends a variation is a caveat."""
        in_variation = len(self._line) < len(self._tree_builder)
        if in_variation and problem.fault not in _DAMAGE:
            self.caveats.end_variation(self._line, problem)
        elif self.problem:
            self.caveats.add(RecordDoubt.MORE_FAULTS)
        else:
            self.problem = problem

    def record(
        self, names: Iterable[str] = ("", ""), day: str = "", winner: Winner = Winner.UNKNOWN
    ) -> Record:
        """Return the record. Its rule is marked as assumed, since few formats state one."""
        black, white = map(self._name, names)
        if not (iso_date := _iso_date(day)) and re.search("[0-9]", day):
            self.caveats.add(RecordDoubt.SKIPPED, day)
        return Record(
            self.rules,
            self._tree_builder.tree(),
            self.start,
            (black, white),
            sys.intern(iso_date),
            winner,
            event=sys.intern(one_line(self.event)),
            rule_assumed=True,
            problem=self.problem,
            caveats=self.caveats.all(),
            opening=self.opening,
            decisions=self.decisions,
        )

    def _name(self, given: str) -> str:
        whole = one_line(given[:200])
        if (name := tidy_name(whole)) != whole:
            self.caveats.add(RecordDoubt.LONG_NAME, whole)
        return sys.intern(name)  # A database has each name, event and date many times over.

    def _refuse(self, reason: Illegal, number: int, move: Point) -> None:
        if min(move) < 0 or move.column > 25:  # It has no name.
            self.note(
                RecordError(RecordFault.NOT_A_MOVE, number, f"{move.column + 1},{move.row + 1}")
            )
        else:
            self.note(
                RecordError(RecordFault.REFUSED, refusal=IllegalMoveError(reason, number, move))
            )


def board(width: int, height: int, rule: Rule = Rule.FREESTYLE) -> Rules:
    """Five in a row; or on a board too small for that, as many as fit."""
    in_a_row = min(5, max(width, height))
    try:
        return Rules(width, height, in_a_row, rule if in_a_row == 5 else Rule.FREESTYLE)
    except RulesError:
        raise RecordError(RecordFault.BAD_SIZE, text=f"{width}×{height}") from None


def rule_named(text: str) -> Rule | None:
    """Return the rule that the text names, or gives as the Gomocup protocol's bits."""
    lower = with_english_rules(text).lower().replace("caro 5+", "caro-plus")
    words = re.findall("caro-plus|[a-z]+", lower) or [text.strip()]
    return next((_RULES[word] for word in words if word in _RULES), None)


def with_english_rules(text: str) -> str:
    """Return the text with `renju` and `caro` in place of their names in other languages."""
    return _CARO.sub("caro", _RENJU.sub(" renju ", text))


def size_for(reach: Iterable[int]) -> int:
    """The smallest usual board with room for these columns and rows, which count from 0."""
    furthest = max((index for index in reach if index < USUAL_SIZES[-1]), default=0)
    return next(size for size in USUAL_SIZES if size > furthest)


def from_top(rules: Rules, column: int, row: int) -> Point:
    """Most formats count rows from the top."""
    return Point(column, rules.height - 1 - row)


@lru_cache(maxsize=8)
def _points_of(rules: Rules) -> frozenset[Point]:
    return frozenset(rules.points())


def _iso_date(text: str) -> str:
    """Return the date as year-month-day. A record may give only the year, or year and month."""
    if found := re.match(r"\s*([0-9]{4})(?:\D([0-9]{1,2})(?:\D([0-9]{1,2}))?)?(?![0-9])", text):
        parts = [int(part) for part in found.groups() if part]
        with suppress(ValueError):
            whole = date(*[*parts, 1, 1][:3]).isoformat()
            return "-".join(whole.split("-")[: len(parts)])
    return ""
