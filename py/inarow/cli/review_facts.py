"""A review as JSON data. docs/commands.md describes the keys."""

from inarow.game import Colour, Game
from inarow.messages.results import Win
from inarow.messages.review import Advice, Moment, Review
from inarow.words import review as words
from inarow.words.moments import moment_text
from inarow.words.voice import Voice


def review_facts(voice: Voice, game: Game, review: Review) -> dict[str, object]:
    moves = [
        {
            **_move(game, index),
            "before": review.results[index],
            "after": (after := review.results[index + 1]) and after.for_other,
            "black_chance": round(review.chances[index + 1] or 0, 3),
            "grade": grade,
        }
        for index, grade in enumerate(review.grades)
    ]
    return {
        "moves": moves,
        "moments": [_moment(voice, game, moment) for moment in review.moments],
        "story": words.story_text(voice, game, review.story),
        "advice": {colour: _advice(voice, game, review.advice[colour]) for colour in Colour},
        "accuracy": {colour: review.accuracy(colour) for colour in Colour},
    }


def _move(game: Game, index: int) -> dict[str, object]:
    return {"number": index + 1, "colour": game.colour_of(index), "move": str(game.moves[index])}


def _moment(voice: Voice, game: Game, moment: Moment) -> dict[str, object]:
    return {
        **_move(game, moment.index),
        "kind": moment.mistake,
        "decisive": moment.decisive,
        "opinion": moment.is_opinion,
        "idea": moment.idea,
        "missed": _line(moment.missed),
        "allowed": _line(moment.allowed),
        "instead": str(moment.instead),
        "better": moment.better and str(moment.better),
        "holds_longer": moment.holds_longer and str(moment.holds_longer),
        "text": moment_text(voice, game, moment),
    }


def _advice(voice: Voice, game: Game, advice: Advice) -> dict[str, object]:
    good, lesson, slide = advice.done_well, advice.to_learn, advice.slide
    return {
        "done_well": good and {**_move(game, good.index), "text": words.praise(voice, game, good)},
        "to_learn": lesson and {**_moment(voice, game, lesson), "line": _line(lesson.win)},
        "slide": slide and [index + 1 for index in slide],
    }


def _line(win: Win | None) -> list[str] | None:
    return [str(point) for point in win.line] if win else None
