"""Trying a move: the judge gives a verdict, the board shows the refutation, and one may retry."""

from dataclasses import dataclass, field, replace
from typing import Self

from inarow.app.scene.demo import Demo
from inarow.app.scene.scene import Scene
from inarow.app.state import AnyState, Own, Result, State
from inarow.game import Game, Point
from inarow.messages.requests import JudgeMove, SecondTry
from inarow.messages.results import Verdict
from inarow.words import coaching


@dataclass(frozen=True)
class Attempt:
    """A position in which the player looks for a move. The screen waits for `request`."""

    game: Game
    tried: Point | None = field(default=None, kw_only=True)
    second_try: SecondTry | None = field(default=None, kw_only=True)
    """If the player has been here before, a move is compared with these two."""

    @property
    def request(self) -> JudgeMove | None:
        return JudgeMove(self.game, self.tried, self.second_try) if self.tried else None

    @property
    def after(self) -> Game:
        """The position with the tried move, if there is one."""
        return self.game.play(self.tried) if self.tried else self.game

    def trying(self, point: Point | None) -> Self:
        """Return the attempt with this move in place of any other. None takes the move back."""
        return replace(self, tried=point)

    def verdict(self, state: AnyState) -> Verdict | None:
        """Return the verdict on the tried move, once there is one."""
        return state.result_of(request) if (request := self.request) else None

    def with_verdict(self, state: State[Own], verdict: Verdict | None) -> State[Own]:
        """Give a verdict that is known without the judge. None forgets any earlier verdict."""
        request = self.request
        return state.with_result(Result(request, verdict, final=True)) if request else state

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
