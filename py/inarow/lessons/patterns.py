"""The kinds of point that an exercise can ask for, each judged by the referee."""

from inarow.game import Colour, Game, Point
from inarow.game.points import DIRECTIONS, Direction
from inarow.game.threats import ThreatKind, fork_at, is_double, made_by
from inarow.lessons.model import Pattern


def makes(*kinds: ThreatKind) -> Pattern:
    """Return the pattern of a move that makes one of these threats."""

    def pattern(game: Game, point: Point) -> bool:
        made = made_by(game, point, game.turn)
        return made is not None and made.kind in kinds

    return pattern


def makes_open_twos(count: int) -> Pattern:
    """Return the pattern of a move that makes this many lines which could become open threes."""

    def pattern(game: Game, point: Point) -> bool:
        partners = (_partner(game, point, game.turn, direction) for direction in DIRECTIONS)
        return sum(partner is not None for partner in partners) >= count

    return pattern


def spoils_open_twos(count: int) -> Pattern:
    """Return the pattern of a move that leaves the other side this many open twos fewer."""

    def pattern(game: Game, point: Point) -> bool:
        before, after = (len(open_twos(each, game.turn.other)) for each in (game, game.play(point)))
        return before - after >= count

    return pattern


wins_at_once = makes(ThreatKind.FIVE)


def is_their_fork(game: Game, point: Point) -> bool:
    """Whether the side that is not to move could make a fork at this point."""
    made = made_by(game, point, game.turn.other)
    return made is not None and is_double(game.rules, made)


def prepares_two_forks(game: Game, point: Point) -> bool:
    """Whether a move makes no threat, and gives its side two new points to make a fork at."""
    partners = {way: _partner(game, point, game.turn, way) for way in DIRECTIONS}
    if made_by(game, point, game.turn) or not any(partners.values()):
        return False
    after = game.play(point)
    in_line = (
        point.step(way, step) for way in DIRECTIONS if partners[way] for step in range(-3, 4)
    )
    return sum(bool(fork_at(after, game.turn, p)) for p in filter(game.rules.on_board, in_line)) > 1


def is_foul(game: Game, point: Point) -> bool:
    return game.foul_at(point) is not None


def is_centre(game: Game, point: Point) -> bool:
    return point == game.rules.centre


def open_twos(game: Game, colour: Colour) -> list[tuple[Point, Point]]:
    """Return each pair of stones that one more stone would make an open three."""
    return [
        (stone, partner)
        for stone in sorted(point for point in game.stones if game.stones[point] is colour)
        for direction in DIRECTIONS
        if (partner := _partner(game, stone, colour, direction)) and stone < partner
    ]


def _partner(game: Game, point: Point, colour: Colour, direction: Direction) -> Point | None:
    """Return the stone that lies with `point` inside six points in a row, the rest of them free."""
    for start in range(-4, 0):
        window = [point.step(direction, start + step) for step in range(6)]
        stones = [each for each in window if each in game.stones and each != point]
        has_room = all(map(game.rules.on_board, window)) and len(stones) == 1
        if has_room and stones[0] in window[1:-1] and game.stones[stones[0]] is colour:
            return stones[0]
    return None
