"""Puzzles. The judge sees each try, so any proven win is accepted."""

from functools import partial

from inarow.app.frame import sharing
from inarow.app.routing.table import Screen
from inarow.app.scene.demo import STEPS
from inarow.app.waiting.computer import WARM_UP
from inarow.screens.puzzle import actions, choosing, view
from inarow.screens.puzzle.state import Solving, requests

SCREEN = Screen[Solving](
    enter=choosing.enter,
    address=lambda state: state.own.puzzle.link,
    scene=view.scene,
    buttons={
        **{name: partial(actions.step, count=count) for name, count in STEPS.items()},
        "retry-puzzle": actions.try_again,
        "puzzle-hint": actions.hint,
        "solution": actions.give_up,
        "next-puzzle": choosing.begin_next,
        "skip-puzzle": choosing.begin_next,
        "retire-mistake": choosing.retire_mistake,
        "share-position": sharing.share,
    },
    choose_point=actions.choose_point,
    requests=lambda state: [*requests(state), WARM_UP],
    take_result=actions.take_result,
    to_analyse=actions.to_analyse,
)
