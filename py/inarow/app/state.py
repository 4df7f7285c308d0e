"""Everything that the page shows, as one immutable value."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Final

from inarow.app.score import Score
from inarow.app.table import Names, Pairing, Table
from inarow.game import TIC_TAC_TOE, Game, Point
from inarow.messages.opponent import Opponent
from inarow.words.notices import Offer, Topic

THINKING_TIMES: Final = (1, 3, 10, 30)


@dataclass(frozen=True)
class Settings:
    auto_next: bool = False
    """Start the next round by itself."""
    fouls_lose: bool = False
    """Let Black play a foul, and lose, instead of refusing it."""
    thinking_time: int = 1
    """Seconds a move at the top level."""


@dataclass(frozen=True)
class Notice:
    topic: Topic
    offer: Offer | None = None
    cause: str = ""


@dataclass(frozen=True)
class State:
    table: Table = field(default_factory=lambda: Table(0, Game(TIC_TAC_TOE), Opponent.LEVEL_1))
    shelf: tuple[Table, ...] = ()
    """Tables to go back to, the latest first."""
    last_id: int = 0
    own_names: Names = ("", "")
    scores: Mapping[Pairing, Score] = field(default_factory=dict)
    settings: Settings = field(default_factory=Settings)

    # The rest is of the moment, and is not saved.
    problem: Notice | None = field(default=None, compare=False)
    news: Notice | None = field(default=None, compare=False)
    refused_foul: Point | None = field(default=None, compare=False)

    @property
    def names(self) -> Names:
        return self.table.guests or self.own_names

    @property
    def score(self) -> Score:
        return self.scores.get(self.table.pairing, Score())

    @property
    def next_round_due(self) -> bool:
        """A finished game from a link is there to be looked at, so it stays."""
        return self.settings.auto_next and self.table.scored and bool(self.table.game.outcome)
