"""What the review says, and which part of that the coach is showing."""

from inarow.app.documents.seat import Seat
from inarow.app.games import players
from inarow.app.learning.attempts import Attempt
from inarow.app.routing.table import Requests
from inarow.app.scene.demo import Demo
from inarow.game import Colour, Game
from inarow.messages.opponent import Opponent
from inarow.messages.results import ProvenResult
from inarow.messages.review import Advice, Moment, Review
from inarow.screens.analysis.coach.idea_lessons import lesson_for
from inarow.screens.analysis.reviewing import has_game
from inarow.screens.analysis.state import AnalyseState, Highlight, Selection, study, tool
from inarow.words.voice import Voice


def is_in_study(state: AnalyseState) -> bool:
    """Whether the study still has the reviewed game. An edit may have cut it or turned it."""
    return has_game(study(state), state.own.reviewing.game)


def is_on_game(state: AnalyseState) -> bool:
    """Whether the board has a position of the reviewed game."""
    moves = study(state).game.moves
    return state.own.reviewing.game.moves[: len(moves)] == moves and is_in_study(state)


def moves_in_common(state: AnalyseState) -> int:
    """Count the moves on the board, up to where they leave the reviewed game."""
    pairs = list(zip(study(state).game.moves, state.own.reviewing.game.moves, strict=False))
    return next((count for count, (one, other) in enumerate(pairs) if one != other), len(pairs))


def found(state: AnalyseState) -> Review | None:
    review = state.result_of(state.own.reviewing.request)
    return review if review and is_in_study(state) else None


def is_complete(state: AnalyseState) -> bool:
    return state.is_answered(state.own.reviewing.request) and is_in_study(state)


def is_wanted(state: AnalyseState) -> bool:
    reviewing = state.own.reviewing
    return reviewing.is_wanted and bool(reviewing.game.moves) and is_in_study(state)


def requests(state: AnalyseState) -> Requests:
    tried = attempt(state)
    return [
        state.own.reviewing.request if is_wanted(state) else None,
        tried.request if tried else None,
    ]


def voice(state: AnalyseState) -> Voice:
    game = state.own.reviewing.played
    reader = None if game.opponent is Opponent.FRIEND else game.colour_of(Seat.HOME)
    names = {game.colour_of(seat): players.name(game, seat) for seat in Seat}
    return Voice(game.game.rules, reader, names)


def advice(state: AnalyseState) -> dict[Colour, Advice]:
    """Return the reader's advice or, where two people played, the loser's and the winner's."""
    review, reader = found(state), voice(state).reader
    if not (review and review.advice):
        return {}
    colours = [reader] if reader else sorted(Colour, key=lambda c: c is review.story.winner)
    return {colour: review.advice[colour] for colour in colours}


def lesson(state: AnalyseState) -> Moment | None:
    return next((each.to_learn for each in advice(state).values() if each.to_learn), None)


def topics(state: AnalyseState) -> list[Highlight]:
    each = advice(state).values()
    return [topic for own in each for topic in (*own.moments, own.done_well) if topic]


def lesson_id(state: AnalyseState) -> str:
    """Return the id of the lesson in Learn that teaches the idea on show, or an empty string."""
    if not (isinstance(chosen := topic(state), Moment) and chosen.idea):
        return ""
    game = state.own.reviewing.game
    return lesson_for(chosen.idea, game.rules, game.colour_of(chosen.index))


def topic(state: AnalyseState) -> Highlight | None:
    """Return the chosen topic, or else that of the last move. The game's end has the story."""
    if isinstance(held := tool(state), Selection):
        return held.topic
    count = len(study(state).game.moves)
    if count == len(state.own.reviewing.game.moves) or not is_on_game(state):
        return None
    return next((each for each in topics(state) if each.index + 1 == count), None)


def attempt(state: AnalyseState) -> Attempt | None:
    return held.attempt if isinstance(held := tool(state), Selection) else None


def shown(state: AnalyseState) -> Game:
    """Return the position to show. A missed win is shown before its move, and the rest after."""
    game, chosen = study(state).game, topic(state)
    is_missed = isinstance(chosen, Moment) and chosen.shows_missed_win
    return game.rewind(len(game.moves) - 1) if is_missed else game


def demo(state: AnalyseState) -> Demo | None:
    """After a good second try there is none, since the game is then to be played on."""
    if not isinstance(held := tool(state), Selection):
        return None
    if tried := held.attempt:
        verdict = tried.verdict(state)
        is_refuted = verdict and verdict.result is ProvenResult.LOSS and not verdict.is_as_good
        # The move from the game gets the moment's own reason, which may need no line.
        is_repeat = tried.tried == state.own.reviewing.game.moves[held.topic.index]
        if is_refuted and (held.topic.win or not is_repeat):
            return tried.demo(state, held.step)
    elif held.step is not None and (win := held.topic.win):
        game, index = state.own.reviewing.game, held.topic.index
        is_own = win.colour is game.colour_of(index)
        return Demo(game.rewind(index + 1 - is_own), win.line, held.step)
    return None
