"""Chooses the game that a learner's puzzles come from, and the next puzzle."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import cache
from random import Random
from typing import Final

from inarow.app.games import open_games
from inarow.app.games.ladder import STAGES
from inarow.app.learning import path, ratings
from inarow.app.state import AnyState
from inarow.game import Rules
from inarow.game.ratings import LEVEL_RATINGS
from inarow.lessons.course import lessons
from inarow.records.links.puzzle_book import book
from inarow.records.links.puzzles import Puzzle, Theme

_BELOW_OWN_RATING: Final = 100  # A learner solves about two in three of such puzzles.
_NEAREST: Final = 8  # The next puzzle is drawn from this many.
_SOLVED_TO_MOVE_UP: Final = 6


@cache
def puzzles_by_game() -> Mapping[Rules, Sequence[Puzzle]]:
    """The stages come first, in order. Each game's puzzles go from the lowest rating up."""
    groups = defaultdict[Rules, list[Puzzle]](list, {stage: [] for stage in STAGES})
    for puzzle in book():
        groups[puzzle.rules].append(puzzle)
    return {rules: puzzles for rules, puzzles in groups.items() if puzzles}


def current_game(state: AnyState) -> Rules:
    """Return the game that the learner has chosen, or else the stage that they have reached.

    A stage is reached by meeting it in a game or a lesson, or by outgrowing the one before.
    """
    if (chosen := state.profile.progress.game) and chosen in puzzles_by_game():
        return chosen
    later = STAGES[STAGES.index(game_to_play(state)) :]
    return next((each for each in later if not _is_outgrown(state, each)), STAGES[-1])


def game_to_play(state: AnyState) -> Rules:
    """Return the largest stage that the learner has met in a game, a lesson or the placement."""
    known = state.profile.lessons | {state.profile.progress.start}
    met = [each.game.rules for each in open_games.latest_first(state) if each.kept]
    met += [lesson.rules for lesson in lessons() if lesson.id in known]
    return STAGES[max(map(_stage_of, met), default=0)]


def next_puzzle(state: AnyState, theme: Theme | None, after: Puzzle | None = None) -> Puzzle:
    return Random(state.unused_id).choice(_candidates(state, theme, after))


def next_puzzles(state: AnyState, count: int) -> list[Puzzle]:
    """Return up to `count` different puzzles of any theme."""
    candidates = _candidates(state, None, None)
    return Random(state.unused_id).sample(candidates, min(count, len(candidates)))


def _candidates(state: AnyState, theme: Theme | None, after: Puzzle | None) -> list[Puzzle]:
    """Return new puzzles near the learner's rating. Failed ones come next, and then any."""
    profile, tried = state.profile, state.profile.progress.first_tries
    puzzles = _pool(current_game(state), theme)
    others = [puzzle for puzzle in puzzles if puzzle != after] or puzzles
    unsolved = [puzzle for puzzle in others if puzzle.id not in profile.solved]
    new = [puzzle for puzzle in unsolved if puzzle.id not in tried]
    return nearest(new or unsolved or others, _strength(state) - _BELOW_OWN_RATING, _NEAREST)


def _strength(state: AnyState) -> int:
    """Return the puzzle rating. Until there is one, the games and the placement stand in for it."""
    history = ratings.of_puzzles(state.profile.progress)
    return (
        history[-1].value if history else LEVEL_RATINGS.get(path.level_shown(state), ratings.START)
    )


def nearest(puzzles: Sequence[Puzzle], rating: int, count: int) -> list[Puzzle]:
    return sorted(puzzles, key=lambda puzzle: abs((puzzle.rating or 0) - rating))[:count]


def themes_of(rules: Rules) -> list[Theme]:
    present = {theme for puzzle in puzzles_by_game()[rules] for theme in puzzle.themes}
    return [theme for theme in Theme if theme in present]


def _pool(rules: Rules, theme: Theme | None) -> Sequence[Puzzle]:
    """A theme that this game lacks is taken from the first game that has it."""
    if not theme:
        return puzzles_by_game()[rules]
    games = (puzzles_by_game()[each] for each in (rules, *puzzles_by_game()))
    return next(filter(None, ([p for p in puzzles if theme in p.themes] for puzzles in games)))


def _stage_of(rules: Rules) -> int:
    """Return the index of the last stage whose line and board are no larger than these."""
    return max(
        index
        for index, stage in enumerate(STAGES)
        if stage.in_a_row <= rules.in_a_row and (stage.area <= rules.area or not index)
    )


def _is_outgrown(state: AnyState, stage: Rules) -> bool:
    """Whether the learner has solved some of its puzzles, and has been rated above most of them.

    Neither can be undone, so a failed puzzle never sends a learner back to an earlier game.
    """
    puzzles, profile = puzzles_by_game().get(stage, ()), state.profile
    solved, tried = profile.solved, profile.progress.first_tries
    if all(puzzle.id in solved or puzzle.id in tried for puzzle in puzzles):
        return True
    best = max((each.value for each in ratings.of_puzzles(profile.progress)), default=0)
    enough = sum(puzzle.id in solved for puzzle in puzzles) >= _SOLVED_TO_MOVE_UP
    return enough and best >= (puzzles[len(puzzles) // 2].rating or 0)
