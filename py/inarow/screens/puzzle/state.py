"""The state of a visit to a puzzle, and what follows from it."""

from dataclasses import dataclass, replace
from typing import TypeAlias

from inarow.app.documents.progress import OwnMistake
from inarow.app.learning.attempts import Attempt
from inarow.app.routing.routes import Series
from inarow.app.routing.table import Requests
from inarow.app.scene.demo import Demo
from inarow.app.state import State
from inarow.game import Game, Point
from inarow.messages.requests import FindHint, JudgeMove, SecondTry
from inarow.messages.results import HintReason, ProvenResult
from inarow.records.links.link import PuzzleGoal
from inarow.records.links.puzzles import Puzzle


@dataclass(frozen=True)
class Solving(Attempt):
    """The game is the puzzle's position, and the moves accepted since."""

    puzzle: Puzzle
    series: Series
    """The next puzzle comes from here."""
    mistake: OwnMistake | None = None
    """This is the learner's own mistake, if the puzzle is one."""
    solved: bool = False
    hinted: bool = False
    given_up: bool = False
    step: int | None = None
    """How far the player has stepped through a refutation or the solution."""
    rating_change: int = 0
    """This is what the puzzle has done to the learner's rating in this visit."""

    def at(self, game: Game) -> "Solving":
        """Return the attempt with this position on the board, and no move tried in it."""
        return Solving(
            game, self.puzzle, self.series, self.mistake, rating_change=self.rating_change
        )

    @property
    def request(self) -> JudgeMove | None:
        """At the start of an own mistake, a try is compared with the game and with its review."""
        request, mistake = super().request, self.mistake
        if request and mistake and self.game == self.puzzle.game:
            return replace(request, second_try=SecondTry(mistake.played, mistake.answer))
        return request

    @property
    def known_move(self) -> Point | None:
        """The stored solution, if it is for the position on the board."""
        if self.game != self.puzzle.game:
            return None
        return self.mistake.answer if self.mistake else self.puzzle.solution


PuzzleState: TypeAlias = State[Solving]


def requests(state: PuzzleState) -> Requests:
    attempt = state.own
    if attempt.hinted and not (attempt.tried or attempt.known_move):
        return [FindHint(attempt.game)]
    if not attempt.given_up:
        return [attempt.request]
    if move := attempt.known_move:
        return [JudgeMove(attempt.game, move)] if attempt.puzzle.goal is PuzzleGoal.WIN else []
    return [FindHint(attempt.game)]


def hinted_area(state: PuzzleState) -> tuple[Point, Point] | None:
    """Return the corners of the area to look in. It is None while the worker is still looking."""
    game = state.own.game
    if move := state.own.known_move:
        return game.rules.block_with(move)
    return hint.area if (hint := state.result_of(FindHint(game))) else None


def solution(state: PuzzleState) -> tuple[Point, ...] | None:
    """Return a whole win, or else one move. It is None while the worker is still looking."""
    attempt, game = state.own, state.own.game
    if move := attempt.known_move:
        if attempt.puzzle.goal is PuzzleGoal.DEFEND:
            return (move,)
        if not (verdict := state.result_of(JudgeMove(game, move))):
            return None
        return verdict.win.line if verdict.win and verdict.holds else (move,)
    if not (hint := state.result_of(FindHint(game))):
        return None
    if hint.win and hint.reason is HintReason.OWN_WIN:
        return hint.win.line
    return (hint.move,) if isinstance(hint.move, Point) else ()


def demo(state: PuzzleState) -> Demo | None:
    attempt = state.own
    if not attempt.given_up:
        verdict = attempt.verdict(state)
        if attempt.mistake and verdict and verdict.result is not ProvenResult.LOSS:
            return None  # A line that refutes nothing would teach nothing.
        return attempt.demo(state, attempt.step)
    line = solution(state)
    return Demo(attempt.game, line, attempt.step) if line and len(line) > 1 else None
