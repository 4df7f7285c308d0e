"""The state of a visit to Review, and what follows from it."""

from dataclasses import dataclass
from typing import Final, TypeAlias

from inarow.app.scene.demo import Demo
from inarow.app.state import State
from inarow.game import Game, Point
from inarow.messages.findings import Moment, Result, Review
from inarow.messages.questions import JudgeMove, ReviewGame

NAME: Final = "review"


@dataclass(frozen=True)
class Choice:
    """The place in the game that the player has chosen, and what they are doing there."""

    position: int
    """The number of moves up to that place."""
    moment: Moment | None
    trying: bool = False
    """Whether the player is back before the moment's mistake."""
    tried: Point | None = None
    step: int | None = None
    """How far the player has stepped through a line."""


@dataclass(frozen=True)
class Reviewing:
    game: Game
    cancelled: bool = False
    choice: Choice | None = None

    @property
    def trying(self) -> bool:
        return bool(self.choice and self.choice.trying)


ReviewState: TypeAlias = State[Reviewing]


def found(state: ReviewState) -> Review | None:
    return state.answer_to(ReviewGame(state.own.game))


def is_complete(state: ReviewState) -> bool:
    return state.is_answered(ReviewGame(state.own.game))


def moment(state: ReviewState) -> Moment | None:
    """Return the moment that the player chose or, until they choose, the one that matters most."""
    if choice := state.own.choice:
        return choice.moment
    review = found(state)
    return max(review.moments if review else (), key=lambda m: m.decisive, default=None)


def position(state: ReviewState) -> int:
    """Count the moves on the board. A missed win is shown before its move, and the rest after."""
    if chosen := moment(state):
        return chosen.index + (not chosen.missed and not state.own.trying)
    return state.own.choice.position if state.own.choice else len(state.own.game.moves)


def shown(state: ReviewState) -> Game:
    return state.own.game.rewind(position(state))


def judging(state: ReviewState) -> JudgeMove | None:
    choice = state.own.choice
    return JudgeMove(shown(state), choice.tried) if choice and choice.tried else None


def demo(state: ReviewState) -> Demo | None:
    """After a good second try there is none, since the game is then to be played on."""
    if not (choice := state.own.choice) or not choice.moment:
        return None
    if question := judging(state):
        verdict = state.answer_to(question)
        if verdict and verdict.result is Result.LOSS:
            return Demo(question.game, (question.point, *verdict.line), choice.step)
    elif choice.step is not None and (win := choice.moment.missed or choice.moment.allowed):
        return Demo(shown(state), win.line, choice.step)
    return None
