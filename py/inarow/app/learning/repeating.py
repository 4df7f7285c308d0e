"""Goes through the mistakes that are due: those from games as puzzles, and lines as drills."""

from inarow.app.documents.progress import MissedLine, Mistake
from inarow.app.frame import notices
from inarow.app.games import today
from inarow.app.learning import own_mistakes
from inarow.app.routing import table
from inarow.app.routing.routes import Place, PuzzleSource, Route, Series
from inarow.app.state import AnyState, Notice
from inarow.records.links.link import parse_link
from inarow.words.notices import Offer, Topic


def begin(state: AnyState, link: str, series: Series) -> AnyState | None:
    """Begin the missed line or the puzzle with this link. Returns None if it cannot be asked."""
    line = own_mistakes.find(state, link)
    if not isinstance(line, MissedLine):
        return table.screen(Place.PUZZLE).enter(state, Route(Place.PUZZLE, link, series), None)
    if not own_mistakes.is_playable(line):
        return None
    route = Route(Place.ANALYSE, line.study, series)
    return table.screen(Place.ANALYSE).enter(state, route, parse_link(link))


def begin_next(state: AnyState, series: Series, after: Mistake | None) -> AnyState:
    """Go on with Today, or to the next mistake that is due, or else back to Learn."""
    if series is PuzzleSource.TODAY:
        return table.go_to(today.pass_puzzle(state, after.link if after else ""), today.GO_ON)
    begun = (begin(state, mistake.link, series) for mistake in own_mistakes.due(state, after))
    return next(filter(None, begun), None) or table.go_to(state, Route(Place.LEARN))


def retire(state: AnyState, series: Series, mistake: Mistake) -> AnyState:
    """Never bring this mistake back, go on to the next, and offer to undo that."""

    def undo(later: AnyState) -> AnyState:
        later = own_mistakes.bring_back(later, mistake.link)
        return begin(later, mistake.link, series) or later

    after = begin_next(own_mistakes.retire(state, mistake.link), series, mistake)
    return notices.tell(after, Notice(Topic.MISTAKE_DROPPED, offer=Offer.UNDO, accept=undo))
