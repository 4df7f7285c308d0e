"""Step 5: minimax, which looks ahead to the end of every game."""

from inarow.api import Game, Point

# Many orders of moves lead to the same position, so remember each value.
known: dict[object, int] = {}


def value(game: Game) -> int:
    """Return 1 if the player to move wins, 0 for a draw, and -1 for a loss."""
    if game.outcome:
        # If there is a winner, it is the player who has just moved.
        return -1 if game.outcome.winner else 0

    position = frozenset(game.stones.items())
    if position not in known:
        best = -1
        for point in game.legal_points():
            # What is good for the other player is bad for this one.
            best = max(best, -value(game.play(point)))
            if best == 1:
                break
        known[position] = best
    return known[position]


def move(game: Game) -> Point:
    # Leave the other player the worst position.
    return min(game.legal_points(), key=lambda point: value(game.play(point)))
