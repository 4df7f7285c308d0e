"""Quick games of the engine against itself, with its verdict on every position."""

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
_FAIR_OPENING: Final = 220
_DETOURS: Final = 0.3
_DETOUR_CHOICES: Final = 16


@dataclass
class Record:
    """A verdict is the number of stones, the score, and the best cell, or 0 if the win is plain."""

    cells: list[int]
    line: list[list[int]] = field(default_factory=list)
    detours: list[list[int]] = field(default_factory=list)
    """Verdicts after a move not played, whose cell comes last. A search meets many poor moves."""


def play(rule: Rule, nodes: int, learned: Path, seed: str) -> Record:
    weights.folder, random = learned, Random(seed)
    position = Position(Rules(rule=rule), {}, Colour.BLACK)
    search = Search(position, TranspositionTable(15), fours_limit=12, exhaustive=False)
    record = Record(_play_opening(position, search, random))
    while (stones := len(record.cells)) < _LONGEST_GAME and not position.five(position.turn):
        cell = position.five(position.turn ^ 1)
        if not cell:
            score, cell = _verdict(position, search, nodes)
            record.line.append([stones, score, cell])
            if abs(score) < DECIDED and random.random() < _DETOURS:
                choices = sorted(position.legal_cells(), key=position.ordering_score)[
                    -_DETOUR_CHOICES:
                ]
                position.play(other := random.choice(choices))
                if other != cell and not position.five(position.turn ^ 1):
                    record.detours.append([stones, *_verdict(position, search, nodes), other])
                position.undo(other)
        if not cell or position.is_foul(position.turn, cell):
            break
        position.play(cell)
        record.cells.append(cell)
    return record


def _play_opening(position: Position, search: Search, random: Random) -> list[int]:
    """A few stones scattered around any point of the board, that look about even."""
    patience = _FAIR_OPENING
    while True:
        column, row, spread = random.uniform(1, 13), random.uniform(1, 13), random.uniform(1.2, 3)
        points = dict.fromkeys(
            Point(round(random.gauss(column, spread)), round(random.gauss(row, spread)))
            for _ in range(random.randint(2, 8))
        )
        cells = [cell_of(point) for point in points if Rules().on_board(point)]
        for cell in cells:
            position.play(cell)
        if cells and abs(search.static_eval()) < patience:
            return cells
        for cell in reversed(cells):
            position.undo(cell)
        patience += 1


def _verdict(position: Position, search: Search, nodes: int) -> tuple[int, int]:
    """Deepen until `nodes` are spent. The last depth may run well over, but not without end."""
    enough = position.nodes + nodes
    position.node_limit = enough + 7 * nodes
    verdict = 0, 0
    for depth in range(1, 40):
        latest = search.score_and_move(depth)
        if position.spent():
            break
        verdict = latest
        if abs(verdict[0]) > DECIDED or position.nodes > enough:
            break
    return verdict
