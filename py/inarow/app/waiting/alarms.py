"""Waiting for a time."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import cast

from inarow.app.state import Action
from inarow.app.waiting.dispatcher import Answerer, Context, PageRequest
from inarow.messages.wire import Answered, Ask


class _Timer(Answerer):
    """A screen has at most one alarm at a time."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._timer = context.world.new_timer()
        self._ask: Ask | None = None

    def want(self, asks: Sequence[Ask]) -> None:
        if (ask := next(iter(asks), None)) is self._ask:
            return
        self._ask = ask
        self._timer.cancel()
        if ask:
            ring = partial(self.context.reply, Answered(ask.id, None))
            self._timer.set(cast("Alarm", ask.request).seconds, ring)


@dataclass(frozen=True)
class Alarm(PageRequest[None]):
    """Asks for an action to be done after a time."""

    seconds: float
    action: Action

    answerer = _Timer
