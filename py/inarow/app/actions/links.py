"""What is on screen as a link, and back."""

from dataclasses import replace

from inarow.app.actions import places, puzzles, review, study
from inarow.app.actions.shelf import sit_at
from inarow.app.model.state import Notice, State
from inarow.app.model.table import Names, Seat, Table
from inarow.game import Colour
from inarow.records.link import REFUSALS, Flaw, Goal, Link, LinkError, Place, make_link, parse_link
from inarow.records.puzzles import Puzzle
from inarow.words import problems
from inarow.words.notices import Offer, Topic


def address(state: State) -> str:
    if state.place is Place.ANALYSE and state.study:
        return make_link(Link(state.study.game, place=Place.ANALYSE))
    if state.place is Place.PUZZLE and state.attempt:
        return state.attempt.puzzle.link
    return make_link(replace(_link(state.table, state.names), place=state.place))


def puzzle_address(state: State) -> str:
    """The position with the proven win that is on screen, as a puzzle."""
    game = review.missed_position(state) or (state.study and state.study.game) or state.table.game
    return Puzzle.of(game, Goal.WIN).link


def open_link(state: State, text: str) -> State:
    """Show the game in a link. A bad link changes nothing but the problem shown."""
    try:
        link = parse_link(text)
    except REFUSALS as error:
        newer = isinstance(error, LinkError) and error.flaw is Flaw.NEWER
        offer = Offer.UPDATE if newer else None
        return replace(state, problem=Notice(Topic.LINK_REFUSED, offer, problems.cause(error)))

    if state.problem and state.problem.topic is Topic.LINK_REFUSED:
        state = replace(state, problem=None)
    match link.place:
        case Place.ANALYSE:
            return study.begin(state, link.game)
        case Place.PUZZLE if not link.game.outcome:
            return puzzles.begin(state, Puzzle.of(link.game, link.goal))
    state = places.go_to(_open_table(state, replace(link, place=Place.PLAY)), Place.PLAY)
    return review.begin(state) if link.place is Place.REVIEW else state


def _open_table(state: State, link: Link) -> State:
    # A reload and the Back button arrive as links too, to a table that is already here.
    for table in (state.table, *state.shelf):
        if link in (_link(table, table.guests or state.own_names), _link(table, ("", ""))):
            return sit_at(state, table)
    opened = sit_at(state, _table(link, state.last_id + 1))
    if state.table.under_way:
        return replace(opened, news=Notice(Topic.LINK_OPENED, Offer.GO_BACK))
    return opened


def _link(table: Table, names: Names) -> Link:
    you = None
    if table.opponent.is_computer:
        you, names = table.colour_of(Seat.HOME), (names[Seat.HOME], "")
    return Link(table.game, table.opponent, you, names[table.black], names[table.black.other])


def _table(link: Link, table_id: int) -> Table:
    black, names = Seat.HOME, (link.black_name, link.white_name)
    if link.you is Colour.WHITE:
        black, names = Seat.AWAY, (link.white_name, link.black_name)
    return Table(table_id, link.game, link.opponent, black, guests=names if any(names) else None)
