"""How each level scores against the same level of another copy of Inarow, such as a release."""

import argparse
import subprocess
from functools import partial

from inarow.api import best_move
from inarow.game import Game, Move, parse_move
from tools.benchmarks.duel import duel

# This uses only the public interface, so it runs in any release.
_OTHER_PLAYER = """
import sys
from inarow.api import Game, Point, Rules, best_move
for line in sys.stdin:
    level, seed, *moves = line.split()
    game = Game(Rules(), map(Point.parse, moves))
    print(best_move(game, level=int(level), seed=int(seed)), flush=True)
"""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("python", help="a Python that has the other copy installed")
    parser.add_argument("levels", type=int, nargs="*", default=range(1, 8))
    parser.add_argument("--games", type=int, default=180)
    arguments = parser.parse_args()

    command, pipe = [arguments.python, "-c", _OTHER_PLAYER], subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, encoding="utf-8") as other:

        def their_move(level: int, game: Game, seed: int) -> Move:
            print(level, seed, *game.moves, file=other.stdin, flush=True)
            return parse_move(next(iter(other.stdout or ())).strip())

        for level in arguments.levels:
            ours, theirs = partial(_our_move, level), partial(their_move, level)
            duel(f"Level {level}", ours, theirs, arguments.games)


def _our_move(level: int, game: Game, seed: int) -> Move:
    return best_move(game, level=level, seed=seed)


if __name__ == "__main__":
    main()
