"""Learn's front page: today's practice, the puzzles, and the path of lessons."""

from functools import partial

from inarow.app.games import players
from inarow.app.routing import table
from inarow.app.routing.routes import Place, PuzzleSource, Route
from inarow.app.routing.table import Screen
from inarow.app.waiting.computer import WARM_UP
from inarow.lessons.placement import PLACEMENT
from inarow.screens.learn import actions, view

_ROUTES = {
    "find-level": Route(Place.LESSON, PLACEMENT.id),
    "open-mistakes": Route(Place.PUZZLE, series=PuzzleSource.MISTAKES),
    "open-puzzles": Route(Place.PUZZLE),
    "open-progress": Route(Place.PROGRESS),
}

SCREEN = Screen[None](
    enter=actions.enter,
    address=lambda _: f"#place={Place.LEARN}",
    scene=view.scene,
    record=lambda state: players.record(state.current_game),
    requests=lambda _: [WARM_UP],
    buttons={
        "do-today": actions.go_on_today,
        "next-step": actions.begin_next_lesson,
        **{name: partial(table.go_to, route=route) for name, route in _ROUTES.items()},
    },
)
