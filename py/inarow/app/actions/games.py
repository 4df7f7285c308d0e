"""What a player can do in the list of games."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from inarow.app.actions import open_games, review
from inarow.app.game_format import read_table
from inarow.app.model.games import PAGE, Entry, Listing
from inarow.app.model.state import Notice, State
from inarow.app.model.table import Pairing, Table
from inarow.game import Game
from inarow.game.contest import Contest
from inarow.words.notices import Offer, Topic


def list_entries(state: State, found: Listing) -> State:
    if state.listing.complete and not found.complete:  # A refresh waits until it is whole.
        return state
    return replace(
        state, listing=replace(found, query=state.listing.query, shown=state.listing.shown)
    )


def search(state: State, query: str) -> State:
    return replace(state, listing=replace(state.listing, query=query, shown=PAGE))


def show_more(state: State) -> State:
    return replace(state, listing=replace(state.listing, shown=state.listing.shown + PAGE))


def open_entry(state: State, entry: Entry, *, to_review: bool = False) -> State:
    """A game that is still at a table is further on there, if anywhere."""
    table = next((table for table in state.tables if table.uid == entry.uid), None)
    try:
        table = table or replace(read_table(entry), id=state.last_id + 1)
    except ValueError:
        return replace(state, problem=Notice(Topic.GAME_DAMAGED))
    state = open_games.play_at(state, table)
    return review.begin(state) if to_review else state


def delete(state: State, entry: Entry) -> State:
    entries = tuple(other for other in state.listing.entries if other.uid != entry.uid)
    return replace(
        state,
        table=state.table.cleared() if state.table.uid == entry.uid else state.table,
        shelf=tuple(table for table in state.shelf if table.uid != entry.uid),
        listing=replace(state.listing, entries=entries),
        news=Notice(Topic.GAME_DELETED, Offer.UNDELETE, subject=entry.text),
    )


def take_on(state: State, pairing: Pairing) -> State:
    rules, opponent = pairing
    return open_games.play_at(state, Table(state.last_id + 1, Contest(Game(rules)), opponent))


def take_later(state: State, entries: Sequence[Entry]) -> State:
    """A backup has brought these games further than they are at our tables."""
    later = {entry.uid: entry for entry in entries}

    def updated(table: Table) -> Table:
        with suppress(ValueError):
            return (
                replace(read_table(later[table.uid]), id=table.id) if table.uid in later else table
            )
        return table

    return replace(state, table=updated(state.table), shelf=tuple(map(updated, state.shelf)))
