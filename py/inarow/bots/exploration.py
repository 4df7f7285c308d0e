"""Looks for a game of tic-tac-toe that a bot loses, by trying every line against it."""

import re
from dataclasses import dataclass, field, replace
from itertools import chain
from typing import Final, Self

from inarow.bots.exam import BATCH, Verdict
from inarow.bots.match import Played
from inarow.game import TIC_TAC_TOE, Game, Move

_SAMPLING: Final = 3
"""The number of the search that samples a bot which varies."""
_CHANCE_MODULES: Final = "(?:random|secrets|time|datetime)"
_USE_OF_CHANCE: Final = re.compile(rf"\b{_CHANCE_MODULES}(?:\.\w|\s+import\b|\s+as\b)")


def uses_chance(source: str) -> bool:
    """Whether a bot calls on chance or the clock. It may then vary too rarely to be seen to."""
    return bool(_USE_OF_CHANCE.search(source))


def _replies(game: Game) -> tuple[Game, ...]:
    return tuple(map(game.play, game.legal_points()))


def _openings() -> tuple[Game, ...]:
    """Return the positions of the bot's first move, as X and as O."""
    return Game(TIC_TAC_TOE), *_replies(Game(TIC_TAC_TOE))


def _repeated(game: Game) -> tuple[Game, ...]:
    """Return a position as often as to ask about it: 41 times if nine points are free, once if one.

    With more to choose from, a bot takes longer to show each of its answers.
    """
    return (game,) * ((len(game.legal_points()) ** 2 + 1) // 2)


@dataclass(frozen=True)
class Exploration:
    """A breadth-first search, so that the loss found is among the shortest.

    A bot that survives is loaded afresh and searched again, in another order. If it then moves
    differently, it varies. A third search then asks about each position many times, and follows
    every answer.
    """

    varies: bool = False
    """Whether the bot is known to vary, so that the lines tried are only a sample."""
    loads: int = 1
    """The number of this search. The bot is loaded afresh for each."""
    queue: tuple[Game, ...] = field(default_factory=_openings)
    lines: frozenset[tuple[Move, ...]] = frozenset()
    """Every line that this search has seen the bot play."""
    earlier: frozenset[tuple[Move, ...]] = frozenset()
    """The lines of the earlier searches."""
    positions: frozenset[object] = frozenset()
    """The positions that the third search has met. It asks about each by one line only."""
    loss: Played | None = None

    @property
    def wanted(self) -> tuple[Game, ...]:
        return () if self.loss else self.queue[:BATCH]

    @property
    def tried(self) -> int:
        return len(self.lines | self.earlier)

    @property
    def verdict(self) -> Verdict | None:
        if self.loss:
            return Verdict(False, self.loss.game)
        return None if self.queue else Verdict(True)

    def take(self, games: tuple[Game, ...]) -> Self:
        queue, positions = list(self.queue[len(games) :]), set(self.positions)
        answers = {game.moves: game for game in games if game.moves not in self.lines}
        for reply in chain.from_iterable(map(_replies, answers.values())):
            if reply.outcome:
                if reply.outcome.winner:
                    return replace(self, loss=Played(reply, reply.turn))
            elif self.loads < _SAMPLING:
                queue.append(reply)
            elif (position := frozenset(reply.stones.items())) not in positions:
                positions.add(position)
                queue += _repeated(reply)
        lines = self.lines.union(answers)
        later = replace(self, queue=tuple(queue), lines=lines, positions=frozenset(positions))
        return later if queue else later._next_search()

    def _next_search(self) -> Self:
        if self.loads == 1:
            return replace(
                self, loads=2, queue=_openings()[::-1], lines=frozenset(), earlier=self.lines
            )
        if self.loads == 2 and (self.varies or self.lines != self.earlier):
            queue = tuple(chain.from_iterable(map(_repeated, _openings())))
            return type(self)(True, _SAMPLING, queue, earlier=self.lines | self.earlier)
        return self
