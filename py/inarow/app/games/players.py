"""The two players of a game as a person reads them, on the screen and in an export."""

from dataclasses import replace

from inarow.app.documents.game import GameDocument
from inarow.app.documents.seat import Seat
from inarow.app.documents.study import Study
from inarow.game import Game
from inarow.messages.record import Record
from inarow.words.play import opponent_name


def name(game: GameDocument, seat: Seat) -> str:
    """Return a player's name, which is empty if a person has not given one."""
    is_computer = game.opponent.is_computer and seat is Seat.AWAY
    return opponent_name(game.opponent) if is_computer else game.names[seat]


def record(game: GameDocument) -> Record:
    names = game.by_colour((name(game, Seat.HOME), name(game, Seat.AWAY)))
    return replace(Record.of(game.contest, names, game.date), event=game.event)


def study(game: GameDocument, shown: Game) -> Study | None:
    """Return a game as a study that is at the position `shown`, unless there is nothing to it."""
    return Study.of(record(game), shown, source=game.id) if game.game.stones else None
