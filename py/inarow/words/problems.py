"""Why something could not be read or played."""

from inarow.game import Illegal, IllegalMoveError, RulesError, SetupError, Unplayable
from inarow.game.setup import Impossible
from inarow.records.link import MAX_LENGTH, Flaw, LinkError, Refusal
from inarow.words.catalogue import gettext as _

_LONGEST_QUOTE = 20


def cause(error: Refusal) -> str:
    match error:
        case LinkError():
            return _flaw(error)
        case RulesError():
            return _unplayable(error.reason)
        case IllegalMoveError():
            return _illegal(error)
        case SetupError():
            return _impossible(error)


def _impossible(error: SetupError) -> str:
    return {
        Impossible.OFF_BOARD: _("The stone at {point} is off the board."),
        Impossible.TWO_STONES: _("There are two stones at {point}."),
        Impossible.ALREADY_WON: _("The game is already won, by the line through {point}."),
        Impossible.OVERLINE: _("Black has six or more in a row through {point}, which is a foul."),
        Impossible.FULL: _("The board is full, so there is no move to make."),
    }[error.reason].format(point=error.point)


def _illegal(error: IllegalMoveError) -> str:
    return {
        Illegal.OFF_BOARD: _("Move {number}, {move}, is off the board."),
        Illegal.TAKEN: _("Move {number}, {move}, is already taken."),
        Illegal.GAME_OVER: _("Move {number}, {move}, comes after the end of the game."),
    }[error.reason].format(number=error.number, move=error.move)


def _unplayable(reason: Unplayable) -> str:
    return {
        Unplayable.SIZE: _("Each side of the board must be from 3 to 22 long."),
        Unplayable.IN_A_ROW: _("A game is three, four or five in a row."),
        Unplayable.BOARD_TOO_SMALL: _("The board is too small for that many in a row."),
        Unplayable.NEEDS_FIVE: _("Standard, Renju and Caro are only played five in a row."),
    }[reason]


def _flaw(error: LinkError) -> str:
    text = error.text if len(error.text) <= _LONGEST_QUOTE else error.text[:_LONGEST_QUOTE] + "…"
    return {
        Flaw.TOO_LONG: _("The link is too long: over {limit:,} characters."),
        Flaw.NEWER: _("The link needs a newer version of Inarow."),
        Flaw.NO_GAME: _("The link holds no game."),
        Flaw.CUT_SHORT: _("The link was cut short or mistyped. Ask for it again."),
        Flaw.REPEATED_KEY: _("The link gives “{key}” twice."),
        Flaw.BAD_VALUE: _("“{text}” is not a possible value for “{key}”."),
        Flaw.BAD_MOVE: _("Move {number}, “{text}”, is not a point such as h8."),
        Flaw.CLASSIC_CANNOT_PLAY: _("Classic only plays tic-tac-toe and five in a row."),
    }[error.flaw].format(limit=MAX_LENGTH, key=error.key, text=text, number=error.number)
