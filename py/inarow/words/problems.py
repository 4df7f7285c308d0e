"""Why something could not be read or played."""

from inarow.game import Illegal, IllegalMoveError, RulesError, SetupError, Unplayable
from inarow.game.openings import OpeningError
from inarow.game.setup import Impossible
from inarow.messages.record import RecordError, RecordFault
from inarow.records.encodings import short_name
from inarow.records.links.link import LinkError, LinkFault
from inarow.records.names import one_line
from inarow.words.catalogue import gettext as _
from inarow.words.openings import opening_name
from inarow.words.rules import lost_by_foul

_LONGEST_QUOTE = 20


def cause(error: ValueError | None) -> str:
    match error:
        case RecordError():
            text = cause(error.refusal) if error.refusal else _fault(error)
            return f"{text} {_doubted(error.encoding)}" if error.encoding else text
        case OpeningError():
            text = _("Move {number} does not follow the {opening} opening.")
            return text.format(number=error.number, opening=opening_name(error.opening))
        case LinkError():
            return _link_fault(error)
        case RulesError():
            return _unplayable(error.reason)
        case IllegalMoveError():
            return _illegal(error)
        case SetupError():
            return _impossible(error)
    raise TypeError(f"no words for {error!r}")


def _doubted(encoding: str) -> str:
    text = _("The text was read as {encoding}, which may be the wrong encoding.")
    return text.format(encoding=short_name(encoding))


def _fault(error: RecordError) -> str:
    return {
        RecordFault.EMPTY: _("There is no game in it."),
        RecordFault.NO_FILE_READ: _("No game was read from these files. Open each one by itself."),
        RecordFault.TOO_BIG: _("The file is too big: over 100 MB."),
        RecordFault.TOO_MANY_MOVES: _(
            "The file has a tree of over ten million moves, which is too many."
        ),
        RecordFault.TOO_MANY_GAMES: _("The file has over 500,000 games, which is too many."),
        RecordFault.TOO_DEEP: _("The file is nested over 1,000 deep, which no real game is."),
        RecordFault.LIST_TOO_LONG: _("The list is too long: over two million characters."),
        RecordFault.UNKNOWN_FORMAT: _(
            "The format is unknown. This is not a move list, a link, a text diagram, or a file of "
            "SGF, psq, RIF, RenLib, PlayOK, Yixin or C5."
        ),
        RecordFault.ARCHIVE: _(
            "This is an archive ({text}). Unpack it, and open a file from inside it."
        ),
        RecordFault.OTHER_FORMAT: _("The file’s format is {text}, which is not a game record."),
        RecordFault.ENGINE_DATABASE: _(
            "This is a Rapfi or Yixin database, which cannot be read. Export it from there as a "
            "RenLib library."
        ),
        RecordFault.ONLY_AN_ID: _(
            "This link holds no moves. Open it, copy the moves, and paste them here."
        ),
        RecordFault.CUT_SHORT: _("The record is cut short at move {number}."),
        RecordFault.MALFORMED: _("The record is damaged: “{text}”."),
        RecordFault.ENTITIES: _("The file declares XML entities, which are never expanded."),
        RecordFault.XML_LAYOUT: _(
            "No moves were found in this XML. "
            "Only the layouts of RenjuNet and RenjuOffline are read."
        ),
        RecordFault.MOVES_LOST: _("Some moves would be lost in text such as “{text}”."),
        RecordFault.BAD_SIZE: _("“{text}” is not a board size from 3 to 22."),
        RecordFault.NOT_A_MOVE: _("Move {number}, “{text}”, is not a point on the board."),
        RecordFault.WRONG_NUMBER: _("Where move {number} should be, there is the number {text}."),
        RecordFault.OUT_OF_TURN: _(
            "Move {number}, {text}, has the same colour as the move before."
        ),
        RecordFault.LATE_SET_UP: _(
            "Stones are added or taken away in mid-game, before move {number}."
        ),
        RecordFault.CANNOT_HOLD_SET_UP: _(
            "This format cannot hold set-up stones. Use SGF or a link."
        ),
        RecordFault.CANNOT_HOLD_BOARD: _("RenLib holds only five in a row on 15×15. Use SGF."),
    }[error.fault].format(number=error.number, text=one_line(error.text))


def _impossible(error: SetupError) -> str:
    return {
        Impossible.OFF_BOARD: _("The stone at {point} is off the board."),
        Impossible.TWO_STONES: _("There are two stones at {point}."),
        Impossible.ALREADY_WON: _("The game is already won, by the line through {point}."),
        Impossible.OVERLINE: _("Black has six or more in a row through {point}, which is a foul."),
        Impossible.FULL: _("The board is full, so there is no move to make."),
    }[error.reason].format(point=error.point)


def _illegal(error: IllegalMoveError) -> str:
    text = {
        Illegal.OFF_BOARD: _("Move {number}, {move}, is off the board."),
        Illegal.TAKEN: _("Move {number}, {move}, is already taken."),
        Illegal.GAME_OVER: _("Move {number}, {move}, comes after the end of the game."),
    }[error.reason].format(number=error.number, move=error.move)
    return f"{text} {lost_by_foul(error.ended_by.kind)}" if error.ended_by else text


def _unplayable(reason: Unplayable) -> str:
    return {
        Unplayable.SIZE: _("Each side of the board must be from 3 to 22 long."),
        Unplayable.IN_A_ROW: _("A game is three, four or five in a row."),
        Unplayable.BOARD_TOO_SMALL: _("The board is too small for that many in a row."),
        Unplayable.NEEDS_FIVE: _("Standard, Renju and Caro are only played five in a row."),
    }[reason]


def _link_fault(error: LinkError) -> str:
    text = error.text if len(error.text) <= _LONGEST_QUOTE else error.text[:_LONGEST_QUOTE] + "…"
    return {
        LinkFault.TOO_LONG: _("The link is too long: over {limit:,} characters."),
        LinkFault.NEWER: _("The link needs a newer version of Inarow."),
        LinkFault.NO_GAME: _("The link holds no game."),
        LinkFault.CUT_SHORT: _("The link was cut short or mistyped. Ask for it again."),
        LinkFault.REPEATED_KEY: _("The link gives “{key}” twice."),
        LinkFault.BAD_VALUE: _("“{text}” is not a possible value for “{key}”."),
        LinkFault.BAD_MOVE: _("Move {number}, “{text}”, is not a point such as h8."),
        LinkFault.CLASSIC_CANNOT_PLAY: _("Classic only plays tic-tac-toe and five in a row."),
        LinkFault.BOT_TOO_BIG: _("The bot in it is larger than the limit of {limit} kB."),
    }[error.fault].format(
        limit=error.number, key=error.key, text=one_line(text), number=error.number
    )
