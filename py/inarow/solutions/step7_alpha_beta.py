"""Step 7: minimax to a fixed depth, without the moves that cannot matter."""

from inarow.api import Game, Point, show

DEPTH = 4
HIGHEST = 100


def value(game: Game, depth: int, alpha: int, beta: int) -> int:
    """Return the value for the player to move, who is sure of alpha and can hope for beta."""
    if game.outcome:
        # The winner has just moved. With more depth left, the win came sooner.
        return -(1 + depth) if game.outcome.winner else 0
    if depth == 0:
        return 0

    for point in game.legal_points():
        alpha = max(alpha, -value(game.play(point), depth - 1, -beta, -alpha))
        if alpha >= beta:
            # The other player has a better choice earlier on, and will not come here.
            break
    return alpha


def move(game: Game) -> Point:
    # Of equal moves, the first is chosen, so begin in the middle.
    points = sorted(game.legal_points(), key=game.rules.centre.distance)
    values = {point: -value(game.play(point), DEPTH - 1, -HIGHEST, HIGHEST) for point in points}
    show(values)
    return max(points, key=lambda point: values[point])
