"""Games between the computer's own players."""

from collections.abc import Mapping
from random import Random

from inarow.engine.budget import finish
from inarow.game import Colour, Game, Rules
from inarow.messages.opponent import Opponent
from inarow.players.turn import budget_for, choose_move


def self_play(rules: Rules, levels: range, seed: int, random_moves: int = 0) -> Game:
    """Play a whole game between two of these levels. The same seed gives the same game.

    The first `random_moves` are played anywhere, which gives a small board more variety.
    """
    random = Random(seed)
    players, game = choose_levels(levels, random), Game(rules)
    while not game.outcome and len(game.moves) < random_moves:
        game = game.play(random.choice(game.legal_points()))
    return play_out(game, players, random)


def choose_levels(levels: range, random: Random) -> dict[Colour, int]:
    return {colour: random.choice(levels) for colour in Colour}


def play_out(game: Game, levels: Mapping[Colour, int], random: Random) -> Game:
    """Return the game as these levels finish it."""
    while not game.outcome:
        player = Opponent(str(levels[game.turn]))
        work = choose_move(game, player, random.getrandbits(30), budget_for(player, 0))
        game = game.play(finish(work))
    return game
