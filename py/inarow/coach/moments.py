"""Finds a player's key moments: the moves at which they could have done most better."""

from dataclasses import replace
from typing import Final

from inarow.coach.ideas import with_idea
from inarow.coach.judge import is_solvable
from inarow.coach.options import Option, Options
from inarow.coach.timeline import Timeline
from inarow.engine.budget import Work, map_in_slices
from inarow.game import Colour
from inarow.messages.results import FIGHTING_CHANCE, ProvenResult, Win, WinType
from inarow.messages.review import Depth, Mistake, Moment, Story

MOST_A_SIDE: Final = 3

_WIDENED: Final = 4  # So many of the costliest moves have more than one other move looked at.
_LONG_LOOKS: Final = 4
_WORTH_SHOWING: Final = 0.2  # Only a loser's first moment may be worth less.
_FALL_WEIGHT: Final = 0.1  # The chart only decides between gains that are nearly equal.
_CLEARLY_HOLDS: Final = 0.2  # Below this chance, a far longer look too often finds a forced loss.
_WIN_IS_GONE: Final = 0.7  # With a higher chance than this, the win may well be there still.


def key_moments(
    options: Options, colour: Colour, story: Story, depth: Depth
) -> Work[tuple[Moment, ...]]:
    """Return at most three moments. The first is the lesson."""
    timeline, has_lost = options.timeline, _has_lost(options.timeline, colour, story)
    waiting = yield from _find_options(options, colour)
    chosen: list[Option] = []
    looks = 0

    def worth(option: Option) -> float:
        return _worth(timeline, option, is_lesson=not chosen)

    while len(chosen) < MOST_A_SIDE:
        if not (left := [options.best[index] for index in waiting if index in options.best]):
            break
        worths = yield from map_in_slices(worth, left)
        option = left[worths.index(max(worths))]
        if worth(option) < _WORTH_SHOWING and (chosen or not has_lost):
            break
        is_repeat = any(_is_same_slip(timeline, option, each) for each in chosen)
        if not (option.verdict or is_repeat) and (looks < _LONG_LOOKS or not chosen):
            looks += 1
            yield from options.check(option.index)
        else:
            waiting.remove(option.index)
            chosen += [option] if option.verdict and not is_repeat else []
    moments = []
    for option in chosen:
        moment = yield from _moment(timeline, option, depth, has_lost=has_lost)
        moments.append(with_idea(timeline.positions, moment))
    return tuple(moments)


def _find_options(options: Options, colour: Colour) -> Work[list[int]]:
    """Choose an option for each of a player's moves that is judged, and return their indices."""
    timeline, at_a_glance = options.timeline, {}
    indices = [index for index in timeline.moves_of(colour) if _is_judged(timeline, index)]
    for index in indices:
        at_a_glance[index] = max((yield from options.gains(index)).values(), default=0)
    costliest = sorted(indices, key=lambda index: -at_a_glance[index])[:_WIDENED]
    blocks = yield from map_in_slices(timeline.was_a_block, indices)
    free = [index for index, was_a_block in zip(indices, blocks, strict=True) if not was_a_block]
    for index in dict.fromkeys(costliest + free[-1:]):
        yield from options.widen(index)
    for index in indices:
        yield from options.choose(index)
    return indices


def _is_judged(timeline: Timeline, index: int) -> bool:
    """The first player's head start is nobody's mistake, so a first stone needs a solved board."""
    before = timeline.positions[index]
    return before.turn in before.stones.values() or len(before.stones) > 1 or is_solvable(before)


def _is_same_slip(timeline: Timeline, one: Option, other: Option) -> bool:
    return one.move == other.move and timeline.result(one.index) is timeline.result(other.index)


def _has_lost(timeline: Timeline, colour: Colour, story: Story) -> bool:
    """One who resigned or ran out of time in a playable position has not lost on the board."""
    black_chance = timeline.black_chance(len(timeline.game.moves))
    chance = black_chance if colour is Colour.BLACK else 1 - black_chance
    return story.winner is colour.other and chance < FIGHTING_CHANCE


def _worth(timeline: Timeline, option: Option, *, is_lesson: bool) -> float:
    fall, allowed = timeline.fall(option.index), timeline.win(option.index + 1)
    if is_solvable(timeline.positions[option.index]):
        # Every option is proven here. A child is shown first the square that had to be blocked.
        return _WORTH_SHOWING + fall + option.gain + 2 * bool(allowed and len(allowed.line) == 1)
    if is_lesson:
        return option.gain + _FALL_WEIGHT * fall
    return max(option.gain, fall)  # After the lesson, a steep fall is worth showing in itself.


def _moment(timeline: Timeline, option: Option, depth: Depth, *, has_lost: bool) -> Work[Moment]:
    index, verdict = option.index, option.verdict
    assert verdict
    missed = timeline.judge.known_win(timeline.positions[index], option.move)
    is_gone = bool(missed) and (yield from _is_win_gone(timeline, index))
    allowed = timeline.win(index + 1)
    wins = (win for win in (missed, allowed) if win and len(win.line) <= depth.longest_line)
    is_better = verdict.chance >= _CLEARLY_HOLDS
    result = timeline.result(index + 1) if missed else verdict.result
    moment = Moment(
        index,
        option.move,
        missed=missed,
        allowed=allowed,
        win=min(wins, key=lambda win: len(win.line), default=None),
        better=option.move if is_better else None,
        holds_longer=option.move if allowed and not verdict.holds else None,
        draws=result is ProvenResult.DRAW,
        decisive=has_lost and is_better and _was_last_chance(timeline, index),
    )
    if (outcome := timeline.positions[index + 1].outcome) and outcome.foul:
        return replace(moment, mistake=Mistake.FOUL)
    if is_gone:
        return replace(moment, mistake=Mistake.MISSED_WIN)
    return replace(moment, mistake=_mistake(allowed) if allowed or moment.decisive else None)


def _is_win_gone(timeline: Timeline, index: int) -> Work[bool]:
    """Whether the move played is proven not to win, or a long look makes that likely."""
    if result := timeline.result(index + 1):
        return result is not ProvenResult.LOSS
    if timeline.chance_of_played(index) > _WIN_IS_GONE:
        return False
    before, move = timeline.positions[index], timeline.game.moves[index]
    return (yield from timeline.judge.verdict(before, move)).chance <= _WIN_IS_GONE


def _was_last_chance(timeline: Timeline, index: int) -> bool:
    later = range(index + 2, len(timeline.positions), 2)
    chances = [timeline.chance_of_played(index), *map(timeline.chance, later)]
    return max(chances) < FIGHTING_CHANCE


def _mistake(allowed: Win | None) -> Mistake:
    if allowed and allowed.type in (WinType.FIVE, WinType.OPEN_FOUR):
        return Mistake.MISSED_BLOCK
    is_fork = allowed and allowed.type is WinType.FORK
    return Mistake.FORK_ALLOWED if is_fork else Mistake.LOSING_MOVE
