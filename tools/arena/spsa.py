"""Tunes the search's parameters together, by SPSA, and prints them. It resumes from its log.

Each pair of games moves every parameter up or down at random for one player, and the other way for
its opponent. The parameters then take a small step towards the winner's.
"""

import os
from argparse import ArgumentParser
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from math import floor
from multiprocessing import Pool
from pathlib import Path
from random import Random
from typing import Final, TypeAlias

from inarow.bots.match import score_for
from inarow.engine.analysis import SearchOptions, analyse
from inarow.engine.board import Position
from inarow.engine.budget import Budget, Limits, finish
from inarow.engine.cells import point_of
from inarow.engine.parameters import Parameters
from inarow.engine.search import Search
from inarow.engine.transpositions import TranspositionTable
from inarow.game import Colour, Game, Rule, Rules
from tools import CACHE
from tools.log import Log
from tools.training.games import play_opening

Values: TypeAlias = Mapping[str, float]
Contest: TypeAlias = Callable[[Values, Values, Random], float]
"""A contest returns the score of the first values against the second, from 0 to 1."""

# Each parameter is moved by this much, which should be worth a few Elo.
PERTURBATIONS: Final = {
    "aspiration_window": 25,
    "futility_base": 45,
    "futility_by_depth": 9,
    "futility_trust": 14,
    "cutoff_trust": 10,
    "moves_base": 10,
    "moves_by_depth": 22,
    "moves_by_square": 10,
    "gap_base": 20,
    "gap_by_depth": 36,
    "reduction_by_count": 40,
    "reduction_by_gap": 22,
    "reduction_in_pv": 32,
    "reduction_of_block": 28,
    "reduction_of_delay": 36,
    "reduction_at_root": 10,
    "counter_move_bonus": 18,
    "follow_up_bonus": 14,
    "history_reward": 28,
    "history_penalty": 48,
    "history_rate": 20,
    "correction_weight": 7,
    "correction_rate": 14,
}
# After a pair, a parameter steps by this share of its perturbation for each point of score above a
# half. The rate falls to 0 in the course of a run.
_RATE: Final = 0.05
_PAIRS_A_BATCH: Final = 20

_RULES: Final = (Rule.FREESTYLE, Rule.FREESTYLE, Rule.RENJU, Rule.STANDARD)
_LEVEL_OPENING: Final = 170
_LONGEST_GAME: Final = 90
# A game is won once so many searches in a row give the same side this lead.
_WINNING_LEAD: Final = 1100
_AGREEING: Final = 3


def play_pair(nodes: int, first: Values, second: Values, random: Random) -> float:
    opening = _level_opening(nodes, random)
    one, other = (
        SearchOptions(seed=random.getrandbits(30), parameters=_rounded(values, random))
        for values in (first, second)
    )
    scores = (
        score_for(colour, _winner(opening, {colour: one, colour.other: other}, nodes))
        for colour in Colour
    )
    return sum(scores) / 2


def steps(contest: Contest, values: Values, seed: int) -> dict[str, float]:
    """Return how far one contest says that each value should move, at a rate of 1."""
    random = Random(seed)
    shifts = {name: random.choice((-size, size)) for name, size in PERTURBATIONS.items()}
    up, down = ({name: values[name] + way * shifts[name] for name in shifts} for way in (1, -1))
    lead = contest(up, down, random) - 0.5
    return {name: lead * shift for name, shift in shifts.items()}


def tune(
    contest: Contest,
    pairs: int,
    log: Log,
    map_seeds: Callable[[Callable[[int], Values], Sequence[int]], Iterable[Values]] = map,
) -> dict[str, float]:
    """Return the values after this many contests, starting from the engine's own."""
    values = {name: float(getattr(Parameters(), name)) for name in PERTURBATIONS}
    for done in range(0, pairs, _PAIRS_A_BATCH):
        seeds = range(done, min(pairs, done + _PAIRS_A_BATCH))
        play = partial(map_seeds, partial(steps, contest, dict(values)))
        for moves in log.results(seeds, play):
            for name, distance in moves.items():
                values[name] += _RATE * (1 - done / pairs) * distance
    return values


def _rounded(values: Values, random: Random) -> Parameters:
    """Round at random, so that a fraction has its effect on average."""
    parameters = Parameters()
    for name, value in values.items():
        setattr(parameters, name, floor(value + random.random()))
    return parameters


def _level_opening(nodes: int, random: Random) -> Game:
    rules, table = Rules(rule=random.choice(_RULES)), TranspositionTable(16)
    while True:
        position = Position(rules, {}, Colour.BLACK)
        cells = play_opening(position, Search(position, table, 0, exhaustive=False), random)
        game, budget = Game(rules, map(point_of, cells)), Budget(Limits(nodes=nodes))
        analysis = finish(analyse(game, budget, table, SearchOptions(needs_score=True)))
        if abs(analysis.lines[0].score) < _LEVEL_OPENING:
            return game


def _winner(game: Game, players: Mapping[Colour, SearchOptions], nodes: int) -> Colour | None:
    tables = {colour: TranspositionTable(nodes.bit_length() + 2) for colour in Colour}
    leaders: list[Colour | None] = []
    while not game.outcome and len(game.moves) < _LONGEST_GAME:
        mover, budget = game.turn, Budget(Limits(nodes=nodes))
        analysis = finish(analyse(game, budget, tables[mover], players[mover]))
        if analysis.depth:  # A forced move has no score.
            score = analysis.lines[0].score
            leader = mover if score > 0 else mover.other
            leaders.append(leader if abs(score) > _WINNING_LEAD else None)
            if leaders[-_AGREEING:] == [leader] * _AGREEING:
                return leader
        game = game.play(analysis.move)
    return game.outcome.winner if game.outcome else None


def main() -> None:
    parser = ArgumentParser(prog="python -m tools.arena.spsa", description=__doc__)
    parser.add_argument("--pairs", type=int, default=3000)
    parser.add_argument("--nodes", type=int, default=16_000, help="for each move")
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    parser.add_argument("--log", type=Path, default=CACHE / "spsa.jsonl")
    arguments = parser.parse_args()
    log = Log(arguments.log, Path(__file__), f"{arguments.pairs} pairs, {arguments.nodes} nodes")
    with Pool(arguments.jobs) as pool:
        values = tune(partial(play_pair, arguments.nodes), arguments.pairs, log, pool.imap)
    for name, value in values.items():
        print(f"{name} = {round(value)}")


if __name__ == "__main__":
    main()
