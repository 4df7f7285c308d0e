"""Step 6: score every window of five points, as Classic does in Gomoku."""

from inarow.api import Game, Point, lines_through

# What a window is worth with 0, 1, 2, 3 or 4 stones of one colour in it.
MINE = [0, 220, 420, 2_100, 100_000]
THEIRS = [0, 200, 400, 2_000, 10_000]


def score(game: Game, point: Point) -> int:
    total = 0
    for window in lines_through(game, point):
        stones = [game.stones.get(other) for other in window]
        mine = stones.count(game.turn)
        theirs = stones.count(game.turn.other)
        # A window with both colours in it can never make five.
        if theirs == 0:
            total += MINE[mine]
        if mine == 0:
            total += THEIRS[theirs]
    return total


def move(game: Game) -> Point:
    if not game.stones:
        return game.rules.centre
    return max(game.legal_points(), key=lambda point: score(game, point))
