"""Bots: write a player in Python, try it out and share it, or run a class's tournament."""

from collections.abc import Callable
from functools import partial
from typing import Any, Final, TypeVar

from inarow.app.routing.routes import Route
from inarow.app.routing.table import Screen
from inarow.app.state import AnyState
from inarow.records.links.link import Link
from inarow.screens.bots import documents, running, view
from inarow.screens.bots.classes import actions as classes
from inarow.screens.bots.classes import state as class_state
from inarow.screens.bots.classes import view as class_view

_Value = TypeVar("_Value")

_STEPS: Final = {"first": -1000, "back": -1, "forward": 1, "last": 1000}


def _enter(state: AnyState, route: Route, link: Link | None) -> AnyState | None:
    if route.document:
        return documents.resume(state, route.document) or classes.resume(state, route.document)
    return documents.open_link(state, link) if link else documents.come_back(state)


def _either(
    for_bot: Callable[..., _Value], for_class: Callable[..., _Value]
) -> Callable[..., _Value]:
    """The open document is a bot or a class."""

    def call(state: AnyState, *args: Any, **kwargs: Any) -> _Value:
        is_class = isinstance(state.own, class_state.ClassVisit)
        return (for_class if is_class else for_bot)(state, *args, **kwargs)

    return call


_step: Callable[..., AnyState] = _either(running.step, classes.step)

SCREEN = Screen[Any](
    enter=_enter,
    address=documents.address,
    scene=_either(view.scene, class_view.scene),
    buttons={
        "bot-new": documents.begin_new,
        "bot-new-for-step": documents.begin_new,
        "bot-copy": documents.copy,
        "bot-keep": documents.copy,
        "bot-share": documents.share,
        "bot-delete": documents.delete,
        "bot-solution-open": documents.open_solution,
        "bot-allow": running.allow,
        "bot-run": running.play,
        "bot-swap": running.swap_sides,
        "bot-stop": running.stop,
        "bot-check": running.check_step,
        "bot-next": running.next_step,
        "bot-test": running.test,
        "bot-review": partial(running.review, number=None),
        "bot-hand-in": documents.share,
        "bot-class": classes.enter,
        "class-leave": documents.enter,
        "class-new": classes.begin_new,
        "class-delete": classes.delete,
        "class-share": classes.share,
        "class-allow": partial(class_state.change, allowed=True),
        "class-check": classes.check_all,
        "class-play": classes.play_tournament,
        "class-stop": classes.stop,
        "class-final": classes.show_final,
        "class-present": classes.present,
        **{name: partial(_step, by=by) for name, by in _STEPS.items()},
    },
    choose_point=running.choose_point,
    choose_rules=_either(documents.choose_rules, classes.choose_rules),
    requests=_either(running.requests, classes.requests),
    take_result=_either(running.take_result, classes.take_result),
)
