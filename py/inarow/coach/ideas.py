"""Names the idea that a moment has to teach, from the threats on the board."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Final

from inarow.game import PASS, Colour, Game, Point
from inarow.game.fouls import ShapePoints
from inarow.game.points import DIRECTIONS, Direction
from inarow.game.threats import Threat, ThreatKind, blocked_by, is_double, made_by, threats_through
from inarow.messages.results import Win, WinType
from inarow.messages.review import Idea, Mistake, Moment

_MISSED: Final = {
    WinType.FIVE: Idea.WINNING_MOVE,
    WinType.OPEN_FOUR: Idea.OPEN_FOUR,
    WinType.FORK: Idea.FORK,
    WinType.FOUL: Idea.FORCING_A_FOUL,
    WinType.FOURS: Idea.FOURS,
    WinType.THREATS: Idea.THREATS,
}
_ALLOWED: Final = {
    WinType.FORK: Idea.FORK_POINT,
    WinType.FOUL: Idea.FOUL_TRAP,
    WinType.FOURS: Idea.FOURS_ALLOWED,
    WinType.THREATS: Idea.THREATS_ALLOWED,
}
# These wins are so plain that no finer point should be made of them.
_PLAINLY_MISSED: Final = (Idea.WINNING_MOVE, Idea.OPEN_FOUR, Idea.FORK)


def with_idea(positions: Sequence[Game], moment: Moment) -> Moment:
    """`positions` has the game before each move, and at its end."""
    before, after = positions[moment.index], positions[moment.index + 1]
    if moment.mistake is Mistake.FOUL:
        return replace(moment, idea=Idea.FOUL)
    idea, threat = _idea(before, after, moment)
    suggestion, joins = moment.suggestion, ShapePoints()
    if idea is Idea.WRONG_END and isinstance(suggestion, Point):
        makes_threat = made_by(before, suggestion, before.turn)
        joins = () if makes_threat else joined(before, suggestion, before.turn)
    return replace(moment, idea=idea, threat=threat, joins=joins)


def _idea(before: Game, after: Game, moment: Moment) -> tuple[Idea | None, Threat | None]:
    win, move, suggestion = moment.win, after.last_move, moment.suggestion
    if win and win is moment.allowed and (ignored := _ignored(before, win)):
        if ignored.has_four:
            return Idea.FOUR_IGNORED, ignored
        return Idea.GAPPED_THREE if ignored.has_gap else Idea.THREE_IGNORED, ignored
    by_win_type = None
    if win:
        is_missed = win is moment.missed
        win_type = _win_type(before if is_missed else after, win)
        by_win_type = (_MISSED if is_missed else _ALLOWED).get(win_type)
    if not before.rules.has_named_threats:
        return by_win_type, None
    if not (isinstance(move, Point) and isinstance(suggestion, Point)):
        return by_win_type, None
    if by_win_type in _PLAINLY_MISSED:
        return by_win_type, None
    idea, threat = _comparison(before, move, suggestion, moment)
    if by_win_type is Idea.FORK_POINT and idea is Idea.INITIATIVE:
        return by_win_type, None
    return idea or by_win_type, threat


def _win_type(game: Game, win: Win) -> WinType:
    """A win that begins with a fork is called one, however long the other side can put it off."""
    first = made_by(game, win.line[0], win.colour)
    if first and is_double(game.rules, first):
        return WinType.FORK
    return (
        win.type if game.rules.has_named_threats or win.type is WinType.FIVE else WinType.BEST_PLAY
    )


def _comparison(
    before: Game, move: Point, suggestion: Point, moment: Moment
) -> tuple[Idea | None, Threat | None]:
    """Name the difference between the move and the suggested one, if it has a name."""
    made, would_make = (made_by(before, point, before.turn) for point in (move, suggestion))
    blocked, would_block = (blocked_by(before, point) for point in (move, suggestion))
    if three := next((t for t in blocked if t in would_block and not t.has_four), None):
        return Idea.COUNTER_ATTACK if would_make and not made else Idea.WRONG_END, three
    if made and made.kind is ThreatKind.FOUR and not blocked and moment.better:
        return Idea.FOUR_WASTED, None
    is_quiet = not (made or blocked)
    if is_quiet and would_make and moment.better and _was_attacking(before):
        return Idea.INITIATIVE, None
    return None, None


def _ignored(before: Game, allowed: Win) -> Threat | None:
    """Return the four or open three that was on the board, and that this win completes."""
    point = allowed.line[0]
    if allowed.type not in (WinType.FIVE, WinType.OPEN_FOUR) or point in before.stones:
        return None
    if allowed.type is WinType.OPEN_FOUR and not before.rules.has_named_threats:
        return None  # In a shorter game it is no three, and the point is called a fork.
    threats = (t for t in blocked_by(before, point) if t.has_four == (allowed.type is WinType.FIVE))
    return next((threat for threat in threats if threat.answers), None)


def _was_attacking(before: Game) -> bool:
    """Whether the last move of the side to move made a threat."""
    if len(before.moves) < 2 or (earlier := before.moves[-2]) is PASS:
        return False
    return bool(threats_through(before.rewind(len(before.moves) - 1), earlier))


def joined(game: Game, point: Point, colour: Colour) -> ShapePoints:
    """Return `point`, with the most stones of this colour that could make a whole line with it."""

    def in_window(direction: Direction, start: int) -> ShapePoints:
        window = [point.step(direction, start + step) for step in range(game.rules.in_a_row)]
        stones = [each for each in window if each in game.stones]
        is_open = all(map(game.rules.on_board, window))
        is_own = stones and all(game.stones[stone] is colour for stone in stones)
        return (*stones, point) if is_open and is_own else ()

    starts = range(1 - game.rules.in_a_row, 1)
    return max((in_window(way, start) for way in DIRECTIONS for start in starts), key=len)
