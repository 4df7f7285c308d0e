"""How each level scores against the one below, over the arena's openings with both colours."""

import argparse
import time
from itertools import islice
from random import Random
from statistics import fmean

from inarow.engine.budget import finish
from inarow.engine.table import Table
from inarow.game import Colour, Game, Rule
from inarow.messages.opponent import Opponent
from inarow.players.turn import budget_for, choose_move
from tools import REFERENCE_DATA
from tools.arena.match import openings
from tools.arena.statistics import interval

LADDER = [Opponent.CLASSIC, *(Opponent(str(level)) for level in range(1, 9))]


class Match:
    def __init__(self, player: Opponent, rival: Opponent, seconds: float) -> None:
        self._player, self._rival, self._seconds = player, rival, seconds
        self._random = Random(0)
        self.slowest = 0.0

    def score(self, game: Game, colour: Colour) -> float:
        table = Table(19)
        while not game.outcome:
            mover = self._player if game.turn is colour else self._rival
            seed, started = self._random.getrandbits(30), time.perf_counter()
            work = choose_move(game, mover, seed, budget_for(mover, self._seconds), table)
            game = game.play(finish(work))
            self.slowest = max(self.slowest, time.perf_counter() - started)
        return {colour: 1, None: 0.5}.get(game.outcome.winner, 0)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("levels", type=int, nargs="*", default=range(1, 9))
    parser.add_argument("--games", type=int, default=180)
    parser.add_argument("--seconds", type=float, default=1, help="for a move at level 8")
    parser.add_argument("--against", type=Opponent, help="in place of the level below")
    arguments = parser.parse_args()

    for level in arguments.levels:
        rival = arguments.against or LADDER[level - 1]
        match, pairs = Match(LADDER[level], rival, arguments.seconds), list[float]()
        starts = openings(REFERENCE_DATA / "openings.jsonl", Rule.FREESTYLE)
        for opening in islice(starts, arguments.games // 2):
            pairs.append(fmean(match.score(opening, colour) for colour in Colour))
            low, high = interval(pairs)
            standing = f"{2 * len(pairs)} games, {fmean(pairs):.1%} ({low:.1%} to {high:.1%})"
            print(f"\r{level} against {rival}: {standing}", end="", flush=True)
        print(f"; the slowest move took {match.slowest * 1000:.0f} ms")


if __name__ == "__main__":
    main()
