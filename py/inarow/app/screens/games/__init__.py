"""Games: the list of kept games, its search, and the record against each level."""

from inarow.app import players
from inarow.app.scene.scene import Scene
from inarow.app.screens.games import actions
from inarow.app.screens.games.state import NAME, Listing, lookup
from inarow.app.screens.table import Screen

SCREEN = Screen[Listing](
    enter=actions.enter,
    open_link=lambda state, _: actions.enter(state),
    resume=lambda state, _: actions.enter(state),
    address=lambda _: f"#place={NAME}",
    scene=lambda state: Scene(state.in_hand.game, "", has_board=False),
    record=lambda state: players.record(state.in_hand),
    lookup=lookup,
    needs_worker=lambda _: False,
)
