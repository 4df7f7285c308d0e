"""What a Gomocup manager has said through INFO: the rule, and limits on time and memory."""

from dataclasses import dataclass, field, fields
from typing import Final

from inarow.engine.budget import Limits
from inarow.game import Rule, Rules

_LATENCY = 0.012  # This many seconds are kept back for the pipe, and for a slice that runs over.
_HARD_LIMIT_SHARE = 1 / 8
_SOFT_LIMIT_SHARE = 1 / 40  # The depth that is under way at the soft limit still has to finish.
_PYTHON_BYTES = 24 << 20
_TABLE_BITS = range(10, 22)
_ENTRY_BYTES = 16

# The value of `INFO rule` is a sum of these flags.
_EXACT_FIVE_BIT = 1
_RENJU_BIT = 4
_CARO_BIT = 8


@dataclass
class MatchTerms:
    """The fields are the protocol's keys. Times are in milliseconds. Most take 0 as no limit."""

    timeout_turn: int = 5_000
    timeout_match: int | None = None
    time_left: int | None = None
    max_memory: int = 0
    max_depth: int = 0
    max_node: int = 0
    rule: int = 0
    show_detail: int = 0
    _time_left_is_new: bool = field(default=False, init=False)

    def note(self, key: str, value: int) -> None:
        """Set the field that one of `KEYS` names."""
        setattr(self, key, value)
        self._time_left_is_new |= key == "time_left"

    def start_game(self) -> None:
        """Forget the last game's clock. A `time_left` sent since the last search is this game's."""
        if not self._time_left_is_new:
            self.time_left = None

    def rules(self, width: int, height: int) -> Rules:
        return Rules(width, height, 5, self.game_rule)

    @property
    def game_rule(self) -> Rule:
        if self.rule & _RENJU_BIT or self.rule == 2:  # Yixin-Board sends 2 for Renju.
            return Rule.RENJU
        if self.rule & _CARO_BIT:
            return Rule.CARO if self.rule & _EXACT_FIVE_BIT else Rule.CARO_PLUS
        return Rule.STANDARD if self.rule & _EXACT_FIVE_BIT else Rule.FREESTYLE

    @property
    def table_bits(self) -> int:
        if self.max_memory <= 0:
            return 20
        room = (self.max_memory - _PYTHON_BYTES) // 2
        return max((b for b in _TABLE_BITS if _ENTRY_BYTES << b <= room), default=_TABLE_BITS[0])

    def limits(self, share: float = 1) -> Limits:
        """Return the search limits for `share` of one turn's time."""
        milliseconds: float = self.timeout_turn
        left = self.timeout_match if self.time_left is None else self.time_left
        soft = None
        if left is not None and self.timeout_match != 0:
            milliseconds = min(milliseconds, left * _HARD_LIMIT_SHARE)
            soft = share * left * _SOFT_LIMIT_SHARE / 1000
        seconds = share * milliseconds / 1000
        return Limits(
            seconds=max(0.002, seconds * 0.97 - min(_LATENCY, seconds / 5)),
            nodes=self.max_node if self.max_node > 0 else None,
            depth=self.max_depth if self.max_depth > 0 else None,
            soft_seconds=soft,
        )

    def charge(self, seconds: float) -> None:
        """Take `seconds` off the clock, in case the manager does not send `time_left` each move."""
        self._time_left_is_new = False
        if self.timeout_match:
            left = self.timeout_match if self.time_left is None else self.time_left
            self.time_left = left - round(seconds * 1000)


KEYS: Final = frozenset(term.name for term in fields(MatchTerms) if term.init)
