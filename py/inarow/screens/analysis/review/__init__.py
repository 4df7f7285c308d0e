"""Review: the chart of a game's chances, its key moments, and a second try at each."""

from functools import partial

from inarow.app.games import game_links, players
from inarow.app.routing import table
from inarow.app.routing.routes import Place, Route
from inarow.app.routing.table import Screen
from inarow.app.scene.demo import STEPS
from inarow.app.state import AnyState
from inarow.screens.analysis.review import actions, view
from inarow.screens.analysis.review.state import Reviewing, ReviewState, lesson_id, requests, shown


def _study_idea(state: ReviewState) -> AnyState:
    return table.go_to(state, Route(Place.LESSON, lesson_id(state)))


SCREEN = Screen[Reviewing](
    enter=partial(game_links.enter, new_own=Reviewing.of),
    address=game_links.address,
    scene=view.scene,
    record=lambda state: players.record(state.current_game),
    buttons={
        **{name: partial(actions.step, count=count) for name, count in STEPS.items()},
        "cancel-review": partial(actions.set_cancelled, cancelled=True),
        "resume-review": partial(actions.set_cancelled, cancelled=False),
        "show-lesson": actions.show_lesson,
        "show-me": actions.show_me,
        "try-again": actions.try_again,
        "leave-lesson": actions.leave_lesson,
        "study-idea": _study_idea,
        "play-on": actions.play_on,
        "share-puzzle": actions.share_puzzle,
    },
    choose_point=actions.try_again,
    requests=requests,
    take_result=actions.take_result,
    to_analyse=lambda state: players.study(state.current_game, shown(state)),
)
