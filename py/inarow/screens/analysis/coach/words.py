"""The sentences that only the coach's panel says."""

from inarow.game import Colour, Game, Point, Rules
from inarow.messages.results import ProvenResult
from inarow.messages.review import GoodMove
from inarow.screens.analysis.atlas.words import renju_title
from inarow.screens.analysis.departures import Departure
from inarow.words.catalogue import gettext as _
from inarow.words.rules import colour_name


def good_headline(game: Game, good: GoodMove) -> str:
    text = _("Move {number}, {move}, was well played.")
    return text.format(number=good.index + 1, move=game.moves[good.index])


def title() -> str:
    return _("The story of the game")


def working() -> str:
    return _("Reviewing")


def stopped() -> str:
    return _("The review was stopped before it was finished.")


def nothing_to_review() -> str:
    return _("There is no game to review yet. Open one from Games, or import one.")


def not_in_game() -> str:
    return _("This position is not in the game.")


def after_move(game: Game) -> str:
    if not game.moves:
        return _("The start")
    colour = colour_name(game.rules, game.turn.other)
    text = _("Move {number}: {colour}, {move}")
    return text.format(number=len(game.moves), colour=colour, move=game.last_move)


def departure(game: Game, left: Departure) -> tuple[str, str]:
    """Return the study's name, and the sentence that says where the game left it."""
    title = (left.study.title or _("Your repertoire")) if left.study else renju_title()
    count = len(left.position.moves)
    if count == len(game.moves):
        return title, _("It has the game’s last position.")
    if not left.expected:
        return title, _("The game follows it to its end, at move {number}.").format(number=count)
    text = _("Move {number}, {move}, leaves it. Its first choice is {first}.")
    return title, text.format(number=count + 1, move=game.moves[count], first=left.expected[0])


def found_better(point: Point) -> str:
    return _("Yes, {point} is better").format(point=point)


def as_good_as(answer: Point) -> str:
    return _("It is as good as my own move, {answer}.").format(answer=answer)


def prospects(rules: Rules, turn: Colour, result: ProvenResult | None, black_chance: float) -> str:
    if result is ProvenResult.DRAW:
        return _("With best play it is a draw.")
    if result:
        winner = turn if result is ProvenResult.WIN else turn.other
        return _("{colour} has a forced win.").format(colour=colour_name(rules, winner))
    text = _("I put {colour}’s chances at about {chance:.0%}.")
    return text.format(colour=colour_name(rules, Colour.BLACK), chance=black_chance)
