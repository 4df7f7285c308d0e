"""The rules and the referee: plain code that every move must get past.

A *point* is a place on the board and a *stone* stands on one. A *move* is a point or a pass.
A *run* is an unbroken line of stones of one colour. A *foul* is a move that Renju forbids Black.
"""

from inarow.game.fouls import Foul, FoulKind
from inarow.game.points import PASS, Colour, Move, Pass, Point, parse_move
from inarow.game.referee import Game, Illegal, IllegalMoveError, Outcome
from inarow.game.rules import GOMOKU, TIC_TAC_TOE, Rule, Rules, RulesError, Unplayable
from inarow.game.setup import Setup, SetupError

__all__ = [
    "GOMOKU",
    "PASS",
    "TIC_TAC_TOE",
    "Colour",
    "Foul",
    "FoulKind",
    "Game",
    "Illegal",
    "IllegalMoveError",
    "Move",
    "Outcome",
    "Pass",
    "Point",
    "Rule",
    "Rules",
    "RulesError",
    "Setup",
    "SetupError",
    "Unplayable",
    "parse_move",
]
