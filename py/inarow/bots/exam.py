"""Positions in which a bot has to find one of the right moves."""

from dataclasses import dataclass, replace
from typing import Final, NamedTuple, Self

from inarow.bots.protocol import BotFault
from inarow.game import Game, Point

BATCH: Final = 200
"""A check asks about this many positions at a time."""


class Case(NamedTuple):
    game: Game
    right: tuple[Point, ...]


@dataclass(frozen=True)
class Verdict:
    """How a check ended. A failure with no game and no fault is that of a bot that never varies."""

    passed: bool
    game: Game | None = None
    """The game after a wrong move, a game that the bot lost, or the position of a fault."""
    right: tuple[Point, ...] = ()
    """After a wrong move, the moves that the goal allows."""
    fault: BotFault | None = None


@dataclass(frozen=True)
class Exam:
    cases: tuple[Case, ...]
    must_vary: bool = False
    """Whether the bot also has to make different moves on the empty board."""
    tried: int = 0
    mistake: Verdict | None = None
    openings: frozenset[Game] = frozenset()

    @property
    def loads(self) -> int:
        """The bot is loaded afresh whenever this changes."""
        return 1

    @property
    def wanted(self) -> tuple[Game, ...]:
        batch = () if self.mistake else self.cases[self.tried : self.tried + BATCH]
        return tuple(case.game for case in batch)

    @property
    def verdict(self) -> Verdict | None:
        if self.mistake or self.tried < len(self.cases):
            return self.mistake
        return Verdict(passed=len(self.openings) > 1 or not self.must_vary)

    def take(self, games: tuple[Game, ...]) -> Self:
        for number, game in enumerate(games, self.tried):
            if game.last_move not in (right := self.cases[number].right):
                return replace(self, tried=number + 1, mistake=Verdict(False, game, right))
        openings = self.openings.union(game for game in games if len(game.moves) == 1)
        return replace(self, tried=self.tried + len(games), openings=openings)
