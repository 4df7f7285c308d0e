"""Plays one game between two programs, for `inarow match` and the arena."""

from collections.abc import Callable
from typing import TypeAlias

from inarow.bots.match import Played
from inarow.bots.protocol import BotFault
from inarow.game import Colour, Game, IllegalMoveError, Move

MoveChooser: TypeAlias = Callable[[Game], Move]


class ForfeitError(Exception):
    """A player can make no move, and so loses the game. The message says why."""

    def __init__(self, message: str, fault: BotFault | None = None) -> None:
        super().__init__(message)
        self.fault = fault


def play_out(
    game: Game, first: MoveChooser, second: MoveChooser, colour: Colour
) -> tuple[Played, str]:
    """Return the game in which `first` has this colour, and the reason for any forfeit."""
    try:
        while not game.outcome:
            game = game.play((first if game.turn is colour else second)(game))
    except (ForfeitError, IllegalMoveError) as error:
        return Played(game, colour), str(error)
    return Played(game, colour), ""
