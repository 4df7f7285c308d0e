"""Games: the list of kept games, its search, and the record against each level."""

from inarow.app.games import players
from inarow.app.routing.routes import Place
from inarow.app.routing.table import Screen
from inarow.app.scene.scene import Scene
from inarow.screens.games import actions
from inarow.screens.games.state import Listing, requests, take_result

SCREEN = Screen[Listing](
    enter=actions.enter,
    address=lambda _: f"#place={Place.GAMES}",
    scene=lambda state: Scene(state.current_game.game, "", has_board=False),
    record=lambda state: players.record(state.current_game),
    requests=requests,
    take_result=take_result,
)
