"""A link from a distant friend. It goes on with its game, and never overwrites what is here."""

from dataclasses import replace

from inarow.app.actions.open_games import sit_at
from inarow.app.actions.play import go_on
from inarow.app.model.seat import Seat
from inarow.app.model.state import Notice, State
from inarow.app.model.table import Table
from inarow.game.contest import Ending, Reason
from inarow.words.notices import Offer, Topic

_REMARKS = (Topic.LINK_OLDER, Topic.LINK_DIFFERS)


def receive(state: State, sent: Table, link: str) -> State:
    """`sent` is the table as the link has it."""
    if state.problem and state.problem.topic in _REMARKS:
        state = replace(state, problem=None)
    known = next((table for table in state.tables if table.uid == sent.uid), None)
    if not known:
        own_name = state.own_names[Seat.HOME]
        guests = sent.guests and (own_name or sent.guests[Seat.HOME], sent.guests[Seat.AWAY])
        return sit_at(state, replace(sent, guests=guests))

    state = sit_at(state, known)
    if sent.contest == known.contest and sent.opener is not known.opener:
        return state  # Our own link, as a reload brings it.
    if sent.opener is not known.opener:
        sent = _turned_round(sent)
    if _is_older(sent, known):
        return replace(state, problem=Notice(Topic.LINK_OLDER))
    if not _follows(sent, known):
        return replace(state, problem=Notice(Topic.LINK_DIFFERS, Offer.OPEN_ANYWAY, subject=link))
    friend = sent.guests[Seat.AWAY] if sent.guests else ""
    guests = (state.names[Seat.HOME], friend or state.names[Seat.AWAY])
    table = replace(known, contest=sent.contest, sent=sent.sent, offer=sent.offer, guests=guests)
    scored = known.scored or sent.contest != known.contest
    return go_on(state, replace(table, undone=(), scored=scored))


def set_aside(state: State, uid: str) -> State:
    """Keep our version of a game under another name, so that a link can take its place."""

    def renamed(table: Table) -> Table:
        return replace(table, uid="") if table.uid == uid else table

    return replace(state, table=renamed(state.table), shelf=tuple(map(renamed, state.shelf)))


def _turned_round(table: Table) -> Table:
    guests = table.guests and (table.guests[1], table.guests[0])
    offer = None if table.offer is None else table.offer.other
    return replace(table.swapped(), guests=guests, offer=offer)


def _leads_to(earlier: Table, later: Table) -> bool:
    one, other = earlier.contest, later.contest
    same_game = one.rewind(0) == other.rewind(0)
    return same_game and other.actions[: len(one.actions)] == one.actions


def _is_older(sent: Table, known: Table) -> bool:
    return sent.contest != known.contest and not sent.outcome and _leads_to(sent, known)


def _follows(sent: Table, known: Table) -> bool:
    """Whether all that is new in the link was the friend's to do."""
    if sent.contest == known.contest:
        return True
    if known.outcome or not _leads_to(known, sent):
        return False
    contest, friend = sent.contest, sent.colour_of(Seat.AWAY)
    new = range(len(known.contest.actions), len(contest.actions))
    endings = [None, Ending(Reason.RESIGNED, friend)]
    endings += [Ending(Reason.AGREED)] * (known.offer is Seat.HOME)
    return contest.ending in endings and all(contest.actor_of(index) is friend for index in new)
