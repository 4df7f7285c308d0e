"""Measures how level the computer's openings are, by having the engine play them out.

The computer takes both parts of each opening. A drawn game counts as half a point for Black.
"""

import argparse
import math
import time
from random import Random
from statistics import fmean, stdev

from inarow.engine.analysis import analyse
from inarow.engine.budget import Budget, Limits, finish
from inarow.engine.transpositions import TranspositionTable
from inarow.game import Colour, Game, Rule, Rules
from inarow.game.contest import Contest
from inarow.game.openings import Opening
from inarow.players import openings

RULES = {Opening.SWAP2: Rule.STANDARD, Opening.TARAGUCHI: Rule.RENJU, Opening.SOOSORV: Rule.RENJU}
LONGEST = 120  # A game that gets this far counts as drawn.


def opened(opening: Opening, seed: int, nodes: int) -> Game:
    contest, random = Contest(Game(Rules(rule=RULES[opening])), opening), Random(seed)
    while contest.opening_step:
        contest = contest.do(finish(openings.choose_action(contest, random, nodes)))
    return contest.game


def black_score(game: Game, nodes: int) -> float:
    while not game.outcome and len(game.moves) < LONGEST:
        work = analyse(game, Budget(Limits(nodes=nodes)), TranspositionTable(14))
        game = game.play(finish(work).move)
    winner = game.outcome and game.outcome.winner
    return float(winner is Colour.BLACK) if winner else 0.5


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("openings", nargs="*", type=Opening, default=list(RULES))
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--opening-nodes", type=int, default=openings.NODES // 4)
    parser.add_argument("--move-nodes", type=int, default=4_000)
    wanted = parser.parse_args()
    for opening in wanted.openings:
        started = time.process_time()
        games = [opened(opening, seed, wanted.opening_nodes) for seed in range(wanted.games)]
        scores = [black_score(game, wanted.move_nodes) for game in games]
        print(
            f"{opening}: Black scores {fmean(scores):.1%}",
            f"± {1.96 * stdev(scores) / math.sqrt(len(scores)):.1%}",
            f"(won {scores.count(1)}, lost {scores.count(0)}, drawn {scores.count(0.5)}),",
            f"from {len(set(games))} different openings,",
            f"in {time.process_time() - started:.0f} s of CPU time",
            flush=True,
        )


if __name__ == "__main__":
    main()
