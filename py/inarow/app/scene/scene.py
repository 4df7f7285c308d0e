"""What every screen shows: a board with drawings on it, a status line, and some buttons."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple

from inarow.app.scene.marks import Mark, MarkKind, outcome_marks
from inarow.game import Colour, Game, Point

_POINT_NAME = re.compile(r"\b[a-z][1-9][0-9]?\b", re.ASCII)


class Accepts(Enum):
    """Which of the points that a player chooses are passed on to the screen."""

    MOVES = auto()
    """Free points, and only while there is a stone to place. A foul is refused and explained."""
    FREE_POINTS = auto()
    """Any free point, even a foul."""
    ALL_POINTS = auto()


class Cell(NamedTuple):
    stone: Colour | None = None
    last: bool = False
    foul: bool = False
    fixed: bool = False
    label: str = ""
    """The text of its mark, for those who cannot see the drawing."""


@dataclass(frozen=True)
class Scene:
    game: Game
    status: str
    remark: str = ""
    to_place: Colour | None = None
    """The colour of the ghost stone. None when no move can be made."""
    accepts: Accepts = Accepts.MOVES
    marks: tuple[Mark, ...] = ()
    buttons: Mapping[str, bool] = field(default_factory=dict)
    """The buttons on show, and whether each is enabled."""
    busy: bool = False
    triumphant: bool = False
    editable: bool = False
    """Whether stones can be taken away."""
    threats: tuple[str, ...] = ()
    """The marked threats in words."""
    own_colour: Colour | None = None
    """The reader's colour, if they play only one."""
    has_board: bool = True
    panel_names_points: bool = False

    def cells(self) -> dict[Point, Cell]:
        """Return every cell that is not simply empty."""
        game = self.game
        last = None if self._numbered and game.rules.uses_stones else game.last_move
        plain = {
            colour: Cell(colour, fixed=not self.editable) for colour in set(game.stones.values())
        }
        shown = {point: plain[stone] for point, stone in game.stones.items()}
        if isinstance(last, Point):
            shown[last] = shown[last]._replace(last=True)
        if self.to_place is game.turn:
            shown |= dict.fromkeys(game.fouls(), Cell(foul=True))
        for mark in self.marks:
            if mark.text and mark.kind is not MarkKind.NUMBER:
                cell = shown.get(mark.points[0], Cell())
                shown[mark.points[0]] = cell._replace(label=f"{cell.label} {mark.text}".lstrip())
        return shown

    def drawing(self) -> tuple[Mark, ...]:
        tone = "faint" if self._numbered else ""
        ending = (mark._replace(tone=tone) for mark in outcome_marks(self.game))
        # The words name an area by its corners, but those are no points to look at.
        corners = {p for mark in self.marks if mark.kind is MarkKind.AREA for p in mark.points}
        named = (Mark(MarkKind.NAMED, (p,)) for p in self.named_points() if p not in corners)
        return (*named, *ending, *filter(self._hides_no_foul, self.marks))

    @property
    def shows_coordinates(self) -> bool:
        return self.panel_names_points or bool(self.named_points())

    def named_points(self) -> list[Point]:
        """Return the points that the status and the remark name."""
        names = dict.fromkeys(_POINT_NAME.findall(f"{self.status} {self.remark}"))
        return list(filter(self.game.rules.on_board, map(Point.parse, names)))

    def _hides_no_foul(self, mark: Mark) -> bool:
        is_symbol = mark.kind in (MarkKind.FOUR_ANSWER, MarkKind.THREE_ANSWER, MarkKind.FORK)
        return not (is_symbol and self.to_place and self.game.foul_at(mark.points[0]))

    @property
    def _numbered(self) -> bool:
        return any(mark.kind is MarkKind.NUMBER for mark in self.marks)
