"""The explorer: the games of a collection that reach a position, and what was played in it."""

from functools import partial

from inarow.app.routing.routes import Place, Route
from inarow.app.routing.table import Screen
from inarow.app.scene.demo import STEPS
from inarow.app.state import AnyState
from inarow.game.contest import Contest
from inarow.records.links.link import Link, make_link
from inarow.screens.analysis.explorer import actions, collections, own_games, view
from inarow.screens.analysis.explorer.state import Exploring


def _enter(state: AnyState, route: Route, link: Link | None) -> AnyState | None:
    if not route.document:
        return collections.open_latest(state, link.game) if link else collections.enter(state)
    resumed = collections.resume(state, route.document)
    return actions.go_to(resumed, link.game) if resumed and link else resumed


SCREEN = Screen[Exploring](
    enter=_enter,
    address=lambda state: make_link(Link(Contest(state.own.game), screen=Place.EXPLORER)),
    scene=view.scene,
    buttons={
        **{name: partial(actions.step, count=count) for name, count in STEPS.items()},
        "analyse-position": actions.analyse_position,
        "delete-collection": collections.delete,
        "more-found": actions.show_more,
    },
    position_in_address=True,
    choose_point=actions.play,
    to_analyse=lambda state: state.own.opened,
    requests=own_games.requests,
    take_result=own_games.take_result,
)
