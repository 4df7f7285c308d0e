"""Holds the state, applies actions to it, and sets going whatever the new state calls for."""

from collections.abc import Callable
from random import Random
from typing import Concatenate, Final, ParamSpec

from inarow.app.actions import answers, page, play, shelf
from inarow.app.computer import Computer
from inarow.app.model.state import Notice, State
from inarow.app.ports import Storage, Timer, Worker
from inarow.app.saving import Saver
from inarow.game import Game
from inarow.records.link import Place

NEXT_ROUND_PAUSE: Final = 3.0
NEWS_FLASH: Final = 2.5

_Arguments = ParamSpec("_Arguments")


class App:
    def __init__(
        self,
        storage: Storage,
        worker: Worker,
        new_timer: Callable[[], Timer],
        random: Random,
        show: Callable[[State], None],
    ) -> None:
        self.state = State()
        self.computer = Computer(
            worker,
            new_timer,
            random,
            on_answer=lambda question, reply: self.do(answers.take, question, reply),
            on_trouble=lambda notice: self.do(page.show_problem, notice),
        )
        self._saver = Saver(storage)
        self._round_timer = new_timer()
        self._flash_timer = new_timer()
        self._show = show
        self._finished: Game | None = None

    def load(self) -> None:
        """Take up what was saved. Nothing is shown until the next action, or `wake`."""
        match self._saver.load():
            case State() as saved:
                self.state = saved
            case Notice() as problem:
                self.state = State(problem=problem)

    def do(
        self,
        action: Callable[Concatenate[State, _Arguments], State],
        *args: _Arguments.args,
        **kwargs: _Arguments.kwargs,
    ) -> None:
        before, self.state = self.state, action(self.state, *args, **kwargs)
        if self.state.place is not before.place and self.state.news is before.news:
            self.state = shelf.without_way_back(self.state)
        if self.state != before and (problem := self._saver.save(self.state)):
            self.state = page.show_problem(self.state, problem)
        self.wake()

    def wake(self) -> None:
        """Show the state, and bring the computer and the timers into line with it."""
        self._show(self.state)
        self._consult_computer()
        self._plan_next_round()

    def flash(self, news: Notice) -> None:
        """Show news for a moment, then whatever was there before."""
        earlier = None if self.state.news == news else self.state.news
        self.do(page.show_news, news)

        def restore() -> None:
            if self.state.news == news:
                self.do(page.show_news, earlier)

        self._flash_timer.set(NEWS_FLASH, restore)

    def follow_other_tab(self) -> None:
        """Another tab has saved. If it moved at this table, the next step is left to it."""
        table = self.state.table
        match self._saver.load():
            case State() as saved:
                self.state = shelf.follow_other_tab(self.state, saved)
            case Notice() as problem:
                self.state = page.show_problem(self.state, problem)
        if self.state.table != table:
            self.computer.want(())
            self._round_timer.cancel()
            self._finished = None
        self._show(self.state)

    def _consult_computer(self) -> None:
        if self.state.table.opponent.is_computer or self.state.place is not Place.PLAY:
            self.computer.warm_up()
        self.computer.want(answers.wanted(self.state))

    def _plan_next_round(self) -> None:
        finished = self.state.table.game if self.state.next_round_due else None
        if finished != self._finished:
            self._finished = finished
            self._round_timer.cancel()
            if finished:
                self._round_timer.set(NEXT_ROUND_PAUSE, lambda: self.do(play.swap_sides))
