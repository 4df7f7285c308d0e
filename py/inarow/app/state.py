"""Everything that a tab shows, as one immutable value.

The profile and the library are saved. A *visit* to a screen is not, and ends when the player goes
to another screen or another document.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Generic, NamedTuple, TypeAlias, TypeVar, cast

from inarow.app.documents.days import local_day
from inarow.app.documents.game import GameDocument
from inarow.app.documents.profile import Profile, Settings
from inarow.app.routing.routes import Place, Route
from inarow.app.storage.kinds import GAMES, AnyKind, Doc, Kind
from inarow.app.storage.library import Library
from inarow.game import Game, Point
from inarow.game.contest import Contest
from inarow.messages.requests import Request, Value
from inarow.words.notices import Offer, Topic, notice

Own = TypeVar("Own")
"""The type of one screen's own state."""
_Next = TypeVar("_Next")


@dataclass(frozen=True)
class Notice:
    topic: Topic
    cause: Callable[[], str] = str
    """It is put into words only when it is shown, since the language may change."""
    offer: Offer | None = None
    accept: "Action | None" = None
    """What the offer does, unless it is the page that has to do it."""
    subject: str = ""
    """The game that Go back returns to, or the link to open after an update."""

    @property
    def text(self) -> str:
        return notice(self.topic, self.cause())


class Result(NamedTuple):
    request: Request[Any]
    value: object
    final: bool


class Spoken(NamedTuple):
    """The answer to a typed question. It is shown for as long as its position is."""

    serial: int
    about: Game
    text: str | None
    """None if the answer is the threats, which the worker has to find."""


@dataclass(frozen=True)
class Relaying:
    """How the relays of live games are doing."""

    is_failing: bool = False
    """Whether none of them answers, or takes a message."""
    held: Mapping[str, Contest] = field(default_factory=dict)
    """Each game as a relay holds it for the friend, by id."""


@dataclass(frozen=True)
class Dialog:
    """The state of a dialog that lies over the screen."""

    request: Request[Any] | None = None

    @property
    def awaited(self) -> Request[Any] | None:
        return self.request


@dataclass(frozen=True)
class Visit(Generic[Own]):
    route: Route
    own: Own
    notices: tuple[Notice, ...] = ()
    results: Mapping[type, Result] = field(default_factory=dict)
    """The latest result of each type of request."""
    dialog: Dialog | None = None
    spoken: Spoken | None = None
    refused: tuple[Game, Point] | None = None
    """A point that could not be played, and the position in which it was tried."""

    @property
    def screen(self) -> Place:
        return self.route.screen

    @property
    def document(self) -> str:
        return self.route.document


@dataclass(frozen=True)
class State(Generic[Own]):
    visit: Visit[Own]
    profile: Profile = field(default_factory=Profile)
    library: Library = field(default_factory=Library)
    game_id: str = ""
    """The *current game*, which is the one that Play shows in this tab."""
    notices: tuple[Notice, ...] = ()
    """The notices that outlast a visit. They stay until they are closed."""
    set_aside: Visit[Any] | None = None
    """A visit that was left to look at a part of it, and that Back takes up again."""
    site: str = ""
    relaying: Relaying | None = None
    """None on a site that has no relays."""
    hidden: bool = False
    covered: bool = False
    """Whether a sheet lies over the screen."""
    now: float = 0
    unused_id: str = ""
    """An id for a new document. Each action gets another."""

    @property
    def own(self) -> Own:
        return self.visit.own

    @property
    def settings(self) -> Settings:
        return self.profile.settings

    @property
    def today(self) -> str:
        return local_day(self.now)

    @property
    def current_game(self) -> GameDocument:
        return cast("GameDocument", self.library.documents[GAMES, self.game_id])

    def visiting(self, route: Route, own: _Next) -> "State[_Next]":
        return replace(cast("State[_Next]", self), visit=Visit(route, own))

    def with_visit(self, **changes: Any) -> "State[Own]":
        return replace(self, visit=replace(self.visit, **changes))

    def with_own(self, own: Own) -> "State[Own]":
        return self.with_visit(own=own)

    def with_profile(self, **changes: Any) -> "State[Own]":
        return replace(self, profile=self.profile.changed(**changes))

    def with_settings(self, /, **changes: Any) -> "State[Own]":
        return self.with_profile(settings=replace(self.settings, **changes))

    def with_game(self, game: GameDocument) -> "State[Own]":
        """Store a game. A new result follows the score's last reset, whatever the clock says."""
        reset = self.profile.baselines.get(game.pairing) if game.ended == self.now else None
        before = self.library.in_memory(GAMES, game.id)
        if reset and game.ended <= reset.since and not (before and before.ended == game.ended):
            game = replace(game, ended=reset.since + 1)
        return self.with_document(GAMES, game)

    def with_document(self, kind: Kind[Doc, Any], document: Doc) -> "State[Own]":
        return replace(self, library=self.library.put(kind, document))

    def without_document(self, kind: AnyKind, document_id: str) -> "State[Own]":
        return replace(self, library=self.library.without(kind, document_id))

    def with_result(self, result: Result) -> "State[Own]":
        return self.with_visit(results={**self.visit.results, type(result.request): result})

    def result_of(self, request: Request[Value]) -> Value | None:
        """Return the value of the request's latest result, which may be provisional."""
        result = self.visit.results.get(type(request))
        return cast("Value", result.value) if result and result.request == request else None

    def is_answered(self, request: Request[Any]) -> bool:
        return self.result_of(request) is not None and self.visit.results[type(request)].final


AnyState: TypeAlias = State[Any]
Action: TypeAlias = Callable[[AnyState], AnyState]
