"""Looks for a game of tic-tac-toe that a bot loses, by trying every line against it."""

import re
from dataclasses import dataclass, field, replace
from typing import Final, Self

from inarow.bots.match import Played
from inarow.game import TIC_TAC_TOE, Game, Move

_BATCH: Final = 60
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


@dataclass(frozen=True)
class Exploration:
    """A breadth-first search, so that the loss found is among the shortest.

    A bot that survives is loaded afresh and searched again, in another order. If it then moves
    differently, it varies, and the lines tried are only a sample.
    """

    queue: tuple[Game, ...] = field(default_factory=_openings)
    lines: frozenset[tuple[Move, ...]] = frozenset()
    """Every line that this search has seen the bot play."""
    earlier: frozenset[tuple[Move, ...]] = frozenset()
    """In the second search, the lines of the first."""
    loss: Played | None = None

    @property
    def wanted(self) -> tuple[Game, ...]:
        return () if self.loss else self.queue[:_BATCH]

    @property
    def tried(self) -> int:
        return len(self.lines | self.earlier)

    @property
    def varies(self) -> bool:
        return self.lines != self.earlier

    def take(self, games: tuple[Game, ...]) -> Self:
        queue = self.queue[len(games) :]
        for game in games:
            for reply in _replies(game):
                if reply.outcome and reply.outcome.winner:
                    return replace(self, loss=Played(reply, reply.turn))
                queue += () if reply.outcome else (reply,)
        lines = self.lines.union(game.moves for game in games)
        if queue or self.earlier:
            return replace(self, queue=queue, lines=lines)
        return replace(self, queue=_openings()[::-1], lines=frozenset(), earlier=lines)
