"""Holds the state, applies actions to it, and sets going whatever the new state calls for."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Concatenate, Final, ParamSpec

from inarow.app.actions import answers, endings, games, links, open_games, page, play
from inarow.app.computer import START_PATIENCE, Computer
from inarow.app.library import Library
from inarow.app.model.games import Entry
from inarow.app.model.state import Notice, State
from inarow.app.ports import World
from inarow.app.saving import Saver
from inarow.game.contest import Contest
from inarow.messages.questions import ReadFile
from inarow.records.link import Place
from inarow.words.notices import Topic

NEXT_ROUND_PAUSE: Final = 3.0
LARGE_FILE: Final = 200_000
"""In bytes. A worker's memory never shrinks, so such a file gets a worker of its own."""

_Arguments = ParamSpec("_Arguments")


class App:
    def __init__(self, world: World, show: Callable[[State], None]) -> None:
        self.state = State()
        new_computer = partial(
            Computer,
            new_timer=world.new_timer,
            random=world.random,
            on_answer=lambda question, reply: self.do(answers.take, question, reply),
            on_trouble=lambda notice: self.do(page.show_problem, notice),
        )
        self.computer = new_computer(world.new_worker())
        self.file_worker = new_computer(world.new_worker(), patience=START_PATIENCE)
        self.library = Library(world, partial(self.do, page.show_problem, Notice(Topic.NO_LIBRARY)))
        self._saver = Saver(world.storage)
        self._time = world.time
        self._round_timer = world.new_timer()
        self._clock_timer = world.new_timer()
        self._show = show
        self._finished: Contest | None = None

    @property
    def is_saving(self) -> bool:
        return self._saver.works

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
        before = self.state
        state = action(endings.pass_time(before, self._time()), *args, **kwargs)
        if state.place is not before.place and state.news is before.news:
            state = open_games.without_way_back(state)
        state = self.library.keep(before, endings.press_clocks(state, before.table))
        self._show(state)  # First, so that a state which cannot be drawn is never kept.
        self.state = state
        if state != before and (problem := self._saver.save(state)):
            self.state = page.show_problem(state, problem)
            self._show(self.state)
        self._consult_computer()
        self._set_timers()
        if state.hidden:  # A phone may drop a hidden tab at any moment.
            self.library.flush()
        if Place.GAMES in (state.place, before.place) and state.place is not before.place:
            self.list_games()

    def wake(self) -> None:
        """Bring the screen, the computer and the clocks up to date."""
        self.do(lambda state: state)

    def open_link(self, link: str) -> None:
        """A distant friend's game may have left the shelf, so the library is asked for it first."""
        uid = links.game_id(link)
        if not uid or any(table.uid == uid for table in self.state.tables):
            self.do(links.open_link, link)
            return

        def open_with(state: State, entry: Entry | None) -> State:
            return links.open_link(games.open_entry(state, entry) if entry else state, link)

        self.library.find(uid, lambda entry: self.do(open_with, entry))

    def list_games(self) -> None:
        if self.state.place is Place.GAMES:
            self.library.list_games(lambda listing: self.do(games.list_entries, listing))
        else:
            self.library.stop_listing()

    def follow_other_tab(self) -> None:
        """Another tab has saved. If it moved at this table, the next step is left to it."""
        table = self.state.table
        match self._saver.load():
            case State() as saved:
                self.state = replace(
                    open_games.follow_other_tab(self.state, saved), now=self._time()
                )
            case Notice() as problem:
                self.state = page.show_problem(self.state, problem)
        if self.state.table != table:
            self.computer.want(())
            self._round_timer.cancel()
            self._clock_timer.cancel()
            self._finished = None
        self._show(self.state)

    def _consult_computer(self) -> None:
        state, wanted = self.state, answers.wanted(self.state)
        at_work = state.table.opponent.is_computer or state.place not in (Place.PLAY, Place.GAMES)
        if at_work or (state.table.outcome and state.table.game.rules.is_gomoku):  # Review is next.
            self.computer.warm_up()
        large = [q for q in wanted if isinstance(q, ReadFile) and len(q.data) > LARGE_FILE]
        self.computer.want([question for question in wanted if question not in large])
        self.file_worker.want(large)
        if not large:
            self.file_worker.dismiss()

    def _set_timers(self) -> None:
        state, clocks = self.state, self.state.table.clocks
        finished = state.table.contest if state.next_round_due else None
        if finished != self._finished:
            self._finished = finished
            self._round_timer.cancel()
            if finished:
                self._round_timer.set(NEXT_ROUND_PAUSE, lambda: self.do(play.swap_sides))
        if clocks and clocks.running is not None and not state.hidden:
            self._clock_timer.set(clocks.remaining(clocks.running, state.now) % 1 + 0.01, self.wake)
        else:
            self._clock_timer.cancel()
