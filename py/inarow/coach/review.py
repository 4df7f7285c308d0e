"""Reviews a game: a short look at every position, and then long looks at the key moments."""

from collections.abc import Callable
from dataclasses import replace
from typing import Final

from inarow.coach import story
from inarow.coach.advice import advise
from inarow.coach.evidence import restore_evidence, write_evidence
from inarow.coach.judge import GLANCE, Judge, is_solvable
from inarow.coach.moments import key_moments
from inarow.coach.probes import Evaluate, Solve
from inarow.coach.timeline import Timeline
from inarow.engine.budget import COMPILED, Work, map_in_slices
from inarow.engine.scores import chance
from inarow.game import PASS, Colour
from inarow.messages.requests import ReviewGame
from inarow.messages.review import Review

_LIKELY_WIN: Final = 0.9  # The solver looks again at positions with this chance or more.
_SECOND_LOOKS: Final = 12
_MOST_ROUNDS: Final = 4


def review_game(
    judge: Judge, request: ReviewGame, on_progress: Callable[[Review], None] = lambda _: None
) -> Work[Review]:
    game = request.game
    is_kept = yield from restore_evidence(judge.memory, game, request.evidence)
    reviewer = _Reviewer(judge, request)
    # Start from the end, where the wins are short and the player looks first.
    yield from reviewer.scan((lambda _: None) if is_kept else on_progress)
    if not is_kept:
        on_progress((yield from reviewer.conclude(Judge(judge.memory, GLANCE))))
    yield from reviewer.look_again()
    # A proof that is found for one moment may bear on another, so go on until none is.
    for _ in range(_MOST_ROUNDS):
        known = judge.memory.win_count
        review = yield from reviewer.conclude(judge)
        if judge.memory.win_count == known:
            break
    # The uncompiled engine finds less than its probes ask for, and that is not worth keeping.
    evidence = (yield from write_evidence(game, judge.evidence)) if COMPILED else ""
    return replace(review, evidence=evidence)


class _Reviewer:
    def __init__(self, judge: Judge, request: ReviewGame) -> None:
        game = request.game
        self._judge, self._depth = judge, request.depth
        self._timeline = Timeline(judge, game, request.opening_moves)
        self._story = story.the_end(self._timeline.positions, request.ending)

    def scan(self, on_progress: Callable[[Review], None]) -> Work[None]:
        judge, timeline = self._judge, self._timeline
        playable = [(i, game) for i, game in enumerate(timeline.positions) if not game.outcome]
        yield from judge.expect(
            probe
            for _, game in reversed(playable)
            for probe in (Solve(game, GLANCE.quick), Evaluate(game, GLANCE.search))
            if not is_solvable(game)
        )
        chances: list[float | None] = [None] * len(timeline.positions)
        chances[-1] = timeline.black_chance(len(chances) - 1)
        for index, game in reversed(playable):
            if is_solvable(game):
                timeline.exact[index] = yield from judge.result(game)
            if not (yield from judge.find_win(game, GLANCE.quick)):
                best = yield from judge.evaluate(game, GLANCE.search)
                timeline.estimates[index] = chance(best.score)
                timeline.best_moves[index] = best.line[0]
            elif index < len(timeline.game.moves):
                yield from self._try_move(index, GLANCE.quick)
            chances[index] = timeline.black_chance(index)
            on_progress(Review(tuple(chances), (None,) * len(chances), self._story))

    def look_again(self) -> Work[None]:
        """Look for longer where the search sees a likely win, the latest positions first."""
        judge, timeline = self._judge, self._timeline
        likely = [
            timeline.positions[index]
            for index, estimate in sorted(timeline.estimates.items(), reverse=True)
            if estimate >= _LIKELY_WIN and not timeline.result(index)
        ][:_SECOND_LOOKS]
        yield from judge.expect(Solve(game, judge.look.choice) for game in likely)
        for game in likely:
            yield from judge.find_win(game, judge.look.choice)

    def conclude(self, judge: Judge) -> Work[Review]:
        """Return the review as this judge sees it."""
        timeline = self._timeline.judged_by(judge)
        moments = yield from key_moments(timeline, self._story.winner)
        whole = yield from story.with_course(self._story, timeline)
        indices = range(len(timeline.positions))
        chances = yield from map_in_slices(timeline.black_chance, indices)
        results = yield from map_in_slices(timeline.result, indices)
        advice = {}
        for colour in Colour:
            advice[colour] = yield from advise(timeline, whole, moments, colour, self._depth)
        losses = yield from map_in_slices(timeline.loss, indices[:-1])
        return Review(chances, results, whole, moments, advice, losses=losses)

    def _try_move(self, index: int, nodes: int) -> Work[None]:
        """In a won position, see whether the move that was played is easily proven to win too."""
        timeline = self._timeline
        move = timeline.game.moves[index]
        if move is not PASS and not (timeline.win_kept(index) or timeline.win(index + 1)):
            yield from self._judge.find_win(timeline.positions[index], nodes, move)
