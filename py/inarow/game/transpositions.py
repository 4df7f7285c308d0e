"""Finds a position in a tree however it was reached: in another order, rotated or mirrored.

There is no index to build or to keep up. A line can reach the position only if each of its moves
is one of the position's stones, so the search leaves all other branches at their first move.
"""

from collections.abc import Iterator
from typing import NamedTuple

from inarow.game.points import PASS, Move
from inarow.game.referee import Game
from inarow.game.symmetry import Symmetry, symmetries_of
from inarow.game.tree import ROOT, Tree, encode_move


class Occurrence(NamedTuple):
    path: tuple[int, ...]
    symmetry: Symmetry
    """It takes the position's points to those of the tree."""

    @property
    def node(self) -> int:
        return self.path[-1]


def occurrences(tree: Tree, game: Game) -> list[Occurrence]:
    """Return each node at which the tree has the game's position, those most like the game first.

    The tree has to begin from the game's starting position.
    """

    def difference(found: Occurrence) -> tuple[bool, bool, Symmetry, int]:
        ours = [found.symmetry.apply_to_move(game.rules, move) for move in game.moves]
        theirs = [tree.move(node) for node in found.path[1:]]
        return ours != theirs, ours[-1:] != theirs[-1:], found.symmetry, found.node

    ways = symmetries_of(game.rules, game.start.stones())
    found = (
        min(
            (Occurrence(path, way) for bit, way in enumerate(ways) if fits >> bit & 1),
            key=difference,
        )
        for path, fits in _search(tree, game, ways)
    )
    return sorted(found, key=difference)


def next_moves(tree: Tree, game: Game, found: list[Occurrence]) -> list[Move]:
    """Return each move that follows one of the occurrences, as it lies on the game's board."""
    moves = (
        each.symmetry.inverse.apply_to_move(game.rules, tree.move(child))
        for each in found
        for child in tree.children(each.node)
    )
    return list(dict.fromkeys(moves))


def _search(tree: Tree, game: Game, ways: list[Symmetry]) -> Iterator[tuple[tuple[int, ...], int]]:
    """Yield each path to the position, with a bit set for each of the `ways` in which it fits."""
    fitting: tuple[dict[int, int], dict[int, int]] = {}, {}
    for bit, way in enumerate(ways):
        for ply, move in enumerate(game.moves):
            code, side = encode_move(way.apply_to_move(game.rules, move)), fitting[ply % 2]
            side[code] = side.get(code, 0) | 1 << bit
    codes, sizes, passes = tree.codes, tree.sizes, game.moves.count(PASS)
    stack: list[tuple[tuple[int, ...], int]] = [((ROOT,), (1 << len(ways)) - 1)]
    while stack:
        path, fits = stack.pop()
        if (ply := len(path) - 1) == len(game.moves):
            if not passes or [tree.move(node) for node in path[1:]].count(PASS) == passes:
                yield path, fits
            continue
        side, child, end = fitting[ply % 2], path[-1] + 1, path[-1] + sizes[path[-1]]
        while child < end:
            if codes[child] in side and (still := fits & side[codes[child]]):
                stack.append(((*path, child), still))
            child += sizes[child]
