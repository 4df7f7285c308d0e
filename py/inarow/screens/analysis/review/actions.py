"""What a player can do in a review."""

from dataclasses import replace

from inarow.app.frame import sharing
from inarow.app.games import open_games
from inarow.app.learning import own_mistakes
from inarow.app.learning.attempts import Attempt
from inarow.app.state import AnyState, Result
from inarow.game import Game, Point
from inarow.messages.review import Depth, Review
from inarow.records.links.link import PuzzleGoal
from inarow.records.links.puzzles import Puzzle
from inarow.screens.analysis.review import state as review
from inarow.screens.analysis.review.state import Highlight, Reviewing, ReviewState, Selection


def set_cancelled(state: ReviewState, *, cancelled: bool) -> ReviewState:
    return state.with_own(replace(state.own, cancelled=cancelled))


def set_depth(state: ReviewState, depth: Depth) -> ReviewState:
    """Keep the depth for later reviews. Choosing the game's default goes back to the defaults."""
    is_default = depth is review.default_depth(state.current_game)
    state = state.with_settings(review_depth="" if is_default else depth.value)
    return state.with_own(
        Reviewing(replace(state.own.request, depth=depth, evidence=state.current_game.review))
    )


def take_result(state: ReviewState, result: Result) -> ReviewState:
    """Keep a finished review with its game. A verdict that has changed does not stay on show."""
    state, answer = state.with_result(result), result.value
    if not isinstance(answer, Review):
        return state
    if answer.evidence and answer.evidence != state.current_game.review:
        state = state.with_game(replace(state.current_game, review=answer.evidence))
    if result.final and (reader := review.voice(state).reader) and answer.advice:
        depth = state.own.request.depth
        state = own_mistakes.collect(state, state.own.game, answer.advice[reader], depth)
    chosen = review.topic(state)
    is_stale = chosen and answer.advice and chosen not in review.topics(state)
    return go_to_move(state, _chosen_move(state)) if is_stale else state


def go_to_move(state: ReviewState, count: int) -> ReviewState:
    """Show the first `count` moves, and what the review says of the last of them."""
    count = max(0, min(count, len(state.own.game.moves)))
    there = (topic for topic in review.topics(state) if topic.index + 1 == count)
    choice = Selection(count, next(there, None))
    is_story = count == len(state.own.game.moves) and not choice.topic
    return _choose(state, None if is_story else choice)


def show_topic(state: ReviewState, topic: Highlight | None) -> ReviewState:
    return _choose(state, Selection(topic.index + 1, topic) if topic else None)


def show_lesson(state: ReviewState) -> ReviewState:
    return show_topic(state, review.lesson(state))


def step(state: ReviewState, count: int) -> ReviewState:
    """Go back or forward through the line that is being shown, or else through the game."""
    if (demo := review.demo(state)) and state.own.choice:
        return _choose(state, replace(state.own.choice, step=demo.step_after(count)))
    return go_to_move(state, _chosen_move(state) + count)


def show_me(state: ReviewState) -> ReviewState:
    return _choose(state, Selection(_chosen_move(state), review.topic(state), step=1))


def try_again(state: ReviewState, point: Point | None = None) -> ReviewState:
    """Go back before the chosen move, and try `point` there if one is given."""
    attempt = Attempt(_before_chosen_move(state), tried=point)
    return _choose(state, Selection(_chosen_move(state), review.topic(state), attempt))


def leave_lesson(state: ReviewState) -> ReviewState:
    return show_topic(state, review.topic(state))


def play_on(state: ReviewState) -> AnyState:
    """Begin a practice game from the second try, against the same opponent."""
    if not (attempt := state.own.attempt):
        return state
    return open_games.play_from(
        state, attempt.after, state.current_game.opponent, attempt.game.turn
    )


def share_puzzle(state: ReviewState) -> ReviewState:
    return sharing.share(state, Puzzle.of(_before_chosen_move(state), PuzzleGoal.WIN).link)


def _chosen_move(state: ReviewState) -> int:
    return state.own.choice.position if state.own.choice else len(state.own.game.moves)


def _before_chosen_move(state: ReviewState) -> Game:
    return state.own.game.rewind(_chosen_move(state) - 1)


def _choose(state: ReviewState, choice: Selection | None) -> ReviewState:
    return state.with_own(replace(state.own, choice=choice))
