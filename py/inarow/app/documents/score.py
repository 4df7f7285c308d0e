"""Scores. They are never stored: each is a count over the summaries of the kept games."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple, TypeAlias

from inarow.app.documents.copies import COPY, original_id
from inarow.app.documents.match import Round
from inarow.game import Rules
from inarow.messages.opponent import Opponent

Pairing: TypeAlias = tuple[Rules, Opponent]


class SeatResult(StrEnum):
    HOME = "home"
    AWAY = "away"
    DRAW = "draw"


class Score(NamedTuple):
    home: int = 0
    away: int = 0
    draws: int = 0

    @classmethod
    def of(cls, results: Iterable[SeatResult | None]) -> "Score":
        counts = Counter(results)
        return cls(*(counts[result] for result in SeatResult))


class Baseline(NamedTuple):
    """Where a pairing's score starts from."""

    score: Score = Score()
    """The difference between a score that an earlier release stored and its kept games."""
    since: float = 0
    """The time of the last reset. Only games that ended after it are counted."""


class Summary(NamedTuple):
    """As much of a kept game as the scores and the order of the list need."""

    begun: float
    pairing: Pairing
    result: SeatResult | None
    """None unless the game is finished and counts."""
    ended: float
    helped: bool = False
    """Whether the player took a hint, took back a move, or was warned by the coach."""
    waiting: bool = False
    """Whether it is a game by link in which the player has to move, send, or see the end."""
    round: Round | None = None
    live: bool = False
    """Whether it is a live game that is not over, or whose end a player may not know of."""


@dataclass(frozen=True, eq=False)
class Summaries:
    """There may be many thousands, so those in storage are parsed only when they are needed."""

    stored: Callable[[Pairing | None], Mapping[str, Summary]] = lambda _: {}
    """Gives the stored summaries of at least one pairing by id, or of all if that is None."""
    changed: Mapping[str, Summary | None] = field(default_factory=dict)
    """The summaries of the games that this tab has since changed, or None for one not kept."""
    stored_waiting: Callable[[], Mapping[str, Summary]] = dict
    """Gives the stored summaries of at least the games that wait for the player."""
    stored_copies: Callable[[], Mapping[str, Summary]] = dict
    """Gives the stored summaries of at least the copies and their originals."""
    stored_live: Callable[[], Mapping[str, Summary]] = dict
    """Gives the stored summaries of at least the games that are `live`."""
    unreadable: int = 0
    """How many games could not be read when they were restored. They are stored all the same."""

    @cached_property
    def by_id(self) -> Mapping[str, Summary]:
        return self._of(None)

    @cached_property
    def latest_first(self) -> list[str]:
        return sorted(self.by_id, key=lambda game: (-self.by_id[game].begun, game))

    @cached_property
    def waiting(self) -> frozenset[str]:
        """The ids of the games that wait for the player."""
        both = {**self.stored_waiting(), **self.changed}
        return frozenset(game for game, summary in both.items() if summary and summary.waiting)

    @cached_property
    def live(self) -> frozenset[str]:
        """The ids of the games that need the relays."""
        both = {**self.stored_live(), **self.changed}
        return frozenset(game for game, summary in both.items() if summary and summary.live)

    @cached_property
    def waiting_first(self) -> list[str]:
        return sorted(self.latest_first, key=lambda game: game not in self.waiting)

    @cached_property
    def counted(self) -> Mapping[Pairing, list[Summary]]:
        """The games that count, by pairing."""
        groups = defaultdict(list)
        for summary in self.by_id.values():
            if summary.result:
                groups[summary.pairing].append(summary)
        return dict(groups)

    @cached_property
    def wins(self) -> frozenset[tuple[Pairing, bool]]:
        """Each pairing in which the home seat has a win that counts, and whether that had help."""
        return frozenset(
            (pairing, helped)
            for pairing, games in self.counted.items()
            for helped in {game.helped for game in games if game.result is SeatResult.HOME}
        )

    @cached_property
    def copied(self) -> frozenset[str]:
        """The ids of the games that have a copy."""
        both = {**self.stored_copies(), **self.changed}
        return frozenset(original_id(game) for game in both if both[game] and COPY in game)

    @cached_property
    def uncounted_copies(self) -> frozenset[str]:
        """The ids of the games that do not count, because another version of them ended first."""
        both = {**self.stored_copies(), **self.changed}
        versions = defaultdict(list)
        for game, summary in both.items():
            if summary and summary.result and original_id(game) in self.copied:
                versions[original_id(game)].append((summary.ended, summary.result, game))
        return frozenset(game for each in versions.values() for *_, game in sorted(each)[1:])

    def score(self, pairing: Pairing, baseline: Baseline) -> Score:
        """A live match has a score of its own, and is left out of that of all friends."""
        games = (game for game in self._of(pairing).values() if game.pairing == pairing)
        if pairing[1] is Opponent.DISTANT:
            games = (game for game in games if not game.round)
        counts = Score.of(game.result for game in games if game.ended > baseline.since)
        return Score(*(max(0, sum(pair)) for pair in zip(counts, baseline.score, strict=True)))

    def of_match(self, pairing: Pairing, match: str) -> dict[int, SeatResult]:
        """Return the results that count in a match, by the number of their round."""
        return {
            game.round.number: game.result
            for game in self._of(pairing).values()
            if game.result and game.round and game.round.match == match
        }

    def with_entry(self, game_id: str, summary: Summary | None) -> "Summaries":
        if game_id in self.changed and self.changed[game_id] == summary:
            return self
        return replace(self, changed={**self.changed, game_id: summary})

    def _of(self, pairing: Pairing | None) -> dict[str, Summary]:
        both = {**self.stored(pairing), **self.changed}
        found = {game_id: summary for game_id, summary in both.items() if summary}
        for game_id in self.uncounted_copies & found.keys():
            found[game_id] = found[game_id]._replace(result=None)
        return found
