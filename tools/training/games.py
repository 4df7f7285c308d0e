"""Plays quick self-play games, and labels each position with the result of a search."""

import json
import time
from pathlib import Path
from random import Random
from typing import Final, NamedTuple

from inarow.engine import weights
from inarow.engine.board import Position
from inarow.engine.cells import cell_of
from inarow.engine.scores import DECIDED
from inarow.engine.search import Search
from inarow.engine.transpositions import TranspositionTable
from inarow.game import Colour, Point, Rule, Rules

# Each rule and each size of board is drawn with this weight.
_RULE_SHARES: Final = {Rule.FREESTYLE: 8, Rule.RENJU: 6, Rule.STANDARD: 4, Rule.CARO: 2}
_SIZE_SHARES: Final = {9: 1, 11: 1, 13: 1, 15: 20, 19: 1, 20: 1}

# A game is stopped at one of these numbers of stones. Most long games are drawn, and teach little.
_GAME_LENGTHS: Final = (50, 50, 70, 110)
_OPENING_MARGIN: Final = 220
_SIDE_POSITION_RATE: Final = 0.3
ROOT_MOVES: Final = 12
_ROOT_MOVE_WINDOW: Final = 400


class Label(NamedTuple):
    stones: int
    """The position is the game after this many moves."""
    side_move: int
    """If this is not 0, the position has this move too, which was not played.

    Such *side positions* are needed because a search meets far more poor moves than a game does.
    """
    score: int
    best: int
    """This is the best cell, or 0 if the threat counts decide the position without a search."""
    root_scores: list[tuple[int, int]]
    """These are the likeliest moves, each with its score from a shallower search."""


class SelfPlayGame(NamedTuple):
    rules: Rules
    cells: list[int]
    labels: list[Label]
    seconds: float = 0
    """The game took this much time of one core."""

    def to_json(self) -> str:
        rules = self.rules
        fields = {"rule": rules.rule, "size": rules.width, "cells": self.cells}
        fields |= {"labels": self.labels, "seconds": round(self.seconds, 4)}
        return json.dumps(fields, separators=(",", ":"))

    @classmethod
    def from_json(cls, text: str) -> "SelfPlayGame":
        fields = json.loads(text)
        rules = Rules(fields["size"], fields["size"], rule=Rule(fields["rule"]))
        labels = [Label(*label) for label in fields["labels"]]
        return cls(rules, fields["cells"], labels, fields["seconds"])


def use_weights(folder: Path) -> None:
    weights.folder = folder


def play(nodes: int, seed: str) -> SelfPlayGame:
    random, started = Random(seed), time.process_time()
    [rule] = random.choices(list(_RULE_SHARES), list(_RULE_SHARES.values()))
    [size] = random.choices(list(_SIZE_SHARES), list(_SIZE_SHARES.values()))
    position = Position(Rules(size, size, rule=rule), {}, Colour.BLACK)
    search = Search(position, TranspositionTable(15), fours_limit=12, exhaustive=False)
    game = SelfPlayGame(position.rules, play_opening(position, search, random), [])
    length = random.choice(_GAME_LENGTHS)
    while (stones := len(game.cells)) < length and not position.five(position.turn):
        cell = position.five(position.turn ^ 1)
        if not cell:
            label = Label(stones, 0, *_search_position(position, search, nodes))
            game.labels.append(label)
            cell = label.best
            others = [other for other, _ in label.root_scores if other != cell]
            if others and random.random() < _SIDE_POSITION_RATE:
                position.play(other := random.choice(others))
                if not position.five(position.turn ^ 1):
                    result = _search_position(position, search, nodes)
                    game.labels.append(Label(stones, other, *result))
                position.undo(other)
        if not cell or position.is_foul(position.turn, cell):
            break
        position.play(cell)
        game.cells.append(cell)
    return game._replace(seconds=time.process_time() - started)


def play_opening(position: Position, search: Search, random: Random) -> list[int]:
    """Play a few stones around a random point, retrying until the evaluation is about even."""
    rules, margin = position.rules, _OPENING_MARGIN
    while True:
        column, row = random.uniform(1, rules.width - 2), random.uniform(1, rules.height - 2)
        spread = random.uniform(1.2, 3)
        points = dict.fromkeys(
            Point(round(random.gauss(column, spread)), round(random.gauss(row, spread)))
            for _ in range(random.randint(2, 8))
        )
        cells = [cell_of(point) for point in points if rules.on_board(point)]
        for cell in cells:
            position.play(cell)
        if cells and abs(search.static_eval()) < margin:
            return cells
        for cell in reversed(cells):
            position.undo(cell)
        margin += 1


def _search_position(
    position: Position, search: Search, nodes: int
) -> tuple[int, int, list[tuple[int, int]]]:
    """Deepen until `nodes` are spent. The last depth may go on to five times that many."""
    enough = position.nodes + nodes
    position.node_limit = enough + 4 * nodes
    score = best = depth = 0
    while depth < 40 and abs(score) < DECIDED and position.nodes < enough:
        result = search.score_and_move(depth + 1)
        if position.spent():
            break
        (score, best), depth = result, depth + 1
    if not best or abs(score) > DECIDED:
        return score, best, []
    position.node_limit = position.nodes + 4 * nodes
    return score, best, _root_scores(position, search, max(1, depth // 2 - 1), score)


def _root_scores(
    position: Position, search: Search, depth: int, score: int
) -> list[tuple[int, int]]:
    cells = position.legal_cells()
    ranked = sorted(zip(search.policy_logits(cells), cells, strict=True), reverse=True)
    low, high, scores = score - _ROOT_MOVE_WINDOW, score + _ROOT_MOVE_WINDOW, []
    for _, cell in ranked[:ROOT_MOVES]:
        scores.append((cell, search.score(cell, depth, low, high)))
    return [] if position.spent() else scores
