"""The state of a visit to Review, and what follows from it."""

from dataclasses import dataclass
from typing import TypeAlias

from inarow.app.documents.game import GameDocument, GameKind
from inarow.app.documents.seat import Seat
from inarow.app.games import players
from inarow.app.learning.attempts import Attempt, succeeds
from inarow.app.routing.table import Requests
from inarow.app.scene.demo import Demo
from inarow.app.state import AnyState, State
from inarow.game import Colour, Game
from inarow.messages.opponent import Opponent
from inarow.messages.requests import ReviewGame
from inarow.messages.results import ProvenResult, Verdict
from inarow.messages.review import Advice, Depth, GoodMove, Moment, Review
from inarow.screens.analysis.review.idea_lessons import lesson_for
from inarow.words.voice import Voice

Highlight: TypeAlias = Moment | GoodMove
"""A move that the review has something to say about."""


@dataclass(frozen=True)
class Selection:
    """The place in the game that the player has chosen, and what they are doing there."""

    position: int
    """The number of moves up to that place."""
    topic: Highlight | None
    attempt: Attempt | None = None
    """A second try, for which the player is back before the moment's mistake."""
    step: int | None = None
    """How far the player has stepped through a line."""


@dataclass(frozen=True)
class Reviewing:
    request: ReviewGame
    cancelled: bool = False
    choice: Selection | None = None
    """Until there is one, the screen tells the story of the game."""

    @classmethod
    def of(cls, state: AnyState) -> "Reviewing":
        game = state.current_game
        depth = Depth(state.settings.review_depth or default_depth(game))
        return cls(ReviewGame.of(game.contest, depth, game.review))

    @property
    def game(self) -> Game:
        return self.request.game

    @property
    def attempt(self) -> Attempt | None:
        return self.choice.attempt if self.choice else None


ReviewState: TypeAlias = State[Reviewing]


def found(state: ReviewState) -> Review | None:
    return state.result_of(state.own.request)


def is_complete(state: ReviewState) -> bool:
    return state.is_answered(state.own.request)


def voice(state: ReviewState) -> Voice:
    game = state.current_game
    reader = None if game.opponent is Opponent.FRIEND else game.colour_of(Seat.HOME)
    names = {game.colour_of(seat): players.name(game, seat) for seat in Seat}
    return Voice(game.game.rules, reader, names)


def advice(state: ReviewState) -> dict[Colour, Advice]:
    """Return the reader's advice or, where two people played, the loser's and the winner's."""
    review, reader = found(state), voice(state).reader
    if not (review and review.advice):
        return {}
    colours = [reader] if reader else sorted(Colour, key=lambda c: c is review.story.winner)
    return {colour: review.advice[colour] for colour in colours}


def key_moments(state: ReviewState) -> list[Highlight]:
    """The other side's mistakes are shown to a reader only as chances that were taken or missed."""
    listed: list[Highlight] = [moment for each in advice(state).values() for moment in each.moments]
    if reader := voice(state).reader:
        listed += advice(state).get(reader, Advice()).chances_taken
    return sorted(listed, key=lambda topic: topic.index)


def lesson(state: ReviewState) -> Moment | None:
    return next((each.to_learn for each in advice(state).values() if each.to_learn), None)


def topics(state: ReviewState) -> list[Highlight]:
    leading = (
        topic for each in advice(state).values() for topic in (each.to_learn, each.done_well)
    )
    return [*key_moments(state), *filter(None, leading)]


def topic(state: ReviewState) -> Highlight | None:
    return state.own.choice.topic if state.own.choice else None


def lesson_id(state: ReviewState) -> str:
    """Return the id of the lesson in Learn that teaches the idea on show, or an empty string."""
    idea = chosen.idea if isinstance(chosen := topic(state), Moment) else None
    return lesson_for(idea, state.own.game.rules) if idea else ""


def position(state: ReviewState) -> int:
    """Count the moves on the board. A missed win is shown before its move, and the rest after."""
    if not (choice := state.own.choice):
        return len(state.own.game.moves)
    chosen = choice.topic
    is_missed = isinstance(chosen, Moment) and chosen.missed and chosen.win is chosen.missed
    return choice.position - bool(choice.attempt or is_missed)


def shown(state: ReviewState) -> Game:
    return state.own.game.rewind(position(state))


def requests(state: ReviewState) -> Requests:
    own = state.own
    return [None if own.cancelled else own.request, own.attempt.request if own.attempt else None]


def is_success(state: ReviewState, verdict: Verdict) -> bool:
    """Whether a second try is as good as the move that there was to find."""
    chosen = topic(state)
    return succeeds(verdict, must_win=isinstance(chosen, Moment) and bool(chosen.missed))


def demo(state: ReviewState) -> Demo | None:
    """After a good second try there is none, since the game is then to be played on."""
    if not (choice := state.own.choice) or not choice.topic:
        return None
    if attempt := choice.attempt:
        if (verdict := attempt.verdict(state)) and verdict.result is ProvenResult.LOSS:
            return attempt.demo(state, choice.step)
    elif choice.step is not None and (win := choice.topic.win):
        is_own = win.colour is state.own.game.colour_of(choice.topic.index)
        return Demo(state.own.game.rewind(choice.position - is_own), win.line, choice.step)
    return None


def default_depth(game: GameDocument) -> Depth:
    if not game.opponent.is_computer:
        return Depth.EVERYTHING if game.kind is GameKind.RECORD else Depth.TACTICS
    level = game.opponent.level or 0
    return Depth.BASICS if level <= 4 else Depth.TACTICS if level <= 6 else Depth.EVERYTHING
