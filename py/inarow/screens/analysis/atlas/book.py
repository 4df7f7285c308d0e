"""The atlas is two built-in studies, which `python -m tools.atlas` writes.

They hold no words. A move's label is Black's chance after it, in percent, and moves are listed best
first. The comment on a position is the number of nodes that its search could use. Where two orders
of moves reach one position, only the first has the fifth moves.
"""

import json
from collections.abc import Mapping
from dataclasses import dataclass, replace
from enum import StrEnum, auto
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Final, NamedTuple

from inarow.app.documents.study import Study
from inarow.app.storage.formats import study as study_format
from inarow.game import Game, Move, Point, Rule, Rules
from inarow.game.fifths import best_declaration, twins
from inarow.game.named_openings import NAMED_OPENINGS, NamedOpening
from inarow.game.openings import DECLARABLE
from inarow.game.setup import EMPTY_BOARD
from inarow.game.tree import ROOT

FILE: Final = Path(__file__).with_name("atlas.json")
"""The site serves this as a download of its own."""
RENJU_ATLAS: Final = "renju"
SWAP2_ATLAS: Final = "swap2"
"""These are the ids of the two studies."""
RENJU: Final = Rules(rule=Rule.RENJU)
STANDARD: Final = Rules(rule=Rule.STANDARD)

EVEN: Final = 50
_LEVEL: Final = 2  # The computer, too, offers ten fifth moves only for a greater lead than this.
_AHEAD: Final = 60
_WINNING: Final = 85


class Assessment(StrEnum):
    BLACK_WINS = auto()
    BLACK_BETTER = auto()
    LEVEL = auto()
    WHITE_BETTER = auto()
    WHITE_WINS = auto()

    @classmethod
    def of(cls, black_chance: int) -> "Assessment":
        leader_chance = max(black_chance, 100 - black_chance)
        if leader_chance < _AHEAD:
            return cls.LEVEL
        if black_chance > EVEN:
            return cls.BLACK_WINS if leader_chance >= _WINNING else cls.BLACK_BETTER
        return cls.WHITE_WINS if leader_chance >= _WINNING else cls.WHITE_BETTER


class Fifths(NamedTuple):
    """The ten best fifth moves in a position, and what follows from them for the opening rules."""

    chances: Mapping[Point, int]
    """Black's chance after each move, in percent, best first."""
    nodes: int

    @property
    def best(self) -> int:
        return max(self.chances.values())

    @property
    def offers_ten(self) -> bool:
        """Whether Black should offer all ten in Taraguchi-10. If not, a swap gains most."""
        return min(self.chances.values()) > EVEN + _LEVEL

    @property
    def declaration(self) -> int:
        """The number for White to declare in Soosõrv-8."""
        return best_declaration(self._leads)

    @property
    def most_for_black(self) -> int:
        """In Soosõrv-8, Black is the better colour if at most this number is declared."""
        return sum(lead > 0 for lead in self._leads)

    @property
    def _leads(self) -> list[int]:
        return [chance - EVEN for chance in self.chances.values()][: max(DECLARABLE)]


@dataclass(frozen=True, eq=False)
class Atlas:
    renju: Study
    swap2: Study

    @classmethod
    def read(cls, data: bytes) -> "Atlas":
        stored = json.loads(data)
        return cls(study_format.read(stored[RENJU_ATLAS]), study_format.read(stored[SWAP2_ATLAS]))

    def write(self) -> bytes:
        stored = {each.id: study_format.write(each, None) for each in (self.renju, self.swap2)}
        return json.dumps(stored, indent=1).encode() + b"\n"

    @cached_property
    def openings(self) -> dict[NamedOpening, int]:
        """Black's chance in each opening, if both sides then play their best moves."""
        games = {opening: Game(RENJU, opening.moves()) for opening in NAMED_OPENINGS}
        return {opening: min(self.chances(game).values()) for opening, game in games.items()}

    @cached_property
    def starts(self) -> list[Game]:
        """The level starts for Swap2."""
        tree, games = self.swap2.tree, []
        line: list[Move] = []
        for node, number in tree.walk():
            line[number - 1 :] = [tree.move(node)]
            if tree.sizes[node] == 1:
                games.append(Game(STANDARD, line))
        return games

    @cached_property
    def renju_nodes(self) -> list[int]:
        """The different lengths of search, the shortest first."""
        return sorted(set(map(int, self.renju.tree.comments.values())))

    @property
    def swap2_nodes(self) -> int:
        return int(self.swap2.tree.comments[ROOT])

    def chances(self, game: Game) -> dict[Point, int]:
        """Return Black's chance after each fourth or fifth move that the atlas has here."""
        if not (here := position_in(self.renju, game)):
            return {}
        labels = {each.point: int(each.text) for each in here.annotations}
        return {move: labels[move] for move in here.next_moves if move in labels}

    @lru_cache(maxsize=1)  # noqa: B019 - every draw asks for it, and there is one atlas
    def fourths(self, game: Game) -> dict[Point, Fifths]:
        """Return the fifth moves that follow each of the position's fourth moves."""
        found = {point: self.fifths(game.play(point)) for point in self.chances(game)}
        return {point: fifths for point, fifths in found.items() if fifths}

    def fifths(self, game: Game) -> Fifths | None:
        here = position_in(self.renju, game)
        return Fifths(self.chances(game), int(here.comments[0])) if here and here.comments else None

    def fifth_played(self, game: Game) -> tuple[Fifths, Point] | None:
        """If the last move is a fifth move of the atlas, return it as the atlas has it."""
        if len(game.stones) != len(game.moves) or len(game.moves) != 5:
            return None
        before = game.rewind(4)
        if not (found := self.fifths(before)):
            return None
        (played,) = game.stones.keys() - before.stones.keys()
        return next(
            ((found, each) for each in twins(before, played) if each in found.chances), None
        )


def is_renju(game: Game) -> bool:
    """Whether the game has the rules and the empty start that the atlas's openings have."""
    return (game.rules, game.start) == (RENJU, EMPTY_BOARD)


def position_in(study: Study, game: Game) -> Study | None:
    """Return the study at the game's position, if it has that in any order or orientation."""
    if (game.rules, game.start) != (study.game.rules, study.game.start):
        return None
    there = replace(study, game=game)
    return there if there.occurrences else None
