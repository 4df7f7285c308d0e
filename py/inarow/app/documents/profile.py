"""What is saved about the person and not about any one game or study."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Final

from inarow.app.documents.progress import Progress
from inarow.app.documents.score import Baseline, Pairing
from inarow.app.documents.seat import Names
from inarow.words.catalogue import LANGUAGES

CHOICES: Final[Mapping[str, Sequence[object]]] = {
    "thinking_time": (1, 3, 10, 30),
    "lines": range(1, 6),
    "search_minutes": (0, 2, 10),
    "confirm_taps": ("small", "always", "never"),
    "language": ("", *LANGUAGES),
}
"""The values that each setting may have, unless it is simply on or off."""


@dataclass(frozen=True)
class Settings:
    auto_next: bool = False
    """Whether the next round starts by itself."""
    fouls_lose: bool = False
    """Whether Black may play a foul, and lose. Otherwise a foul is refused."""
    thinking_time: int = 1
    """The seconds that the top level spends on a move."""
    coach_asks: bool = False
    """Whether the coach asks "Are you sure?" before a plain blunder, against levels 1 to 4."""
    show_threats: bool = False
    show_results: bool = False
    """Whether each free cell of a small board says win, draw or loss."""
    numbers: bool = False
    """Whether the stones have move numbers in Analyse."""
    lines: int = 3
    """How many best lines the live analysis gives."""
    search_minutes: int = 0
    """How long it searches one position. If this is 0, it goes on until it is stopped."""
    confirm_taps: str = "small"
    """On which boards a touch only aims, and a second touch plays."""
    sound: bool = True
    animals_speak: bool = True
    shortcuts: bool = True
    """Whether single keys such as `?` do anything."""
    language: str = ""
    """If it is empty, the page follows the browser."""


@dataclass(frozen=True)
class Profile:
    settings: Settings = field(default_factory=Settings)
    names: Names = ("", "")
    """The names that a new game starts with, by seat."""
    solved: frozenset[str] = frozenset()
    """The ids of the solved puzzles."""
    lessons: frozenset[str] = frozenset()
    """The ids of the finished lessons."""
    progress: Progress = field(default_factory=Progress)
    bot_steps: frozenset[str] = frozenset()
    """The steps of writing a bot that have been passed."""
    baselines: Mapping[Pairing, Baseline] = field(default_factory=dict)
    open_games: tuple[str, ...] = ()
    """The ids of the games to return to, the latest first."""
    last_study: str = ""
    last_puzzle: str = ""
    migrated: str = ""
    """A checksum of the version 1 save that has been taken in."""
    chosen: Mapping[str, int] = field(default_factory=dict)
    """How many times each of the `choices` has been changed. One that is missing never was."""

    @property
    def choices(self) -> dict[str, Any]:
        """The settings and the two names."""
        return {**vars(self.settings), "home": self.names[0], "away": self.names[1]}

    @property
    def achievements(self) -> tuple[object, ...]:
        """All that the player has done in Learn and in Bots."""
        progress = self.progress
        tries = progress.first_tries, progress.mistakes, progress.dailies
        return self.solved, self.lessons, self.bot_steps, *tries

    def changed(self, **changes: Any) -> "Profile":
        """Return the profile with these fields replaced, and each change of a choice counted."""
        profile, before = replace(self, **changes), self.choices
        names = (name for name, value in profile.choices.items() if value != before[name])
        counts = {name: self.chosen.get(name, 0) + 1 for name in names}
        return replace(profile, chosen={**self.chosen, **counts})

    def merged(self, other: "Profile") -> "Profile":
        """Return the profile with the progress of both, and the later reset of each score.

        A choice is taken from `other` only if it has been changed more often there.
        """
        later = {name: n for name, n in other.chosen.items() if n > self.chosen.get(name, 0)}
        choices = self.choices | {name: other.choices[name] for name in later}
        names = choices.pop("home"), choices.pop("away")
        baselines = [*self.baselines.items(), *other.baselines.items()]
        baselines.sort(key=lambda pair: (pair[1].since, sum(pair[1].score), pair[1].score))
        return replace(
            self,
            settings=Settings(**choices),
            names=names,
            chosen={**self.chosen, **later},
            solved=self.solved | other.solved,
            lessons=self.lessons | other.lessons,
            progress=self.progress.merged(other.progress),
            bot_steps=self.bot_steps | other.bot_steps,
            baselines={**self.baselines, **dict(baselines)},
        )
