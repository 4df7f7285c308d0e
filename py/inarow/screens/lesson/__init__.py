"""Plays one lesson, a step at a time."""

from functools import partial

from inarow.app.routing.table import Screen
from inarow.app.waiting.computer import WARM_UP
from inarow.records.links.link import lesson_link
from inarow.screens.lesson import actions, view
from inarow.screens.lesson.state import CHOICE_BUTTONS, Learning, requests

SCREEN = Screen[Learning](
    enter=actions.enter,
    address=lambda state: lesson_link(state.own.lesson.id, state.own.index + 1),
    position_in_address=True,
    scene=view.scene,
    buttons={
        **{name: partial(actions.choose, index=i) for i, name in enumerate(CHOICE_BUTTONS)},
        "lesson-continue": actions.go_on,
        "lesson-skip": actions.go_on,
        "lesson-back": actions.go_back,
        "lesson-retry": actions.try_again,
        "lesson-answer": actions.show_answer,
        "lesson-following": actions.begin_following,
        "lesson-practise": actions.practise,
        "lesson-close": actions.leave,
        "lesson-done": actions.leave,
    },
    choose_point=actions.choose_point,
    requests=lambda state: [*requests(state), actions.alarm(state), WARM_UP],
    take_result=actions.take_result,
)
