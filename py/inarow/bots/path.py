"""The steps from a random player to a bot that searches, each with its check and its solution."""

from enum import StrEnum, auto
from pkgutil import get_data
from typing import Final, TypeAlias

from inarow.bots import cases
from inarow.bots.exam import Exam
from inarow.bots.exploration import Exploration, uses_chance
from inarow.game import GOMOKU, TIC_TAC_TOE, Game, Rules

Check: TypeAlias = Exam | Exploration

_REPEATS: Final = 40


class PathStep(StrEnum):
    """A step's value is stored with a bot once the step is passed."""

    RANDOM = auto()
    WIN = auto()
    BLOCK = auto()
    CLASSIC = auto()
    MINIMAX = auto()
    WINDOWS = auto()
    ALPHA_BETA = auto()
    MONTE_CARLO = auto()

    @property
    def number(self) -> int:
        return list(PathStep).index(self) + 1

    @property
    def rules(self) -> Rules:
        if self in (PathStep.ALPHA_BETA, PathStep.MONTE_CARLO):
            return cases.FOUR_IN_A_ROW
        return GOMOKU if self is PathStep.WINDOWS else TIC_TAC_TOE

    def replaces(self, earlier: "PathStep") -> bool:
        """Whether this step's goal takes the place of an earlier one, which a bot may then miss.

        A bot with fixed preferences no longer varies, and minimax may put off a certain win.
        """
        if self is PathStep.MINIMAX:
            return earlier.number < self.number
        return (self, earlier) == (PathStep.CLASSIC, PathStep.RANDOM)

    def solution(self) -> str:
        data = get_data("inarow.solutions", f"step{self.number}_{self}.py") or b""
        return data.decode().replace("\r\n", "\n")

    def check(self, source: str) -> Check:
        """Return the check of this step's goal, for the bot with this code."""
        match self:
            case PathStep.RANDOM:
                every = cases.tic_tac_toe(Game.legal_points)
                return Exam(every[:1] * _REPEATS + every, must_vary=True)
            case PathStep.WIN:
                return Exam(cases.tic_tac_toe(cases.wins))
            case PathStep.BLOCK:
                return Exam(cases.tic_tac_toe(cases.wins_or_blocks))
            case PathStep.CLASSIC:
                return Exam(cases.tic_tac_toe(cases.by_classic_rules))
            case PathStep.MINIMAX:
                return Exploration(varies=uses_chance(source))
            case PathStep.WINDOWS:
                return Exam(cases.gomoku())
            case PathStep.ALPHA_BETA:
                return Exam(cases.listed("alpha_beta.txt"))
            case PathStep.MONTE_CARLO:
                return Exam(cases.listed("monte_carlo.txt"))
