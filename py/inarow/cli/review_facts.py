"""A review as JSON data. docs/commands.md describes the keys."""

from inarow.game import Game
from inarow.messages.findings import Moment, Review, Win
from inarow.words.review import moment_text


def review_facts(game: Game, review: Review) -> dict[str, object]:
    moves = [
        {
            "number": index + 1,
            "colour": game.colour_of(index),
            "move": str(move),
            "before": review.results[index],
            "after": (after := review.results[index + 1]) and after.for_other,
            "black_chance": round(review.chances[index + 1] or 0, 3),
        }
        for index, move in enumerate(game.moves)
    ]
    return {"moves": moves, "moments": [_moment(game, moment) for moment in review.moments]}


def _moment(game: Game, moment: Moment) -> dict[str, object]:
    return {
        "number": moment.index + 1,
        "colour": game.colour_of(moment.index),
        "move": str(game.moves[moment.index]),
        "kind": moment.mistake,
        "decisive": moment.decisive,
        "missed": _line(moment.missed),
        "allowed": _line(moment.allowed),
        "better": moment.better and str(moment.better),
        "text": moment_text(game, moment),
    }


def _line(win: Win | None) -> list[str] | None:
    return [str(point) for point in win.line] if win else None
