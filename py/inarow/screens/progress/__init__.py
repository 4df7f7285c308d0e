"""Progress: the animals beaten, the two ratings, and the ideas that are most often missed."""

from inarow.app.games import players
from inarow.app.routing.routes import Place
from inarow.app.routing.table import Screen
from inarow.app.scene.scene import Scene

SCREEN = Screen[None](
    enter=lambda state, route, _: state.visiting(route, None),
    address=lambda _: f"#place={Place.PROGRESS}",
    scene=lambda state: Scene(state.current_game.game, "", has_board=False),
    record=lambda state: players.record(state.current_game),
)
