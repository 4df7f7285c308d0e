"""Limits on time, nodes and depth, and the slices that long work is divided into.

A busy worker receives no messages, so long work is a generator that yields after each slice. A
compiled search cannot yield: it unwinds when the slice is spent, and the next call resumes from the
transposition table. Slices are counted in nodes, so that results repeat.

Plain Python counts no nodes, and is slow in the browser. So a loop over a board's points or a
game's moves yields after each of them. That costs little, and changes no result.
"""

import time
from collections.abc import Callable, Generator, Iterable
from dataclasses import dataclass
from typing import Final, TypeAlias, TypeVar

from inarow.engine import board
from inarow.engine.board import Position

COMPILED: Final = not board.__file__.endswith((".py", ".pyc"))
SLICE: Final = 30_000 if COMPILED else 100
_SHORTEST_SLICE: Final = 200 if COMPILED else 50
_MOST_STEPS: Final = 100  # Work yields after this many steps, even if they took few nodes.

_Item = TypeVar("_Item")
_Result = TypeVar("_Result")
Work: TypeAlias = Generator[None, None, _Result]


@dataclass(frozen=True)
class Limits:
    """Work ends at the first limit that it reaches."""

    seconds: float | None = None
    nodes: int | None = None
    depth: int | None = None
    slice: int = SLICE
    soft_seconds: float | None = None
    """The soft time limit: a search whose best move is stable begins no new depth after it."""


class SpentError(Exception):
    """The budget has run out."""


class Budget:
    """The time and nodes that all parts of one task share. The clock starts on creation."""

    def __init__(self, limits: Limits, clock: Callable[[], float] = time.perf_counter) -> None:
        self.limits = limits
        self.nodes = 0
        self._clock = clock
        self._started = clock()
        self._stopped = False
        self._steps = 0
        self._slice_left = self._next_slice()

    @property
    def elapsed(self) -> float:
        return self._clock() - self._started

    def is_past_soft_limit(self, instability: float) -> bool:
        """Whether to begin no further depth. Each unit of `instability` adds the limit again."""
        soft = self.limits.soft_seconds
        return soft is not None and self.elapsed > soft * (1 + instability)

    def stop(self) -> None:
        """End the work at its next step, with the best result found so far."""
        self._stopped = True

    def run(self, position: Position, search: Callable[[], _Result]) -> Work[_Result]:
        """Call `search` until it finishes within a slice. Raises SpentError."""
        while True:
            self._check()
            before = position.nodes
            limit = position.node_limit = before + self._slice_left
            result = search()
            yield from self._count(position.nodes - before)
            if position.nodes < limit:
                return result

    def charge(self, nodes: int) -> Work[None]:
        """Count other work as this many nodes. Raises SpentError."""
        self._check()
        yield from self._count(nodes)

    def _check(self) -> None:
        if self._stopped or self._slice_left <= 0:
            raise SpentError

    def _count(self, nodes: int) -> Work[None]:
        self.nodes += nodes
        self._slice_left -= nodes
        self._steps += 1
        if self._slice_left <= 0:
            yield
            self._slice_left = self._next_slice()
        elif self._steps % _MOST_STEPS == 0:
            yield

    def _next_slice(self) -> int:
        nodes, limits = self.limits.slice, self.limits
        if limits.seconds is not None:
            elapsed = self.elapsed
            if elapsed >= limits.seconds:
                return 0
            # Take half of the nodes that should fit, in case the machine has become slower.
            fitting = int(self.nodes * (limits.seconds - elapsed) / max(elapsed, 1e-3) / 2)
            nodes = min(nodes, max(_SHORTEST_SLICE, fitting))
        return nodes if limits.nodes is None else min(nodes, limits.nodes - self.nodes)


def map_in_slices(
    function: Callable[[_Item], _Result], items: Iterable[_Item]
) -> Work[tuple[_Result, ...]]:
    """Return the function's result for each item, and yield after each."""
    results = []
    for item in items:
        results.append(function(item))
        yield
    return tuple(results)


def finish(work: Work[_Result], between_slices: Callable[[], None] = lambda: None) -> _Result:
    """Run `work` to its end and return its result."""
    while True:
        try:
            next(work)
        except StopIteration as end:
            result: _Result = end.value
            return result
        between_slices()
