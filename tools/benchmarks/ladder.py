"""How each level scores against the one below."""

import argparse
import time

from inarow.engine.budget import finish
from inarow.game import Game, Move
from inarow.messages.opponent import Opponent
from inarow.players.turn import budget_for, choose_move
from tools.benchmarks.duel import duel

LADDER = [Opponent.CLASSIC, *(Opponent(str(level)) for level in range(1, 9))]


class TimedPlayer:
    def __init__(self, opponent: Opponent, seconds: float) -> None:
        self._opponent, self._seconds = opponent, seconds
        self.slowest = 0.0

    def __call__(self, game: Game, seed: int) -> Move:
        started, budget = time.perf_counter(), budget_for(self._opponent, self._seconds)
        move = finish(choose_move(game, self._opponent, seed, budget))
        self.slowest = max(self.slowest, time.perf_counter() - started)
        return move


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("levels", type=int, nargs="*", default=range(1, 9))
    parser.add_argument("--games", type=int, default=180)
    parser.add_argument("--seconds", type=float, default=1, help="for a move at level 8")
    parser.add_argument("--against", type=Opponent, help="in place of the level below")
    arguments = parser.parse_args()

    for level in arguments.levels:
        below = arguments.against or LADDER[level - 1]
        player, rival = (TimedPlayer(each, arguments.seconds) for each in (LADDER[level], below))
        duel(f"{level} against {below}", player, rival, arguments.games)
        print(f"  Its slowest move took {player.slowest * 1000:.0f} ms")


if __name__ == "__main__":
    main()
