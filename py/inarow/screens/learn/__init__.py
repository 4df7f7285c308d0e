"""Learn's front page: one next step, the ways to practise, and the list of lessons."""

from functools import partial

from inarow.app.games import players
from inarow.app.routing import table
from inarow.app.routing.routes import Place, Route
from inarow.app.routing.table import Screen
from inarow.app.scene.scene import Scene
from inarow.app.state import AnyState
from inarow.app.waiting.computer import WARM_UP
from inarow.screens.learn import actions, view


def _scene(state: AnyState) -> Scene:
    buttons = dict.fromkeys(("next-step", "open-puzzles", "open-progress"), True)
    return Scene(state.current_game.game, "", buttons=buttons, has_board=False)


SCREEN = Screen[None](
    enter=actions.enter,
    address=lambda _: f"#place={Place.LEARN}",
    scene=_scene,
    record=lambda state: players.record(state.current_game),
    requests=lambda _: [WARM_UP],
    buttons={
        "next-step": lambda state: table.go_to(state, view.next_step(state).route),
        "open-puzzles": partial(table.go_to, route=Route(Place.PUZZLE)),
        "open-progress": partial(table.go_to, route=Route(Place.PROGRESS)),
    },
)
