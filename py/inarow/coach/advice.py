"""Gathers what to tell one player: their moments, one thing done well, and how their game went."""

from typing import Final

from inarow.coach.options import Options
from inarow.coach.praise import best_move_played
from inarow.coach.story import threat_made
from inarow.coach.timeline import Timeline
from inarow.engine.budget import Work, map_in_slices
from inarow.game import PASS, Colour
from inarow.game.threats import blocked_by
from inarow.messages.review import Advice, Moment, Story

_SLIDE: Final = 0.3
_SLIDE_MOVES: Final = 3
_SLIDE_STEP: Final = 0.2  # A larger fall than this, in one move, is not a slow one.
_MANY_ON_EDGE: Final = 3


def advise(
    options: Options, story: Story, moments: tuple[Moment, ...], colour: Colour
) -> Work[Advice]:
    timeline = options.timeline
    good = yield from best_move_played(options, colour, has_won=story.winner is colour)
    kept_to_edge = yield from _kept_to_edge(timeline, colour)
    return Advice(good, moments, _slide(timeline, colour), kept_to_edge)


def _kept_to_edge(timeline: Timeline, colour: Colour) -> Work[bool]:
    """Whether half or more of a player's stones went to the edge, with no threat or block."""
    rules, moves = timeline.game.rules, timeline.moves_of(colour)

    def is_idle(index: int) -> bool:
        return (
            (move := timeline.game.moves[index]) is not PASS
            and (move.column in (0, rules.width - 1) or move.row in (0, rules.height - 1))
            and not threat_made(timeline.positions, index)
            and not blocked_by(timeline.positions[index], move)
        )

    idle = sum((yield from map_in_slices(is_idle, moves)))
    has_middle = rules.is_five_in_a_row and min(rules.width, rules.height) > rules.in_a_row + 1
    return has_middle and idle >= max(_MANY_ON_EDGE, len(moves) / 2)


def _slide(timeline: Timeline, colour: Colour) -> tuple[int, int] | None:
    """Return the stretch of a player's moves over which their chances fell most, step by step."""
    indices = [i for i in timeline.moves_of(colour) if i in timeline.estimates]
    falls: dict[tuple[int, int], float] = {}
    start = previous = -2
    for index in (i for i in indices if not timeline.result(i)):
        step = timeline.estimates.get(previous, 0) - timeline.estimates[index]
        if index != previous + 2 or not 0 <= step <= _SLIDE_STEP:
            start = index
        if index - start >= 2 * _SLIDE_MOVES:
            falls[start, index - 2] = timeline.estimates[start] - timeline.estimates[index]
        previous = index
    worst = max(falls, key=falls.__getitem__, default=None)
    return worst if worst and falls[worst] >= _SLIDE else None
