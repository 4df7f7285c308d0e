"""The table as a link, and a link as a table."""

from dataclasses import replace

from inarow.app.shelf import sit_at
from inarow.app.state import Notice, State
from inarow.app.table import Names, Seat, Table
from inarow.game import Colour, IllegalMoveError, RulesError
from inarow.records.link import Flaw, Link, LinkError, make_link, parse_link
from inarow.words import problems
from inarow.words.notices import Offer, Topic


def address(state: State) -> str:
    return make_link(_link(state.table, state.names))


def open_link(state: State, text: str) -> State:
    """Show the game in a link. A bad link changes nothing but the problem shown."""
    try:
        link = parse_link(text)
    except (LinkError, RulesError, IllegalMoveError) as error:
        newer = isinstance(error, LinkError) and error.flaw is Flaw.NEWER
        offer = Offer.UPDATE if newer else None
        return replace(state, problem=Notice(Topic.LINK_REFUSED, offer, problems.cause(error)))

    if state.problem and state.problem.topic is Topic.LINK_REFUSED:
        state = replace(state, problem=None)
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
