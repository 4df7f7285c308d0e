"""Plays quick self-play games, and labels each position with the result of a search."""

import json
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from typing import Final

from inarow.engine import weights
from inarow.engine.cells import cell_of
from inarow.engine.position import Position
from inarow.engine.scores import DECIDED
from inarow.engine.search import Search
from inarow.engine.table import TranspositionTable
from inarow.game import Colour, Point, Rule, Rules

_LONGEST_GAME: Final = 130
_OPENING_MARGIN: Final = 220
_SIDE_POSITION_RATE: Final = 0.3
_SIDE_POSITION_CHOICES: Final = 16


@dataclass
class SelfPlayGame:
    """A game's moves, and labels for its positions.

    A *label* is the number of stones, the score, and the best cell. The cell is 0 if the threat
    counts decide the position.
    """

    cells: list[int]
    main_line: list[list[int]] = field(default_factory=list)
    side_positions: list[list[int]] = field(default_factory=list)
    """These are labels of positions after a move that was not played, with that move's cell added.

    They are needed because a search meets far more poor moves than a game does.
    """

    def to_json(self) -> str:
        fields = {"cells": self.cells, "line": self.main_line, "detours": self.side_positions}
        return json.dumps(fields, separators=(",", ":"))

    @classmethod
    def from_json(cls, text: str) -> "SelfPlayGame":
        fields = json.loads(text)
        return cls(fields["cells"], fields["line"], fields["detours"])


def play(rule: Rule, nodes: int, learned: Path, seed: str) -> SelfPlayGame:
    weights.folder, random = learned, Random(seed)
    position = Position(Rules(rule=rule), {}, Colour.BLACK)
    search = Search(position, TranspositionTable(15), fours_limit=12, exhaustive=False)
    game = SelfPlayGame(_play_opening(position, search, random))
    while (stones := len(game.cells)) < _LONGEST_GAME and not position.five(position.turn):
        cell = position.five(position.turn ^ 1)
        if not cell:
            score, cell = _score_and_move(position, search, nodes)
            game.main_line.append([stones, score, cell])
            if abs(score) < DECIDED and random.random() < _SIDE_POSITION_RATE:
                ranked = sorted(position.legal_cells(), key=position.ordering_score)
                position.play(other := random.choice(ranked[-_SIDE_POSITION_CHOICES:]))
                if other != cell and not position.five(position.turn ^ 1):
                    result = _score_and_move(position, search, nodes)
                    game.side_positions.append([stones, *result, other])
                position.undo(other)
        if not cell or position.is_foul(position.turn, cell):
            break
        position.play(cell)
        game.cells.append(cell)
    return game


def _play_opening(position: Position, search: Search, random: Random) -> list[int]:
    """Play a few stones around a random point, retrying until the evaluation is about even."""
    margin = _OPENING_MARGIN
    while True:
        column, row, spread = random.uniform(1, 13), random.uniform(1, 13), random.uniform(1.2, 3)
        points = dict.fromkeys(
            Point(round(random.gauss(column, spread)), round(random.gauss(row, spread)))
            for _ in range(random.randint(2, 8))
        )
        cells = [cell_of(point) for point in points if Rules().on_board(point)]
        for cell in cells:
            position.play(cell)
        if cells and abs(search.static_eval()) < margin:
            return cells
        for cell in reversed(cells):
            position.undo(cell)
        margin += 1


def _score_and_move(position: Position, search: Search, nodes: int) -> tuple[int, int]:
    """Deepen until `nodes` are spent. The last depth may go on to eight times that many."""
    enough = position.nodes + nodes
    position.node_limit = enough + 7 * nodes
    result = 0, 0
    for depth in range(1, 40):
        latest = search.score_and_move(depth)
        if position.spent():
            break
        result = latest
        if abs(result[0]) > DECIDED or position.nodes > enough:
            break
    return result
