"""Reviews a game: a short look at every position, and then long looks at the key moments."""

from collections.abc import Callable
from dataclasses import replace
from typing import Final

from inarow.coach import story
from inarow.coach.advice import advise
from inarow.coach.evidence import restore_evidence, write_evidence
from inarow.coach.judge import GLANCE, Judge
from inarow.coach.moments import key_moments
from inarow.coach.options import Options
from inarow.coach.practical import Levels, estimate_level
from inarow.coach.probes import Solve
from inarow.coach.timeline import Timeline
from inarow.engine.budget import COMPILED, Work, map_in_slices
from inarow.game import Colour
from inarow.messages.requests import ReviewGame
from inarow.messages.review import Grade, Loss, Review

_LIKELY_WIN: Final = 0.9  # The solver looks again at positions with this chance or more.
_WIDEST_GAP: Final = 2  # Against a far stronger opponent, every move would look equally hopeless.
_SECOND_LOOKS: Final = 12
_MOST_ROUNDS: Final = 4


def review_game(
    judge: Judge, request: ReviewGame, on_progress: Callable[[Review], None] = lambda _: None
) -> Work[Review]:
    is_kept = yield from restore_evidence(judge.memory, request.game, request.evidence)
    reviewer = _Reviewer(request)
    yield from reviewer.find_levels(judge)
    if not is_kept:
        timeline = yield from reviewer.scan(Judge(judge.memory, GLANCE), on_progress)
        on_progress((yield from reviewer.conclude(timeline)))
        yield from _look_again(judge, timeline)
    # A proof that is found for one moment may bear on another, so go on until none is.
    for _ in range(_MOST_ROUNDS):
        known = judge.memory.win_count
        review = yield from reviewer.conclude((yield from reviewer.scan(judge)))
        if judge.memory.win_count == known:
            break
    # The uncompiled engine finds less than its probes ask for, and that is not worth keeping.
    evidence = (yield from write_evidence(request.game, judge.evidence)) if COMPILED else ""
    return replace(review, evidence=evidence)


class _Reviewer:
    def __init__(self, request: ReviewGame) -> None:
        self._request = request
        self._levels: Levels = {}

    def find_levels(self, judge: Judge) -> Work[None]:
        timeline, levels = self._timeline(judge), {}
        known = dict(zip(Colour, self._request.levels, strict=True))
        for colour in Colour:
            own = [
                (timeline.positions[i], timeline.game.moves[i]) for i in timeline.moves_of(colour)
            ]
            levels[colour] = known[colour] or (yield from estimate_level(own))
        # The result is evidence too: a loser is seldom the stronger player.
        winner = story.the_end(timeline.positions, self._request.ending).winner
        if winner and not known[winner.other]:
            levels[winner.other] = min(levels.values())
        self._levels = {c: max(level, levels[c.other] - _WIDEST_GAP) for c, level in levels.items()}

    def scan(
        self, judge: Judge, on_progress: Callable[[Review], None] = lambda _: None
    ) -> Work[Timeline]:
        """Start from the end, where the wins are short and the player looks first."""
        timeline = self._timeline(judge)
        end = story.the_end(timeline.positions, self._request.ending)
        chances: list[float | None] = [None] * len(timeline.positions)
        if timeline.game.outcome:
            chances[-1] = timeline.black_chance(len(chances) - 1)

        def report(index: int) -> None:
            chances[index] = timeline.black_chance(index)
            on_progress(Review(tuple(chances), (None,) * len(chances), end))

        yield from timeline.scan(report)
        return timeline

    def conclude(self, timeline: Timeline) -> Work[Review]:
        """Return the review as this timeline's judge sees it."""
        end = story.the_end(timeline.positions, self._request.ending)
        options, moments, advice = Options(timeline, self._levels), {}, {}
        for colour in Colour:
            moments[colour] = yield from key_moments(options, colour, end, self._request.depth)
        for colour in Colour:
            advice[colour] = yield from advise(options, end, moments[colour], colour)
        whole = yield from story.with_course(end, timeline)
        indices = range(len(timeline.positions))
        chances = yield from map_in_slices(timeline.black_chance, indices)
        results = yield from map_in_slices(timeline.result, indices)
        keys = {moment.index for colour in Colour for moment in moments[colour]}

        def loss(index: int) -> Loss | None:
            """A move that the chart forgives may still have cost a player of this level much."""
            if index < timeline.opening_moves:
                return None
            least = Grade.INACCURACY.least_loss if index in keys else 0
            share = max(least, timeline.fall(index), options.gain(index))
            return Loss(timeline.game.colour_of(index), share)

        losses = yield from map_in_slices(loss, indices[:-1])
        return Review(chances, results, whole, advice, losses=losses)

    def _timeline(self, judge: Judge) -> Timeline:
        return Timeline(judge, self._request.game, self._request.opening_moves)


def _look_again(judge: Judge, timeline: Timeline) -> Work[None]:
    """Look for longer where the search sees a likely win, the latest positions first."""
    likely = [
        timeline.positions[index]
        for index, estimate in sorted(timeline.estimates.items(), reverse=True)
        if estimate >= _LIKELY_WIN and not timeline.result(index)
    ][:_SECOND_LOOKS]
    yield from judge.expect(Solve(game, judge.look.choice) for game in likely)
    for game in likely:
        yield from judge.find_win(game, judge.look.choice)
