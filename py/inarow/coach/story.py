"""Sums a game up: how it went, and how it was finished."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from typing import Final, NamedTuple

from inarow.coach.timeline import Timeline
from inarow.engine.budget import Work, map_in_slices
from inarow.game import PASS, Colour, Game
from inarow.game.actions import Ending
from inarow.game.threats import Threat, ThreatKind, is_double, made_by
from inarow.messages.results import CLEAR_LEAD, ProvenResult, WinType
from inarow.messages.review import Course, Story

_EVEN: Final = 0.7  # The game is even while both sides have less than this chance.
_SHORTEST_LEAD: Final = 3  # In a drawn game, a lead is told only if it lasted this many positions.


class _Lead(NamedTuple):
    colour: Colour
    start: int
    length: int


def the_end(positions: Sequence[Game], ending: Ending | None) -> Story:
    """Return the part of the story that the board shows, with no search."""
    outcome, last = positions[-1].outcome, len(positions) - 2
    if not outcome:
        return Story(winner=ending.loser.other if ending and ending.loser else None, ending=ending)
    if not (winner := outcome.winner):
        return Story()
    if outcome.foul:
        return Story(winner=winner, win_type=WinType.FOUL, finish=last)
    four, earlier = (threat_made(positions, last - back) for back in (2, 4))
    if four and not any(four.at in line for line in outcome.lines):  # Another line won.
        four = None
    is_open = four and four.kind is ThreatKind.OPEN_FOUR
    if four and is_double(positions[0].rules, four):
        return Story(winner=winner, win_type=WinType.FORK, finish=last - 2)
    if four and is_open and earlier and earlier.is_fork and earlier.at in four.lines[0]:
        return Story(winner=winner, win_type=WinType.FORK, finish=last - 4)
    if is_open:
        return Story(winner=winner, win_type=WinType.OPEN_FOUR, finish=last - 2)
    return Story(winner=winner, win_type=WinType.FIVE, finish=last)


def with_course(story: Story, timeline: Timeline) -> Work[Story]:
    start, count = timeline.positions[0], len(timeline.positions)
    last_win = timeline.win(count - 1) or (timeline.win_kept(count - 2) if count > 1 else None)
    if last_win and story.ending and last_win.colour is not story.winner:
        story = replace(story, unplayed_win=last_win)
    if (result := timeline.result(0)) and not timeline.opening_moves:
        leader = {ProvenResult.WIN: start.turn, ProvenResult.LOSS: start.turn.other}.get(result)
        return replace(story, course=Course.SOLVED, leader=leader)
    chances = yield from map_in_slices(timeline.black_chance, range(count))
    is_drawn = not story.winner and (story.ending or timeline.game.outcome)
    leads = [lead for lead in _leads(chances) if not is_drawn or lead.length >= _SHORTEST_LEAD]
    if not leads:
        return replace(story, course=Course.UNCLEAR if any(map(_ahead, chances)) else Course.EVEN)
    first, last = leads[0], leads[-1]
    if any(lead.colour is not last.colour for lead in leads):
        leader = None if first.colour is last.colour else first.colour
        return replace(story, course=Course.BOTH_AHEAD, leader=leader)
    was_even = 2 * last.start >= count - 1 and not any(map(_ahead, chances[: last.start]))
    course = Course.EVEN if was_even and last.start else Course.ONE_AHEAD
    return replace(story, course=course, leader=last.colour, lead_from=last.start)


def threat_made(positions: Sequence[Game], index: int) -> Threat | None:
    """Return the threat that the move with this index made."""
    if index < 0 or (move := positions[index + 1].moves[-1]) is PASS:
        return None
    return made_by(positions[index], move, positions[index].turn)


def _leads(black_chances: Sequence[float]) -> Iterator[_Lead]:
    """Yield each stretch in which one side stayed ahead, and at some point was clearly ahead."""
    start = 0
    for colour, group in groupby(black_chances, _ahead):
        run = [max(chance, 1 - chance) for chance in group]
        if colour and max(run) >= CLEAR_LEAD:
            yield _Lead(colour, start, len(run))
        start += len(run)


def _ahead(black_chance: float) -> Colour | None:
    if max(black_chance, 1 - black_chance) < _EVEN:
        return None
    return Colour.BLACK if black_chance > 0.5 else Colour.WHITE
