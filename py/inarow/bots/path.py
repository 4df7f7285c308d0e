"""The six steps from a random player to a Gomoku bot, each with its check and its solution."""

from collections.abc import Callable, Iterator, Sequence
from enum import StrEnum, auto
from pkgutil import get_data
from random import Random
from typing import Final

from inarow.bots.exam import Case, Exam
from inarow.bots.exploration import Exploration
from inarow.game import GOMOKU, TIC_TAC_TOE, Colour, Game, Point, Rules
from inarow.game.runs import winning_runs
from inarow.game.symmetry import symmetries

_CORNERS: Final = (Point(0, 0), Point(0, 2), Point(2, 0), Point(2, 2))
_RANDOM_GAMES: Final = 30
_REPEATS: Final = 20
# Each has the moves so far, and the right answers.
_GOMOKU_CASES: Final = (
    ("h8 g8 i8 c3 j8 c5 k8 e2", "l8"),  # Make five.
    ("d4 h8 e5 h9 g7 h10 c3 h11", "f6"),  # Make five in a gap, instead of blocking.
    ("h8 g7 i9 c12 j10 e13 k11", "l12"),  # Block a four.
    ("e9 m3 f9 m5 h9 b2 i9", "g9"),  # Block a four with a gap.
    ("h8 c3 h9 m4 h10 c13", "h7 h11"),  # Turn an open three into an open four.
    ("g9 c3 h8 m13 i7", "f10 j6"),  # Block an open three.
)


class PathStep(StrEnum):
    """A step's value is stored in the profile once the step is passed."""

    RANDOM = auto()
    WIN = auto()
    BLOCK = auto()
    CLASSIC = auto()
    MINIMAX = auto()
    WINDOWS = auto()

    @property
    def number(self) -> int:
        return list(PathStep).index(self) + 1

    @property
    def rules(self) -> Rules:
        return GOMOKU if self is PathStep.WINDOWS else TIC_TAC_TOE

    def solution(self) -> str:
        data = get_data("inarow.solutions", f"step{self.number}_{self}.py") or b""
        return data.decode().replace("\r\n", "\n")

    def check(self) -> Exam | Exploration:
        match self:
            case PathStep.RANDOM:
                games = [*_positions(), *[Game(TIC_TAC_TOE)] * _REPEATS]
                return Exam(_cases(games, Game.legal_points), must_vary=True)
            case PathStep.WIN:
                return Exam(_cases(_positions(), _wins))
            case PathStep.BLOCK:
                return Exam(_cases(_positions(), _urgent))
            case PathStep.CLASSIC:
                return Exam(_cases(_positions(), _by_classic_rules))
            case PathStep.MINIMAX:
                return Exploration()
            case PathStep.WINDOWS:
                return Exam(tuple(_gomoku_cases()))


def _positions() -> list[Game]:
    """Return the positions of some random games, the same each time, the simplest first."""
    random, games = Random(0), []
    for _ in range(_RANDOM_GAMES):
        game = Game(TIC_TAC_TOE)
        while not game.outcome:
            games.append(game)
            game = game.play(random.choice(game.legal_points()))
    return sorted(dict.fromkeys(games), key=lambda game: len(game.moves))


def _cases(games: Sequence[Game], right: Callable[[Game], list[Point]]) -> tuple[Case, ...]:
    return tuple(Case(game, tuple(points)) for game in games if (points := right(game)))


def _wins(game: Game, colour: Colour | None = None) -> list[Point]:
    free = game.legal_points()
    return [p for p in free if winning_runs(game.rules, game.stones, p, colour or game.turn)]


def _urgent(game: Game) -> list[Point]:
    return _wins(game) or _wins(game, game.turn.other)


def _by_classic_rules(game: Game) -> list[Point]:
    free = game.legal_points()
    centre = [point for point in free if point == game.rules.centre]
    return _urgent(game) or centre or [point for point in free if point in _CORNERS] or free


def _gomoku_cases() -> Iterator[Case]:
    for symmetry in symmetries(GOMOKU)[::2]:
        for case in _GOMOKU_CASES:
            moves, right = (
                tuple(symmetry.apply(GOMOKU, Point.parse(name)) for name in names.split())
                for names in case
            )
            yield Case(Game(GOMOKU, moves), right)
