"""What a player can do in a review."""

from dataclasses import replace

from inarow.app import open_games, sharing
from inarow.app.screens.review import state as review
from inarow.app.screens.review.state import Choice, ReviewState
from inarow.app.state import AnyState
from inarow.game import Point
from inarow.records.link import Goal
from inarow.records.puzzles import Puzzle


def set_cancelled(state: ReviewState, *, cancelled: bool) -> ReviewState:
    return state.with_own(replace(state.own, cancelled=cancelled))


def go_to_move(state: ReviewState, count: int) -> ReviewState:
    """Show the first `count` moves, and the key moment if the last of them is one."""
    count, found = max(0, min(count, len(state.own.game.moves))), review.found(state)
    there = (m for m in (found.moments if found else ()) if m.index + 1 == count)
    return _choose(state, Choice(count, next(there, None)))


def step(state: ReviewState, count: int) -> ReviewState:
    """Go back or forward through the line that is being shown, or else through the game."""
    if (demo := review.demo(state)) and state.own.choice:
        return _choose(state, replace(state.own.choice, step=demo.step_after(count)))
    return go_to_move(state, _chosen_move(state) + count)


def show_me(state: ReviewState) -> ReviewState:
    return _choose(state, Choice(_chosen_move(state), review.moment(state), step=1))


def try_again(state: ReviewState) -> ReviewState:
    return _choose(state, Choice(_chosen_move(state), review.moment(state), trying=True))


def leave_lesson(state: ReviewState) -> ReviewState:
    return go_to_move(state, _chosen_move(state))


def choose_point(state: ReviewState, point: Point) -> ReviewState:
    game, choice = review.shown(state), state.own.choice
    if not (choice and choice.trying) or choice.tried or point in game.stones:
        return state
    if game.foul_at(point):
        return state.with_visit(refused=(game, point))
    return _choose(state, replace(choice, tried=point))


def play_on(state: ReviewState) -> AnyState:
    """Begin a practice game from the second try, against the same opponent."""
    if not (question := review.judging(state)):
        return state
    game, opponent = question.game, state.in_hand.opponent
    return open_games.play_from(state, game.play(question.point), opponent, game.turn)


def share_puzzle(state: ReviewState) -> ReviewState:
    return sharing.share(state, Puzzle.of(review.shown(state), Goal.WIN).link)


def _chosen_move(state: ReviewState) -> int:
    moment = review.moment(state)
    return moment.index + 1 if moment else review.position(state)


def _choose(state: ReviewState, choice: Choice) -> ReviewState:
    return state.with_own(replace(state.own, choice=choice))
