"""Bots: write a player in Python, try it out, and share it."""

from functools import partial

from inarow.app.routing.routes import Route
from inarow.app.routing.table import Screen
from inarow.app.state import AnyState
from inarow.records.links.link import Link
from inarow.screens.bots import documents, running, view
from inarow.screens.bots.state import Workshop


def _enter(state: AnyState, route: Route, link: Link | None) -> AnyState | None:
    if route.document:
        return documents.resume(state, route.document)
    return documents.open_link(state, link) if link else documents.enter(state)


SCREEN = Screen[Workshop](
    enter=_enter,
    address=documents.address,
    scene=view.scene,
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
        "bot-match": running.play_match,
        "bot-explore": running.explore,
        "bot-rate": running.rate,
        "bot-review": partial(running.review, number=None),
    },
    choose_point=running.choose_point,
    choose_rules=documents.choose_rules,
    requests=running.requests,
    take_result=running.take_result,
)
