"""The eight levels, which differ in search limits, noise, and the stones that they overlook."""

from dataclasses import dataclass
from random import Random
from typing import Final

from inarow.engine.analysis import SearchOptions
from inarow.engine.budget import COMPILED, Limits
from inarow.engine.cells import points_near_stones
from inarow.game import Game, Point
from inarow.game.points import DIRECTIONS, Direction

TOP_LEVEL: Final = 8
INTERPRETED_SECONDS: Final = 1.0
"""This caps a move's time in the uncompiled engine, which could otherwise take minutes."""

_OPENING_STONES: Final = 8
_OPENING_NOISE: Final = 40
# A solid row or column is this much harder to overlook than a diagonal or a line with a gap.
_PLAIN_LINE: Final = 0.4


@dataclass(frozen=True)
class Level:
    nodes: int
    depth: int
    fours: int
    noise: int
    overlooks: float = 0
    """This is the chance of missing the opponent's last stone, in a line that is hard to see."""


# Each should score 65 to 95% against the one below: see tools/benchmarks/ladder.py.
# The steps from 5 up to 8 are all near that limit, so 5 to 7 cannot be made much gentler.
LEVELS: Final = {
    1: Level(nodes=2_000, depth=1, fours=0, noise=4800, overlooks=0.95),
    2: Level(nodes=2_000, depth=1, fours=0, noise=2000, overlooks=0.48),
    3: Level(nodes=2_000, depth=1, fours=0, noise=1300, overlooks=0.23),
    4: Level(nodes=2_000, depth=1, fours=0, noise=800, overlooks=0.08),
    5: Level(nodes=2_000, depth=3, fours=4, noise=620, overlooks=0.04),
    6: Level(nodes=450, depth=60, fours=6, noise=220),
    7: Level(nodes=2_700, depth=60, fours=12, noise=30),
}


def limits(level: int, seconds: float) -> Limits:
    """Return a level's limits.

    Only the top level uses `seconds`. The others play the same on any device.
    """
    if level == TOP_LEVEL:
        return Limits(seconds=seconds)
    cap = None if COMPILED else INTERPRETED_SECONDS
    return Limits(seconds=cap, nodes=LEVELS[level].nodes, depth=LEVELS[level].depth)


def search_options(level: int, game: Game, random: Random) -> SearchOptions:
    seed = random.getrandbits(30)
    # Every level varies its first moves, so that the same trick does not win twice.
    variety = (
        _OPENING_NOISE if game.rules.is_five_in_a_row and len(game.stones) < _OPENING_STONES else 0
    )
    if level == TOP_LEVEL:
        return SearchOptions(seed=seed, noise=variety)
    settings = LEVELS[level]
    return SearchOptions(
        seed=seed,
        noise=max(settings.noise, variety),
        fours=settings.fours,
        overlooked=_overlooked(game, settings.overlooks, random),
        only=points_near_stones(game),
    )


def _overlooked(game: Game, chance: float, random: Random) -> Point | None:
    stone = game.last_move
    if not isinstance(stone, Point) or len(game.stones) < 3:
        return None
    direction = max(DIRECTIONS, key=lambda way: len(_companions(game, stone, way)))
    line = sorted([0, *_companions(game, stone, direction)])
    plain = 0 in direction and line[-1] - line[0] == len(line) - 1
    return stone if random.random() < chance * (_PLAIN_LINE if plain else 1) else None


def _companions(game: Game, stone: Point, direction: Direction) -> list[int]:
    """Return the steps from `stone` to nearby stones of its colour on a line, up to a block."""
    steps = []
    for side in ((1, 2, 3), (-1, -2, -3)):
        for count in side:
            colour = game.stones.get(stone.step(direction, count))
            if colour is game.turn:
                break
            if colour:
                steps.append(count)
    return steps
