"""The explorer: the games of a collection that reach a position, and what was played in it."""

from functools import partial

from inarow.app.scene.demo import STEPS
from inarow.app.screens.explorer import actions, collections, own_games, view
from inarow.app.screens.explorer.state import NAME, Exploring
from inarow.app.screens.table import Screen
from inarow.game.contest import Contest
from inarow.messages.record import Record
from inarow.records.link import Link, make_link

SCREEN = Screen[Exploring](
    enter=collections.enter,
    open_link=lambda state, link: collections.open_latest(state, link.game),
    resume=collections.resume,
    address=lambda state: make_link(Link(Contest(state.own.game), screen=NAME)),
    scene=view.scene,
    record=lambda state: Record.of(Contest(state.own.game)),
    buttons={
        **{name: partial(actions.step, count=count) for name, count in STEPS.items()},
        "analyse-position": actions.analyse_position,
        "delete-collection": collections.delete,
        "more-found": actions.show_more,
    },
    take_address=lambda state, link: actions.go_to(state, link.game),
    choose_point=actions.play,
    to_analyse=lambda state: state.own.opened,
    lookup=own_games.lookup,
    needs_worker=lambda _: False,
)
