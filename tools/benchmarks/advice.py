"""How much the coach's lesson helps the loser of a game between two of the levels 1 to 6.

The coach is told only the opponent's level. The same two levels then play on from the move that
was played and from the lesson's move, and the difference in the loser's score is the gain.
"""

import argparse
import os
import time
from collections import Counter
from functools import partial
from math import sqrt
from multiprocessing import Pool
from pathlib import Path
from random import Random
from statistics import fmean, stdev
from typing import Any, Final

from inarow.bots.match import score_for
from inarow.coach.judge import GLANCE, Judge
from inarow.coach.practical import Levels
from inarow.coach.review import review_game
from inarow.engine.budget import finish
from inarow.game import Colour, Game, Move, Rules
from inarow.messages.requests import ReviewGame
from inarow.messages.review import Review
from tools import CACHE
from tools.benchmarks.review import RULES
from tools.log import FORMULA, Log
from tools.self_play import choose_levels, play_out

PLAYOUTS: Final = 20


def gain(game: Game, index: int, move: Move, levels: Levels, random: Random) -> float:
    before = game.rewind(index)

    def score(first: Move) -> float:
        ends = (play_out(before.play(first), levels, random).outcome for _ in range(PLAYOUTS))
        return fmean(score_for(before.turn, end.winner) for end in ends if end)

    return score(move) - score(game.moves[index])


def largest_swing(game: Game, review: Review, loser: Colour) -> tuple[int, Move]:
    """Return the loser's move at which the chart falls most, and the engine's move there."""
    own = [(chance or 0) * (1 if loser is Colour.BLACK else -1) for chance in review.chances]
    indices = (index for index in range(len(game.moves)) if game.colour_of(index) is loser)
    index = max(indices, key=lambda index: own[index] - own[index + 1])
    return index, finish(Judge().evaluate(game.rewind(index), GLANCE.search)).line[0]


def measure(seed: int) -> dict[str, Any]:
    random = Random(seed)
    levels = choose_levels(range(1, 7), random)
    game = play_out(Game(Rules(rule=RULES[seed % len(RULES)])), levels, random)
    if not (game.outcome and (winner := game.outcome.winner)):
        return {}
    told = (levels[winner], None) if winner is Colour.BLACK else (None, levels[winner])
    started = time.process_time()
    review = finish(review_game(Judge(), ReviewGame(game, levels=told)))
    seconds, lesson = time.process_time() - started, review.advice[winner.other].to_learn
    praised = (review.advice[colour].done_well for colour in (winner.other, winner))
    return {
        "seconds": seconds,
        "idea": lesson and str(lesson.idea),
        "praise": [good and str(good.reason) for good in praised],
        "lesson": gain(game, lesson.index, lesson.instead, levels, random) if lesson else 0,
        "largest swing": gain(game, *largest_swing(game, review, winner.other), levels, random),
    }


def report(games: list[dict[str, Any]]) -> None:
    for name in ("lesson", "largest swing"):
        gains = [100 * game[name] for game in games]
        print(f"Gain by the {name}: {fmean(gains):.1f} ± {2 * stdev(gains) / sqrt(len(gains)):.1f}")
    print(f"A move to find: {sum(bool(game['idea']) for game in games)} of {len(games)} lost games")
    print("Ideas:", Counter(game["idea"] for game in games).most_common())
    for side, name in enumerate(("losers", "winners")):
        print(f"Praise for {name}:", Counter(game["praise"][side] for game in games).most_common())
    print(f"A review: {fmean(game['seconds'] for game in games):.2f} s of one core")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--first-seed", type=int, default=9000)
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    parser.add_argument("--log", type=Path, default=CACHE / "advice.jsonl", help="to resume from")
    arguments = parser.parse_args()

    log = Log(arguments.log, FORMULA, Path(__file__))
    seeds = range(arguments.first_seed, arguments.first_seed + arguments.games)
    with Pool(arguments.jobs) as pool:
        games = list(log.results(seeds, partial(pool.imap, measure)))
    report(list(filter(None, games)))


if __name__ == "__main__":
    main()
