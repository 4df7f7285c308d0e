"""How often the review finds the first forced win that a far more patient solver finds."""

import argparse
from collections import Counter

from inarow.coach.review import Reviewer
from inarow.engine.budget import Budget, Limits, finish
from inarow.engine.solver import solve
from inarow.game import GOMOKU, Game
from inarow.messages.findings import Result
from tools.proof_checker import check_proof
from tools.self_play import self_play

NODE_RATIO = 20


def first_win(game: Game, nodes: int) -> int | None:
    """Return the index of the first position where the solver proves a win within `nodes`."""
    for index in range(len(game.moves)):
        if finish(solve(game.rewind(index), Budget(Limits(nodes=nodes)), table_bits=21)):
            return index
    return None


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--first-seed", type=int, default=0)
    parser.add_argument("--check", action="store_true", help="also put each proof to the checker")
    arguments = parser.parse_args()

    tally: Counter[str] = Counter()
    for seed in range(arguments.first_seed, arguments.first_seed + arguments.games):
        game = self_play(GOMOKU, range(1, 6), seed)
        if not (game.outcome and game.outcome.winner):
            continue
        reviewer = Reviewer(game)
        ours = finish(reviewer.review()).results.index(Result.WIN)
        # The solver gets twenty times the review's nodes, shared evenly among the positions.
        theirs = first_win(game, NODE_RATIO * reviewer.inquiry.nodes // len(game.moves))
        earlier = theirs is None or ours < theirs
        tally.update(["decided", "same" if ours == theirs else "earlier" if earlier else "later"])
        for position, proof in reviewer.inquiry.proofs if arguments.check else ():
            tally.update(proofs=1, checked_positions=check_proof(position, proof))
        print(f"Game {seed}: {ours} against {theirs}; {dict(tally)}", flush=True)
    print(f"The same first win in {tally['same'] / tally['decided']:.1%} of decided games")


if __name__ == "__main__":
    main()
