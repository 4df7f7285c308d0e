"""Holds the state, applies actions to it, and sets going whatever the new state calls for."""

from collections.abc import Awaitable, Callable
from dataclasses import replace
from functools import partial
from typing import Concatenate, ParamSpec

from inarow.app.frame import notices
from inarow.app.games import open_games
from inarow.app.jobs import JobQueue, WaitFor
from inarow.app.ports import World
from inarow.app.routing import navigation, table
from inarow.app.routing.routes import Place, Route
from inarow.app.routing.table import NotDownloadedError
from inarow.app.state import Action, AnyState, Notice, Result, State, Visit
from inarow.app.storage import first_release
from inarow.app.storage.kinds import GAMES
from inarow.app.storage.library import NotLoadedError
from inarow.app.storage.store import Store
from inarow.app.waiting.alarms import Alarm
from inarow.app.waiting.computer import Computer
from inarow.app.waiting.dispatcher import Context, Dispatcher
from inarow.messages.wire import Answered
from inarow.words.notices import Offer, Topic

_Arguments = ParamSpec("_Arguments")


class App:
    """An action is drawn at once. Saving it, and all else, waits until it has been painted."""

    def __init__(self, world: World, show: Callable[[AnyState], None]) -> None:
        self.state: AnyState = State(Visit(Route(Place.PLAY), None), site=world.site)
        self.world = world
        self.store = Store(world, self._report_on_storage, self.wake)
        context = Context(world, self.store, self._on_reply, self._report)
        self._dispatcher = Dispatcher(context, engine=Computer)
        self.computer = self._dispatcher.answerer(Computer)
        self._show = show
        self._jobs = JobQueue()
        self._failures: set[Topic] = set()
        self._follow_up_due = False

    def start(self, game_id: str, *, hidden: bool = False) -> None:
        """Load what was saved, with this as the current game if it exists. Nothing is drawn yet."""

        async def job() -> None:
            store = self.store
            store.start()
            profile = store.profiles.catch_up(self.state.profile)
            profile = await first_release.migrate(
                self.world, store, profile, self._report_on_storage
            )
            self.state = replace(self.state, profile=profile, game_id=game_id, hidden=hidden)
            await self._read_storage()
            self.state = table.go_to(await self._next_state(open_games.on_start), Route(Place.PLAY))

        self._jobs.add(job())

    def do(
        self,
        action: Callable[Concatenate[AnyState, _Arguments], AnyState],
        *args: _Arguments.args,
        **kwargs: _Arguments.kwargs,
    ) -> None:
        self.run(lambda: self.apply(lambda state: action(state, *args, **kwargs)))

    def do_and_write(self, action: Action) -> None:
        """Do an action, and show its result only once the database has taken it, or failed to.

        This is for whatever may be too large for the journal.
        """

        async def job() -> None:
            self.state = await self._next_state(action)
            self.save()
            await self.store.until_written()
            await self.apply(lambda state: state)

        self.run(job)

    def wake(self) -> None:
        """Bring the screen up to date with the time and with other tabs."""
        self.do(lambda state: state)

    def retry(self) -> None:
        """Try again whatever has been given up: the database, and the worker."""
        self.store.retry()
        self.computer.retry()

    def run(self, job: Callable[[], Awaitable[None]]) -> None:
        """Run a job after all earlier ones, on a state that has what other tabs have saved."""

        async def in_turn() -> None:
            if self.store.is_behind:
                await self.catch_up()
            await job()

        self._jobs.add(in_turn())

    async def apply(self, action: Action) -> None:
        """Do an action, from within a job."""
        state = await self._next_state(
            lambda state: open_games.press_clocks(action(open_games.check_flag(state)))
        )
        state = self._with_storage_failures(state)
        self._show(state)  # This comes first, so that a state which cannot be drawn is never kept.
        self.state = state
        if state.hidden:  # A phone may drop a hidden tab at any moment.
            self._follow_up()
        elif not self._follow_up_due:
            self._follow_up_due = True
            self.world.after_frame(self._follow_up)

    async def catch_up(self) -> None:
        """Read storage again, from within a job."""
        before = self.state
        await self._read_storage()
        self.state = await self._next_state(partial(navigation.recover, before))

    def save(self) -> None:
        self.store.save(self.state.library, self.state.profile)

    def fresh(self) -> AnyState:
        """Return the state with the present time and a new unused id."""
        return replace(self.state, now=self.world.time(), unused_id=self.store.random_name())

    async def _read_storage(self) -> None:
        self.save()
        profile = self.store.profiles.catch_up(self.state.profile)
        self.state = state = replace(self.state, profile=profile)
        games = [(GAMES, each) for each in (state.game_id, *profile.open_games) if each]
        library = await self.store.catch_up(state.library, games)
        live = [(GAMES, each) for each in sorted(library.summaries.live)]
        if unread := [key for key in live if key not in library.documents]:
            library = await self.store.load(library, unread, ())
        self.state = replace(state, library=library)

    async def _next_state(self, action: Action) -> AnyState:
        """Run an action, loading each document and each screen that it turns out to need."""
        while True:
            try:
                return action(self.fresh())
            except NotLoadedError as needed:
                self.save()
                library = await self.store.load(
                    self.state.library, needed.documents, needed.indexes
                )
                self.state = replace(self.state, library=library)
            except NotDownloadedError:
                self.save()
                if not await WaitFor[bool](self.world.download_rest):
                    return _offer_retry(self.fresh(), action)

    def _report(self, notice: Notice) -> None:
        self.do(notices.announce, notice)

    def _report_on_storage(self, topic: Topic, cause: Callable[[], str] = str) -> None:
        """This waits for the next frame, so that no action runs in the middle of a save."""
        offer = Offer.UPDATE if topic is Topic.SAVE_NEWER else None
        self.world.after_frame(partial(self._report, Notice(topic, cause, offer)))

    def _with_storage_failures(self, state: AnyState) -> AnyState:
        """Say so when the database begins to fail, and take that back when it works again."""
        now = {Topic.NOT_READ: self.store.is_unreadable, Topic.NO_LIBRARY: self.store.is_unwritable}
        for topic, is_failing in now.items():
            if is_failing and topic not in self._failures:
                state = notices.announce(state, Notice(topic, offer=Offer.RETRY))
            elif topic in self._failures and not is_failing:
                state = notices.withdraw(state, topic)
        self._failures = {topic for topic in now if now[topic]}
        return state

    def _follow_up(self) -> None:
        self._follow_up_due = False
        self.save()
        self._jobs.add(self._start_background_work())

    async def _start_background_work(self) -> None:
        self.save()
        self.state = _without_closed_documents(self.state)
        self._dispatcher.want(navigation.requests(self.state))

    def _on_reply(self, reply: Answered) -> None:
        async def job() -> None:
            await self.apply(partial(_take_result, result=self._dispatcher.take(reply)))

        self.run(job)


def _offer_retry(state: AnyState, action: Action) -> AnyState:
    def retry(later: AnyState) -> AnyState:
        # The action may itself be an earlier Retry, which works only while its notice is on show.
        return action(later.with_visit(notices=state.visit.notices))

    return notices.tell(state, Notice(Topic.NOT_DOWNLOADED, offer=Offer.RETRY, accept=retry))


def _take_result(state: AnyState, result: Result | None) -> AnyState:
    """Drop a stale result: the state may have moved on since its request was made."""
    if not result or result.request not in navigation.requests(state):
        return state
    if isinstance(result.request, Alarm):
        return result.request.action(state)
    return table.current(state).take_result(state, result)


def _without_closed_documents(state: AnyState) -> AnyState:
    """Free the memory of saved documents that are no longer open."""
    profile, route = state.profile, state.visit.route
    wanted = {
        state.game_id,
        route.document,
        route.collection,
        profile.last_study,
        *profile.open_games,
        *state.library.summaries.live,
    }
    return replace(state, library=state.library.keeping(wanted))
