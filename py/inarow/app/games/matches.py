"""Matches: their score, their next game, and the invitation to a live one."""

from dataclasses import replace
from typing import cast

from inarow.app.documents.game import GameDocument, GameKind
from inarow.app.documents.match import Live, Round, Seating
from inarow.app.documents.score import Score, SeatResult
from inarow.app.documents.seat import Seat
from inarow.app.games import open_games
from inarow.app.state import AnyState
from inarow.app.storage.kinds import GAMES
from inarow.records.links.link import Invitation


def score(state: AnyState, game: GameDocument) -> Score | None:
    """Return the score of a game's series, up to and with that game, or None if it is in none."""
    if not (own := game.counted_round):
        return None
    played = state.library.summaries.of_match(game.pairing, own.match)
    results: list[SeatResult | None] = []
    for number in range(own.number + 1):
        if winner(Score.of(results), own) is not None:
            results = []
        results.append(played.get(number))
    return Score.of(results)


def winner(series: Score, round_: Round) -> Seat | None:
    return next((seat for seat in Seat if 0 < round_.first_to <= series[seat]), None)


def rematch(state: AnyState, game: GameDocument) -> GameDocument:
    """Return the next game between the same two players, with the sides swapped.

    In a live match that is the first one that is not finished, which the friend may have begun.
    """
    while game.is_seated and game.outcome and game.round:
        found = state.library.get(GAMES, game.round.next.live_id)
        game = next_live_game(state, game, found if isinstance(found, GameDocument) else None)
        if not game.outcome:
            return game
    round_ = game.round if not game.by_link else None
    return replace(_swapped(state, game), round=round_.next if round_ and game.outcome else round_)


def latest(state: AnyState, game: GameDocument) -> GameDocument:
    """Return the last game of a live match that has been begun."""
    while game.round:
        after = state.library.get(GAMES, game.round.next.live_id)
        if not isinstance(after, GameDocument):
            break
        game = after
    return game


def next_live_game(state: AnyState, game: GameDocument, found: GameDocument | None) -> GameDocument:
    """Return the game that follows a live one. `found` is the stored game with its id, if any."""
    if found and found.live:
        return found
    round_ = cast("Round", game.round).next
    after = open_games.keep(state, found or _swapped(state, game))
    return replace(
        after,
        id=round_.live_id,
        names=game.names,
        kind=GameKind.COUNTED,
        sent=len(after.contest.actions),
        invited=False,
        live=game.live,
        round=round_,
    ).with_live(delivered=False, unseen=False)


def in_its_match(state: AnyState, game: GameDocument) -> GameDocument:
    """Return a game that came by link as a part of the live match that it goes on with, if any."""
    match, _, number = game.id.rpartition("r")
    if game.live or not (game.by_link and match and number.isdigit()):
        return game
    before = state.library.get(GAMES, Round(match, int(number) - 1).live_id)
    if not (isinstance(before, GameDocument) and before.is_seated and before.round):
        return game
    return next_live_game(state, before, game) if before.round.next.live_id == game.id else game


def invited(game: GameDocument, invitation: Invitation) -> GameDocument:
    """Return a game with the invitation that came with it. Nothing connects until Join."""
    live = Live(Seating.INVITED, invitation.secret, invitation.host)
    return replace(game, live=live, round=Round(game.id, first_to=invitation.first_to))


def _swapped(state: AnyState, game: GameDocument) -> GameDocument:
    return replace(open_games.next_game(state, game), opener=game.opener.other, names=game.names)
