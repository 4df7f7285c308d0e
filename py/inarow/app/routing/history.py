"""Keeps the browser's history on the screen and the document, within what browsers allow."""

import json
from collections import deque
from collections.abc import Callable
from typing import Final, NamedTuple

from inarow.app.controller import App
from inarow.app.routing import navigation, table
from inarow.app.routing.routes import Place, Route, parse_series
from inarow.app.state import AnyState
from inarow.words.notices import Topic

# Safari throws at the 100th change of address within 30 seconds, and a held key gets there.
MAX_WRITES: Final = 80
WINDOW: Final = 30.0
_MAX_WRITES_OF_A_POSITION: Final = MAX_WRITES // 2  # The rest are kept for the routes.
_AFTER_THE_FRAME: Final = 0.08  # A change of address costs a slow phone more than drawing the move.


class Entry(NamedTuple):
    """What an entry in the browser's history remembers. It holds ids, and never a game."""

    route: Route
    game: str
    """The id of the current game."""

    @classmethod
    def of(cls, state: AnyState) -> "Entry":
        return cls(state.visit.route, state.game_id)

    @classmethod
    def parse(cls, text: str) -> "Entry | None":
        """The inverse of `to_json`. Returns None for anything else."""
        try:
            kept = json.loads(text)
            screen, document = Place(kept["screen"]), kept["document"]
            view = kept.get("panel", ""), kept.get("collection", "")
            route = Route(screen, document, parse_series(kept.get("series")), *view)
            return cls(route, kept["game"])
        except (KeyError, TypeError, ValueError):
            return None

    def to_json(self) -> str:
        return json.dumps({**self.route._asdict(), "game": self.game})


class History:
    """Each screen and document gets an entry, whose route is written at once.

    The address is only a picture of the state, so it may be written a little later. Where a
    screen keeps its position nowhere else, the address is written at once too.
    """

    def __init__(self, app: App, write: Callable[[str, Entry, bool], None]) -> None:
        """`write` takes an address, its entry, and whether that is a new one."""
        self._app = app
        self._write = write
        self._timer = app.world.new_timer()
        self._written_at: deque[float] = deque(maxlen=MAX_WRITES)
        self._entry: Entry | None = None
        self._address = ""
        self._new_entry = False
        self._arrivals = 0
        """How many of the browser's moves to another entry the app has yet to follow."""

    def arrive(self, link: str, entry: Entry | None) -> None:
        """Go to the entry that the browser has just gone to, at the start or later."""

        async def take_over_entry() -> None:
            self._arrivals -= 1
            if self._arrivals:
                return
            state = self._app.state
            # A refused link stays to be corrected, and a bookmark of a blank page is of the page.
            topics = {notice.topic for notice in state.visit.notices}
            refused = Topic.LINK_REFUSED in topics
            blank = not link and state.visit.screen is Place.PLAY and state.current_game.is_blank
            self._entry, self._new_entry = Entry.of(state), False
            self._address = navigation.address(state)
            if Topic.NOT_DOWNLOADED not in topics:  # If it is, a reload tries the entry again.
                self._write_entry(link if refused or blank else self._address, self._entry)

        self._timer.cancel()
        self._arrivals += 1
        self._app.do(navigation.arrive, link, entry.route if entry else None)
        self._app.run(take_over_entry)

    def stay(self) -> None:
        """Refuse a step that the browser has just taken, by making the present entry again."""
        self._new_entry = True
        self._flush(self._app.state, force=True)

    def follow(self, state: AnyState) -> None:
        """Bring the history in line with a state that has just been drawn."""
        if self._arrivals or not (before := self._entry):
            return
        self._entry = entry = Entry.of(state)
        self._new_entry |= before.route.page != entry.route.page
        if before != entry and not self._wait():
            self._flush(state, force=True)
        elif table.current(state).position_in_address and not self._wait(_MAX_WRITES_OF_A_POSITION):
            self._flush(state, force=self._new_entry)
        else:
            seconds = max(_AFTER_THE_FRAME, self._wait())
            self._timer.set(seconds, lambda: self._flush(state, force=self._new_entry))

    def _wait(self, writes: int = MAX_WRITES) -> float:
        """Return the seconds until the window holds fewer than this many writes."""
        full = len(self._written_at) >= writes
        return max(0, self._written_at[-writes] + WINDOW - self._app.world.time()) if full else 0

    def _flush(self, state: AnyState, *, force: bool) -> None:
        self._timer.cancel()
        if (address := navigation.address(state)) != self._address or force:
            self._address = address
            self._write_entry(address, Entry.of(state))

    def _write_entry(self, address: str, entry: Entry) -> None:
        self._written_at.append(self._app.world.time())
        self._write(address, entry, self._new_entry)
        self._new_entry = False
