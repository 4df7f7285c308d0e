"""Positions in which a bot has to find one of the right moves."""

from dataclasses import dataclass, replace
from typing import NamedTuple, Self

from inarow.game import Game, Point


class Case(NamedTuple):
    game: Game
    right: tuple[Point, ...]


@dataclass(frozen=True)
class Exam:
    cases: tuple[Case, ...]
    must_vary: bool = False
    """Whether the bot also has to make different moves in a position that comes again."""
    answered: tuple[Game, ...] = ()

    @property
    def mistake(self) -> tuple[Case, Game] | None:
        """The first case that the bot got wrong, and the game after its move."""
        pairs = zip(self.cases, self.answered, strict=False)
        return next(
            ((case, game) for case, game in pairs if game.last_move not in case.right), None
        )

    @property
    def wanted(self) -> tuple[Game, ...]:
        return () if self.mistake else tuple(case.game for case in self.cases[len(self.answered) :])

    @property
    def passed(self) -> bool:
        varies = len(set(self.answered)) > len({case.game for case in self.cases})
        return not (self.wanted or self.mistake) and (varies or not self.must_vary)

    def take(self, games: tuple[Game, ...]) -> Self:
        return replace(self, answered=self.answered + games)
