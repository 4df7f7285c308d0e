"""Plays two in-process players against each other, over the arena's openings with both colours."""

from collections.abc import Callable
from itertools import islice
from random import Random
from statistics import fmean

from inarow.bots.match import score_for
from inarow.game import Colour, Game, Move, Rule
from tools import REFERENCE_DATA
from tools.arena.match import openings
from tools.arena.statistics import interval

Player = Callable[[Game, int], Move]
"""A player returns its move, given a game and a seed."""


def duel(name: str, player: Player, rival: Player, games: int) -> None:
    """Print the player's score after each pair of games, on one line."""
    random, pairs = Random(0), list[float]()

    def score(game: Game, colour: Colour) -> float:
        while not game.outcome:
            mover = player if game.turn is colour else rival
            game = game.play(mover(game, random.getrandbits(30)))
        return score_for(colour, game.outcome.winner)

    for opening in islice(openings(REFERENCE_DATA / "openings.jsonl", Rule.FREESTYLE), games // 2):
        pairs.append(fmean(score(opening, colour) for colour in Colour))
        low, high = interval(pairs)
        standing = f"{2 * len(pairs)} games, {fmean(pairs):.1%} ({low:.1%} to {high:.1%})"
        print(f"\r{name}: {standing}", end="", flush=True)
    print()
