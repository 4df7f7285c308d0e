"""A forced win, in a form that the referee alone can check."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

from inarow.game import Point


@dataclass(frozen=True, eq=False)
class Proof:
    """The attacker plays `move`. If that is not a five, every reply loses in one of two ways.

    A reply in `replies` loses to the proof given there. Any other, a pass included, loses to the
    `threat`: the attacker plays those fours in order, and a five as soon as there is one.
    Proofs share their branches, so the whole is small even where the tree would be large.
    """

    move: Point
    replies: Mapping[Point, "Proof"] = field(default_factory=dict)
    threat: tuple[Point, ...] = ()
    foul: Point | None = None
    """This is the only point that would stop the five, if it is a foul for Black."""

    @cached_property
    def plies(self) -> int:
        """The win takes at most this many plies, up to and including the five."""
        if not (self.replies or self.foul):
            return 1
        answered = max((proof.plies for proof in self.replies.values()), default=0)
        return 2 + max(answered, 2 * len(self.threat) + 1)

    @cached_property
    def only_fours(self) -> bool:
        return not self.threat and all(proof.only_fours for proof in self.replies.values())

    def line(self) -> list[Point]:
        """Return the win against the longest defence, up to the five or the foul that ends it."""
        if not self.replies:
            return [self.move, self.foul] if self.foul else [self.move]
        reply = max(self.replies, key=lambda point: self.replies[point].plies)
        return [self.move, reply, *self.replies[reply].line()]
