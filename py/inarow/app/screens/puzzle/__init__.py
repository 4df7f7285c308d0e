"""Puzzles. The solver judges each try, so any proven win is accepted."""

from functools import partial

from inarow.app import sharing
from inarow.app.scene.demo import STEPS
from inarow.app.screens.puzzle import actions, view
from inarow.app.screens.puzzle.state import Attempt, questions
from inarow.app.screens.table import Screen
from inarow.messages.record import Record

SCREEN = Screen[Attempt](
    enter=actions.enter,
    open_link=actions.open_link,
    resume=actions.resume,
    address=lambda state: state.own.puzzle.link,
    scene=view.scene,
    record=lambda state: Record(state.own.game.rules, start=state.own.game.start),
    buttons={
        **{name: partial(actions.step, count=count) for name, count in STEPS.items()},
        "retry-puzzle": actions.try_again,
        "solution": actions.give_up,
        "next-puzzle": actions.begin_next,
        "skip-puzzle": actions.begin_next,
        "share-position": sharing.share,
    },
    choose_point=actions.choose_point,
    questions=questions,
    take_answer=actions.take_answer,
    to_analyse=actions.to_analyse,
    sheet=view.sheet,
)
