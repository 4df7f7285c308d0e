"""What a learner can begin from the front page."""

from inarow.app.learning import dailies
from inarow.app.learning.dailies import Difficulty
from inarow.app.routing import table
from inarow.app.routing.routes import Place, PuzzleSource, Route
from inarow.app.state import AnyState
from inarow.records.links.link import Link


def enter(state: AnyState, route: Route, link: Link | None) -> AnyState:
    if link and link.lesson:
        return table.go_to(state, Route(Place.LESSON), link)
    return state.visiting(route, None)


def begin_daily(state: AnyState, difficulty: Difficulty) -> AnyState:
    puzzle = dailies.todays(state)[difficulty]
    return table.go_to(state, Route(Place.PUZZLE, puzzle.link, PuzzleSource.DAILY))
