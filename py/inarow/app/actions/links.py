"""What is on screen as a link, and back."""

from dataclasses import replace

from inarow.app.actions import distant, places, puzzles, review, study
from inarow.app.actions.open_games import sit_at
from inarow.app.model.seat import Names, Seat
from inarow.app.model.state import Notice, State
from inarow.app.model.table import Table
from inarow.game.contest import Contest
from inarow.messages.opponent import Opponent
from inarow.records.link import REFUSALS, Flaw, Goal, Link, LinkError, Place, make_link, parse_link
from inarow.records.puzzles import Puzzle
from inarow.words import problems
from inarow.words.notices import Offer, Topic


def address(state: State) -> str:
    """In a game by link it is always the friend's, in case it is copied from the address bar."""
    if state.place is Place.GAMES:
        return f"#place={Place.GAMES}"
    if state.place is Place.ANALYSE and state.study:
        return make_link(Link(Contest(state.study.game), place=Place.ANALYSE))
    if state.place is Place.PUZZLE and state.attempt:
        return state.attempt.puzzle.link
    return make_link(replace(_link(state.table, state.names), place=state.place))


def puzzle_address(state: State) -> str:
    """The position with the proven win that is on screen, as a puzzle."""
    game = review.missed_position(state) or (state.study and state.study.game) or state.table.game
    return Puzzle.of(game, Goal.WIN).link


def game_id(text: str) -> str:
    """Of a game that is played by link. Any other link, good or bad, has none."""
    try:
        return parse_link(text).id if "id" in text.lower() else ""
    except REFUSALS:
        return ""


def open_link(state: State, text: str) -> State:
    """Show the game in a link. A bad link changes nothing but the problem shown."""
    try:
        link = parse_link(text)
    except REFUSALS as error:
        newer = isinstance(error, LinkError) and error.flaw is Flaw.NEWER
        offer = Offer.UPDATE if newer else None
        return replace(
            state, problem=Notice(Topic.LINK_REFUSED, offer, problems.cause(error), text)
        )

    if state.problem and state.problem.topic is Topic.LINK_REFUSED:
        state = replace(state, problem=None)
    match link.place:
        case Place.GAMES:
            return places.go_to(state, Place.GAMES)
        case Place.ANALYSE:
            return study.begin(state, link.game)
        case Place.PUZZLE if not link.game.outcome:
            return puzzles.begin(state, Puzzle.of(link.game, link.goal))
    if link.id:
        state = distant.receive(state, _table(link, state.last_id + 1), text)
    else:
        state = _open_table(state, replace(link, place=Place.PLAY))
    return places.go_to(state, Place.REVIEW if link.place is Place.REVIEW else Place.PLAY)


def open_anyway(state: State, text: str) -> State:
    return open_link(distant.set_aside(state, game_id(text)), text)


def _open_table(state: State, link: Link) -> State:
    # A reload and the Back button arrive as links too, to a table that is already here.
    for table in state.tables:
        # Its time may have run out since the address was written.
        same = link.contest in (table.contest, replace(table.contest, ending=None))
        for names in (state.names_at(table), ("", "")) if same else ():
            if make_link(link) == make_link(replace(_link(table, names), contest=link.contest)):
                return sit_at(state, table)
    opened = sit_at(state, _table(link, state.last_id + 1))
    if state.table.under_way:
        return replace(opened, news=Notice(Topic.LINK_OPENED, Offer.GO_BACK))
    return opened


def _link(table: Table, names: Names) -> Link:
    link = Link(table.contest, table.opponent, None, *table.by_colour(names))
    if table.by_link:
        offer = None if table.offer is None else table.colour_of(table.offer)
        return replace(link, you=table.colour_of(Seat.AWAY), id=table.uid, offer=offer)
    return (
        link if table.opponent is Opponent.FRIEND else replace(link, you=table.colour_of(Seat.HOME))
    )


def _table(link: Link, table_id: int) -> Table:
    opener = Seat.AWAY if link.you is link.contest.opener.other else Seat.HOME
    table = Table(table_id, link.contest, link.opponent, opener)
    # Going from colours to seats is the same exchange as going from seats to colours.
    names = table.by_colour((link.black_name, link.white_name))
    table = replace(table, guests=names if any(names) else None)
    if not link.id:
        return table
    offer = table.seat_of(link.offer) if link.offer and not table.outcome else None
    return replace(table, uid=link.id, sent=len(link.contest.actions), offer=offer)
