"""Measures how balanced the computer's Swap proposals are, by having level 7 play them out."""

from collections import Counter
from random import Random

from inarow.engine.budget import finish
from inarow.game import Colour, Game, Rule, Rules
from inarow.game.contest import Contest
from inarow.game.openings import Opening
from inarow.messages.opponent import Opponent
from inarow.players.turn import budget_for, choose_action

GAMES = 120
LONGEST = 90  # A game that gets this far counts as drawn.


def main() -> None:
    winners: Counter[Colour | None] = Counter()
    for seed in range(1_000, 1_000 + GAMES):
        contest, random = Contest(Game(Rules(rule=Rule.STANDARD)), Opening.SWAP), Random(seed)
        while not contest.outcome and len(contest.game.moves) < LONGEST:
            budget = budget_for(Opponent.LEVEL_7, 0)
            work = choose_action(contest, Opponent.LEVEL_7, random.getrandbits(30), budget)
            contest = contest.do(finish(work))
        winners[contest.outcome.winner if contest.outcome else None] += 1
    print(f"Black {winners[Colour.BLACK]}, White {winners[Colour.WHITE]}, drawn {winners[None]}")


if __name__ == "__main__":
    main()
