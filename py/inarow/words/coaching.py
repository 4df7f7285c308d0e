"""Puts hints, verdicts and analysis into words. An evaluation is worded as an opinion."""

from inarow.game import Game, Move, Point
from inarow.messages.results import ProvenResult, Verdict
from inarow.words.catalogue import gettext as _
from inarow.words.rules import colour_name
from inarow.words.threats import has_win


def looking() -> str:
    return _("Looking")


def verdict_headline(point: Point, verdict: Verdict) -> str:
    return {
        ProvenResult.WIN: _("{point} wins"),
        ProvenResult.DRAW: _("{point} draws"),
        ProvenResult.LOSS: _("{point} loses"),
        None: _("{point} holds") if verdict.holds else _("{point} looks lost to me"),
    }[verdict.result].format(point=point)


def verdict_text(game: Game, verdict: Verdict) -> str:
    if verdict.win:
        return has_win(game.rules, verdict.win)
    if verdict.result:
        return _("Neither side can force a win.") if verdict.result is ProvenResult.DRAW else ""
    if not verdict.holds:  # The headline says that the move looks lost.
        doubt = _("I find no forced win for {colour}. There may still be one.")
        odds = _("I put {colour}’s chances at about {chance:.0%}.")
        own, other = (colour_name(game.rules, side) for side in (game.turn, game.turn.other))
        return f"{doubt.format(colour=other)} {odds.format(colour=own, chance=verdict.chance)}"
    text = _(
        "I find no forced win for either side. I put {colour}’s chances at about {chance:.0%}."
    )
    return text.format(colour=colour_name(game.rules, game.turn), chance=verdict.chance)


def find_better(game: Game, *, wins: bool) -> str:
    text = _("Find the win for {colour}") if wins else _("Find a better move for {colour}")
    return text.format(colour=colour_name(game.rules, game.turn))


def played_again(point: Point) -> str:
    return _("{point} is the move from the game").format(point=point)


def not_as_good(point: Point) -> str:
    return _("There is a stronger move than {point}").format(point=point)


def result_label(result: ProvenResult) -> str:
    return {
        ProvenResult.WIN: _("win"),
        ProvenResult.DRAW: _("draw"),
        ProvenResult.LOSS: _("loss"),
    }[result]


def percent(chance: float) -> str:
    return _("{chance:.0%}").format(chance=chance)


def line_so_far(moves: tuple[Move, ...], length: int) -> str:
    if not moves:
        return _("Before the line")
    text = _("Step {step} of {length}: {move}")
    return text.format(step=len(moves), length=length, move=moves[-1])


def to_move(game: Game) -> str:
    if not game.outcome:
        return _("{colour} to move").format(colour=colour_name(game.rules, game.turn))
    if winner := game.outcome.winner:
        return _("{colour} has won").format(colour=colour_name(game.rules, winner))
    return _("It’s a draw")
