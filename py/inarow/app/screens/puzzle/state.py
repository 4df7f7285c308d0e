"""The state of a visit to a puzzle, and what follows from it."""

from dataclasses import dataclass
from typing import Final, TypeAlias

from inarow.app.scene.demo import Demo
from inarow.app.screens.table import Questions
from inarow.app.state import State
from inarow.game import Game, Point
from inarow.messages.findings import Concern, Verdict
from inarow.messages.questions import FindHint, JudgeMove
from inarow.records.puzzles import Puzzle

NAME: Final = "puzzle"


@dataclass(frozen=True)
class Attempt:
    puzzle: Puzzle
    game: Game
    """The puzzle's position, and the moves accepted since."""
    tried: Point | None = None
    verdict: Verdict | None = None
    """The verdict on `tried`, if that move was not accepted."""
    solved: bool = False
    given_up: bool = False
    step: int | None = None
    """How far the player has stepped through a refutation or the solution."""


PuzzleState: TypeAlias = State[Attempt]


def questions(state: PuzzleState) -> Questions:
    attempt = state.own
    if attempt.tried and not attempt.verdict:
        return [JudgeMove(attempt.game, attempt.tried)]
    return [FindHint(attempt.game)] if attempt.given_up else []


def demo(state: PuzzleState) -> Demo | None:
    attempt = state.own
    if attempt.tried and attempt.verdict:
        return Demo(attempt.game, (attempt.tried, *attempt.verdict.line), attempt.step)
    if not (attempt.given_up and (hint := state.answer_to(FindHint(attempt.game)))):
        return None
    move = attempt.puzzle.solution if attempt.game == attempt.puzzle.game else None
    line = hint.win.line if hint.win and hint.concern is Concern.OWN_WIN else (move or hint.move,)
    return Demo(attempt.game, line, attempt.step)
