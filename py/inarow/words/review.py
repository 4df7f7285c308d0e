"""Puts a review into words."""

from inarow.game import PASS, Game, Rules
from inarow.messages.findings import Means, Mistake, Moment, Win
from inarow.words import rules as rule_words
from inarow.words.catalogue import gettext as _
from inarow.words.rules import colour_name
from inarow.words.threats import fill, plain_means


def moment_text(game: Game, moment: Moment) -> str:
    return f"{headline(game, moment)} {explanation(game, moment)}"


def headline(game: Game, moment: Moment) -> str:
    return _verdict(moment).format(number=moment.index + 1, move=game.moves[moment.index])


def explanation(game: Game, moment: Moment) -> str:
    rules, outcome, sentences = game.rules, game.outcome, []
    if moment.mistake is Mistake.FOUL and outcome and outcome.foul:
        sentences.append(rule_words.lost_by_foul(outcome.foul.kind))
    if moment.missed:
        sentences.append(_had(rules, moment.missed))
    if moment.allowed:
        instead = _("Instead it left {colour} a forced win, starting at {point}.")
        if moment.allowed.means is Means.FIVE:
            instead = _("Instead it left {colour} a winning move at {point}.")
        text = instead if moment.missed else _left(rules, moment.allowed)
        sentences.append(fill(text, rules, moment.allowed))
    if moment.better and moment.better is not PASS:
        other = colour_name(rules, game.colour_of(moment.index).other)
        text = _("After {move} instead, I find no forced win for {colour}.")
        if moment.draws:
            text = _("After {move} instead, it is a draw with best play.")
        sentences.append(text.format(move=moment.better, colour=other))
    elif moment.missed and not moment.allowed and moment.mistake is not Mistake.FOUL:
        text = _("After {move}, I no longer find a forced win.")
        if moment.draws:
            text = _("After {move}, it is a draw with best play.")
        sentences.append(text.format(move=game.moves[moment.index]))
    elif moment.allowed and not (moment.missed or moment.already_lost):
        sentences.append(_("I find no better move, so the trouble may have begun earlier."))
    return " ".join(sentences)


def _verdict(moment: Moment) -> str:
    if moment.missed and moment.decisive:
        return _("Move {number}, {move}, missed a win and lost the game.")
    if moment.missed:
        return _("Move {number}, {move}, missed a win.")
    if moment.allowed and not (moment.better or moment.already_lost):
        return _("After move {number}, {move}, the position was lost.")
    if moment.decisive:
        return _("Move {number}, {move}, lost the game.")
    if moment.already_lost:
        return _("Move {number}, {move}, missed a block that would have held out longer.")
    return _("Move {number}, {move}, could have lost the game.")


def _had(rules: Rules, win: Win) -> str:
    text = {
        Means.FIVE: _("{colour} could have won at once at {point}."),
        Means.OPEN_FOUR: _("{colour} could have made an open four at {point}."),
        Means.FORK: _("{colour} had a winning fork at {point}."),
        Means.FOUL: _("{colour} could have forced a foul, starting at {point}."),
        Means.FOURS: _("{colour} had a win by fours starting at {point}."),
        Means.THREATS: _("{colour} had a win by threes and fours starting at {point}."),
        Means.BEST_PLAY: _("{colour} had a forced win starting at {point}."),
    }[plain_means(rules, win)]
    return fill(text, rules, win)


def _left(rules: Rules, win: Win) -> str:
    return {
        Means.FIVE: _("It did not block {colour}’s winning move at {point}."),
        Means.OPEN_FOUR: _(
            "It did not block {colour}’s open three. Now {point} makes an open four."
        ),
        Means.FORK: _("It allowed {colour} a fork at {point}: two threats at once."),
        Means.FOUL: _("It let {colour} force a foul, starting at {point}."),
        Means.FOURS: _("It left {colour} a win by fours starting at {point}."),
        Means.THREATS: _("It left {colour} a win by threes and fours starting at {point}."),
        Means.BEST_PLAY: _("It left {colour} a forced win starting at {point}."),
    }[plain_means(rules, win)]


def no_moments() -> str:
    return _("I found no move that gave away a win or missed one.")


def working() -> str:
    return _("Reviewing")


def stopped() -> str:
    return _("The review was stopped before it was finished.")


def after_move(game: Game) -> str:
    if not game.moves:
        return _("The start")
    colour = colour_name(game.rules, game.turn.other)
    text = _("Move {number}: {colour}, {move}")
    return text.format(number=len(game.moves), colour=colour, move=game.last_move)


def find_better(game: Game) -> str:
    return _("Find a better move for {colour}").format(colour=colour_name(game.rules, game.turn))
