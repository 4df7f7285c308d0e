"""A round robin, as a value that advances by one move at a time."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import combinations
from typing import Final, NamedTuple, Self

from inarow.bots.protocol import FATAL, BotAnswer, BotFault, FaultKind, Question
from inarow.game import Colour, Game, Rules
from inarow.game.standings import PairedGame

HOSTS: Final = 4
"""This many players stay loaded, while each later one visits them in turn.

A loaded bot costs memory and loading one costs time, so the order of play keeps both low.
"""


class Fixture(NamedTuple):
    black: str
    white: str
    present: frozenset[str]
    """The players that are worth keeping loaded during this game."""


@dataclass(frozen=True)
class Tournament:
    """A bot that hangs, crashes or does not load *retires*, and loses all of its games.

    Those that it has played are lost too, so that the order of play favours nobody.
    """

    fixtures: tuple[Fixture, ...]
    game: Game
    """The game under way."""
    played: tuple[PairedGame, ...] = ()
    faults: Mapping[int, BotFault] = field(default_factory=dict)
    """Each fault that ended a game, by the game's index in `played`."""
    retired: Mapping[str, BotFault] = field(default_factory=dict)

    @classmethod
    def of(cls, names: Sequence[str], rules: Rules, games_a_pair: int) -> Self:
        return cls(tuple(_fixtures(names, games_a_pair)), Game(rules))

    @property
    def progress(self) -> tuple[int, int]:
        return len(self.played), len(self.fixtures)

    @property
    def question(self) -> Question | None:
        if len(self.played) == len(self.fixtures):
            return None
        black, white, present = self.fixtures[len(self.played)]
        mover = black if self.game.turn is Colour.BLACK else white
        return Question(mover, (self.game,), keep=present.difference(self.retired))

    def take(self, answer: BotAnswer, *, loaded: bool) -> Self:
        if not (answer.fault and (question := self.question)):
            later = replace(self, game=answer.games[0])
            return later._end_game() if later.game.outcome else later
        later = replace(self, faults={**self.faults, len(self.played): answer.fault})
        if not loaded or answer.fault.kind in (FaultKind.TOO_SLOW, *FATAL):
            later = replace(later, retired={**self.retired, question.name: answer.fault})
            later = replace(later, played=tuple(map(later._with_retirements, self.played)))
        return later._end_game(answer.fault)

    def cause(self, index: int) -> tuple[str, BotFault] | None:
        """Return the player who forfeited this game and why, if exactly one did."""
        paired = self.played[index]
        if len(paired.forfeited) != 1:
            return None
        (name,) = map(paired.player, paired.forfeited)
        return name, self.retired.get(name) or self.faults[index]

    def _end_game(self, fault: BotFault | None = None) -> Self:
        """Record this game, and each next one that a retired player is in."""
        black, white, _ = self.fixtures[len(self.played)]
        forfeited = frozenset([self.game.turn] if fault else [])
        played = [*self.played, PairedGame(black, white, self.game, forfeited)]
        blank = self.game.rewind(0)
        for black, white, _ in self.fixtures[len(played) :]:
            if not self.retired.keys() & {black, white}:
                break
            played.append(self._with_retirements(PairedGame(black, white, blank)))
        return replace(self, game=blank, played=tuple(played))

    def _with_retirements(self, paired: PairedGame) -> PairedGame:
        retired = frozenset(colour for colour in Colour if paired.player(colour) in self.retired)
        return paired._replace(forfeited=retired) if retired else paired


def _fixtures(names: Sequence[str], games_a_pair: int) -> Iterator[Fixture]:
    for start in range(0, len(names), HOSTS):
        hosts, visitors = names[start : start + HOSTS], names[start + HOSTS :]
        visits = ((host, visitor) for visitor in visitors for host in hosts)
        for number, (one, other) in enumerate((*combinations(hosts, 2), *visits)):
            # With an odd number of games, the pairs take turns to give the extra Black.
            for game in range(number, number + games_a_pair):
                black, white = (other, one) if game % 2 else (one, other)
                yield Fixture(black, white, frozenset((*hosts, other)))
