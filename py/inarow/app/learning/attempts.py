"""Trying a move: the judge gives a verdict, the board shows the refutation, and one may retry."""

from dataclasses import dataclass, field, replace
from typing import Self

from inarow.app.scene.demo import Demo
from inarow.app.scene.scene import Scene
from inarow.app.state import AnyState, Finding, Own, State
from inarow.game import Game, Point
from inarow.messages.findings import ProvenResult, Verdict
from inarow.messages.questions import JudgeMove
from inarow.words import coaching


@dataclass(frozen=True)
class Attempt:
    """A position in which the player looks for a move. The screen asks the worker `question`."""

    game: Game
    tried: Point | None = field(default=None, kw_only=True)

    @property
    def question(self) -> JudgeMove | None:
        return JudgeMove(self.game, self.tried) if self.tried else None

    @property
    def after(self) -> Game:
        """The position with the tried move, if there is one."""
        return self.game.play(self.tried) if self.tried else self.game

    def trying(self, point: Point | None) -> Self:
        """Return the attempt with this move in place of any other. None takes the move back."""
        return replace(self, tried=point)

    def verdict(self, state: AnyState) -> Verdict | None:
        """Return the verdict on the tried move, once there is one."""
        return state.answer_to(question) if (question := self.question) else None

    def with_verdict(self, state: State[Own], verdict: Verdict | None) -> State[Own]:
        """Give a verdict that is known without the judge. None forgets any earlier verdict."""
        question = self.question
        return state.with_finding(Finding(question, verdict, final=True)) if question else state

    def demo(self, state: AnyState, step: int | None) -> Demo | None:
        """Return the tried move and the line that follows it, once there is a verdict."""
        if not (self.tried and (verdict := self.verdict(state))):
            return None
        return Demo(self.game, (self.tried, *verdict.line), step)

    def scene(self, state: AnyState, task: str = "") -> Scene:
        """Show the task, then the tried move while the judge looks at it, and then the verdict."""
        if not self.tried:
            return Scene(self.game, task, to_place=self.game.turn)
        if not (verdict := self.verdict(state)):
            return Scene(self.after, coaching.looking(), busy=True)
        status = coaching.verdict_headline(self.tried, verdict)
        return Scene(self.after, status, coaching.verdict_text(self.game, verdict))


def succeeds(verdict: Verdict, *, must_win: bool) -> bool:
    """Whether the move is proven to win or, where no win is asked for, holds."""
    return verdict.result is ProvenResult.WIN if must_win else verdict.holds
