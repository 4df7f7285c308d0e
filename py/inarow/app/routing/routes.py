"""The only list of the screens, and the routes by which one screen leads to another."""

from enum import StrEnum, auto
from typing import Final, NamedTuple, TypeAlias

from inarow.records.links.puzzles import Theme


class Place(StrEnum):
    """A screen. The value is the name of its folder, and its `place` in a link."""

    PLAY = auto()
    REVIEW = auto()
    LEARN = auto()
    LESSON = auto()
    PUZZLE = auto()
    PROGRESS = auto()
    ANALYSE = auto()
    EXPLORER = auto()
    VIEWER = auto()
    BOTS = auto()
    GAMES = auto()

    @property
    def tab(self) -> "Place":
        """The screen whose tab this one is under."""
        return _UNDER.get(self, self)

    @property
    def package(self) -> str:
        is_analysis = self in (Place.ANALYSE, *WAYS_INTO_ANALYSE)
        return "inarow.screens.analysis" if is_analysis else f"inarow.screens.{self}"


WAYS_INTO_ANALYSE: Final = (Place.REVIEW, Place.EXPLORER)
"""These have no screen of their own. A route to one has the id of a game, or of a collection."""
_UNDER: Final = {
    **dict.fromkeys((Place.LESSON, Place.PUZZLE, Place.PROGRESS), Place.LEARN),
    **dict.fromkeys((*WAYS_INTO_ANALYSE, Place.VIEWER), Place.ANALYSE),
}


class PuzzleSource(StrEnum):
    RATED = auto()
    DAILY = auto()
    MISTAKES = auto()
    TODAY = auto()


Series: TypeAlias = PuzzleSource | Theme
"""Where the next puzzle comes from."""


class Route(NamedTuple):
    """A screen, and what to open on it. With no document, the screen chooses one."""

    screen: Place
    document: str = ""
    """The id of a document or of a lesson. A puzzle, or a game in the viewer, goes by its link."""
    series: Series | None = None
    """Only a puzzle has one, and a study whose missed line has come back."""
    panel: str = ""
    """Only Analyse has panels. If this is empty, it chooses one."""
    collection: str = ""
    """The id of the collection that is open in its explorer."""

    @property
    def page(self) -> "Route":
        """The part that has an entry of its own in the history."""
        return Route(self.screen, self.document, self.series)


def parse_series(name: str) -> Series | None:
    every: tuple[Series, ...] = (*PuzzleSource, *Theme)
    return next((series for series in every if series == name), None)
