"""The viewer: a game to step through and to try moves in. It is what an embed shows."""

from functools import partial

from inarow.app.routing.table import Screen
from inarow.app.scene.demo import STEPS
from inarow.screens.viewer import actions, view
from inarow.screens.viewer.state import Viewing

SCREEN = Screen[Viewing](
    enter=actions.enter,
    address=lambda state: state.visit.document,
    scene=view.scene,
    buttons={name: partial(actions.step, count=count) for name, count in STEPS.items()},
    choose_point=actions.choose_point,
)
