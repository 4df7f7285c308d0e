"""Hands each request to whatever answers its kind."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from itertools import count
from typing import Any, ClassVar, NamedTuple, TypeVar, cast

from inarow.app.ports import World
from inarow.app.state import Notice, Result
from inarow.app.storage.store import Store
from inarow.messages.requests import Request, Value
from inarow.messages.wire import Answered, Ask


class Context(NamedTuple):
    """What an answerer is given."""

    world: World
    store: Store
    reply: Callable[[Answered], None]
    report: Callable[[Notice], None]


class Answerer(ABC):
    def __init__(self, context: Context) -> None:
        self.context = context

    @abstractmethod
    def want(self, asks: Sequence[Ask]) -> None:
        """Begin on those of these that are new, and stop work on all others."""


class PageRequest(Request[Value]):
    """A request that is not for the engine."""

    answerer: ClassVar[type[Answerer]]


_Answerer = TypeVar("_Answerer", bound=Answerer)


class Dispatcher:
    def __init__(self, context: Context, engine: type[Answerer]) -> None:
        self._context = context._replace(reply=self._on_reply)
        self._deliver = context.reply
        self._engine = engine
        self._answerers: dict[type[Answerer], Answerer] = {}
        self._ids = count(1)
        self._asks: dict[int, Ask] = {}
        self._answered: set[int] = set()
        """These have a final result that the state has yet to take, and are not sent again."""

    def answerer(self, kind: type[_Answerer]) -> _Answerer:
        if kind not in self._answerers:
            self._answerers[kind] = kind(self._context)
        return cast("_Answerer", self._answerers[kind])

    def want(self, requests: Sequence[Request[Any]]) -> None:
        self._asks = {key: ask for key, ask in self._asks.items() if ask.request in requests}
        self._answered &= self._asks.keys()
        for request in requests:
            if not any(ask.request == request for ask in self._asks.values()):
                ask = Ask(next(self._ids), request, self._context.world.random.getrandbits(30))
                self._asks[ask.id] = ask
                self.answerer(self._kind_for(request))
        unanswered = [ask for ask in self._asks.values() if ask.id not in self._answered]
        for kind, answerer in self._answerers.items():
            answerer.want([ask for ask in unanswered if self._kind_for(ask.request) is kind])

    def take(self, reply: Answered) -> Result | None:
        """Return a reply with its request, or None if that has been cancelled."""
        ask = self._asks.pop(reply.id, None) if reply.final else self._asks.get(reply.id)
        return Result(ask.request, reply.answer, reply.final) if ask else None

    def _kind_for(self, request: Request[Any]) -> type[Answerer]:
        return request.answerer if isinstance(request, PageRequest) else self._engine

    def _on_reply(self, reply: Answered) -> None:
        if reply.final:
            self._answered.add(reply.id)
        self._deliver(reply)
