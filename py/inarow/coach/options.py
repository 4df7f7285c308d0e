"""For each move of a game, the other move that would have helped that player most."""

from dataclasses import dataclass
from typing import Final

from inarow.coach.judge import is_solvable
from inarow.coach.practical import Levels, natural_moves, practical_chance
from inarow.coach.timeline import Timeline
from inarow.engine.budget import Work
from inarow.game import PASS, Move, Point
from inarow.game.lines import lines_built, lines_left
from inarow.game.threats import ThreatKind, blocked_by, made_by
from inarow.messages.results import FIGHTING_CHANCE, ProvenResult, Verdict

_NATURAL_MOVES: Final = 4
_SOUND: Final = 0.15  # An option's chance is at most this far below that of the best other move.
_NOISE: Final = 0.03
_LARGE_GAIN: Final = 0.2
_PLAIN_WIN: Final = 7  # A win of up to this many moves is worth pointing out for its speed alone.


@dataclass(frozen=True)
class Option:
    index: int
    move: Point
    gain: float
    """The player could expect this much more of a win than with the move that they played."""
    verdict: Verdict | None = None
    """There is a verdict once the option has had a long look."""


class Options:
    def __init__(self, timeline: Timeline, levels: Levels) -> None:
        self.timeline, self._levels = timeline, levels
        self.best: dict[int, Option] = {}
        """A move has an entry if a sound move was found that gains something in its place."""

    def gain(self, index: int) -> float:
        return self.best[index].gain if index in self.best else 0

    def gains(self, index: int) -> Work[dict[Point, float]]:
        """Return what each move that has been looked at gains, whether or not it is sound."""
        timeline, gains = self.timeline, {}
        played = yield from self._chance(index, timeline.game.moves[index])
        for point in timeline.alternatives[index]:
            gains[point] = (yield from self._chance(index, point)) - played
        return gains

    def widen(self, index: int) -> Work[None]:
        """Look at the natural moves too, since the engine's choice may be too hard to follow up."""
        for point in natural_moves(self.timeline.positions[index])[:_NATURAL_MOVES]:
            yield from self.timeline.consider(index, point)
        self.timeline.revise(index, {})

    def choose(self, index: int) -> Work[None]:
        """Set the best option, from the moves that have been looked at."""
        gains = yield from self.gains(index)
        options = (Option(index, point, gain) for point, gain in gains.items())
        self._set(index, [each for each in options if self._can_be_shown(each)])

    def check(self, index: int) -> Work[None]:
        """Give the best option a long look. If it does not hold, look for a move that does."""
        timeline, move = self.timeline, self.best[index].move
        judge, before = timeline.judge, timeline.positions[index]
        if timeline.result(index) is ProvenResult.LOSS:
            verdict = Verdict(ProvenResult.LOSS, chance=0)
        elif not (verdict := (yield from judge.safety(before, move))).holds:
            timeline.revise(index, {move: verdict.chance})
            without = (*timeline.same_as_played(index), move)
            other, its_verdict = yield from judge.best_defence(before, without)
            if its_verdict.holds and other is not PASS and other not in without:
                move, verdict = other, its_verdict
            else:
                at_most = max(verdict.chance, 0 if other in without else its_verdict.chance)
                known = timeline.alternatives[index]
                timeline.revise(index, {point: min(known[point], at_most) for point in known})
        timeline.revise(index, {move: verdict.chance})
        gain = (yield from self.gains(index))[move]
        self._set(index, [Option(index, move, gain, verdict)])

    def _set(self, index: int, options: list[Option]) -> None:
        self.best.pop(index, None)
        if usable := [each for each in options if self._is_sound(each) and self._helps(each)]:
            self.best[index] = max(usable, key=lambda option: option.gain)

    def _can_be_shown(self, option: Option) -> bool:
        """Whether the board shows a reason for the move. Otherwise it would teach nothing."""
        timeline, move = self.timeline, option.move
        before, played = timeline.positions[option.index], timeline.game.moves[option.index]
        return bool(
            is_solvable(before)
            or blocked_by(before, move)
            or lines_built(before, move)
            or lines_left(before, played, move)
            or timeline.judge.known_win(before, move)
        )

    def _is_sound(self, option: Option) -> bool:
        """Whether the move is good in itself, and no trap that counts on the opponent's slip."""
        timeline, index = self.timeline, option.index
        chances = timeline.alternatives[index]
        own, best = chances[option.move], max(chances.values())
        played = timeline.chance_of_played(index)
        if own < played - _NOISE:
            return False
        if own >= FIGHTING_CHANCE:
            return bool(option.verdict) or own >= best - _SOUND
        if max(best, played) >= FIGHTING_CHANCE:
            return False
        # A four that blocks nothing only puts the question off.
        before = timeline.positions[index]
        made = made_by(before, option.move, before.turn)
        return not (made and made.kind is ThreatKind.FOUR) or bool(blocked_by(before, option.move))

    def _helps(self, option: Option) -> bool:
        """Whether the move would have made a difference that is worth a player's attention."""
        timeline, index = self.timeline, option.index
        judge, before = timeline.judge, timeline.positions[index]
        if kept := timeline.win_kept(index):
            win = judge.known_win(before, option.move)
            return bool(win and len(win.line) <= min(_PLAIN_WIN, len(kept.line) - 1))
        own = timeline.alternatives[index][option.move]
        if own >= FIGHTING_CHANCE:
            if is_solvable(timeline.positions[index + 1]):
                return own > timeline.chance_of_played(index)
            return option.gain > 0
        # No move holds. Within a run of threats it is too late, unless the blocks differ greatly.
        is_late = timeline.was_a_block(index) and option.gain < _LARGE_GAIN
        if is_late or timeline.positions[index + 1].outcome:
            return False
        allowed, still = timeline.win(index + 1), judge.known_win(before.play(option.move))
        if still and (not allowed or len(still.line) <= len(allowed.line)):
            return False
        if is_solvable(before):
            return bool(allowed and len(allowed.line) == 1)
        return option.gain > 0

    def _chance(self, index: int, move: Move) -> Work[float]:
        timeline = self.timeline
        return practical_chance(timeline.judge, timeline.positions[index], move, self._levels)
