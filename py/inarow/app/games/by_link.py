"""A link from a distant friend. It goes on with its game, and never overwrites what is here."""

from dataclasses import replace
from functools import partial

from inarow.app.documents.game import GameDocument, GameKind
from inarow.app.documents.seat import Seat
from inarow.app.games import open_games
from inarow.app.state import AnyState, Notice
from inarow.app.storage.kinds import GAMES
from inarow.app.storage.library import Absent
from inarow.game.actions import Ending, Reason
from inarow.game.contest import Contest
from inarow.words.notices import Offer, Topic


def receive(state: AnyState, sent: GameDocument) -> tuple[AnyState, Notice | None]:
    """Make current the game that a link belongs to. `sent` is the game as the link has it."""
    known = state.library.get(GAMES, sent.id)
    if known is Absent.DAMAGED:
        return state, Notice(Topic.GAME_DAMAGED)
    is_ours = sent.id in state.profile.open_games
    if known is Absent.UNAVAILABLE and (is_ours or sent.id in state.library.summaries.by_id):
        return state, Notice(Topic.NOT_READ, offer=Offer.RETRY)
    if known is Absent.DELETED:  # It may be our own link, which would seat us on the wrong side.
        reopen = partial(_keep_both, sent=sent)
        return state, Notice(Topic.GAME_GONE, offer=Offer.OPEN, accept=reopen)
    if isinstance(known, Absent):
        names = Seat.HOME.renamed(sent.names, state.profile.names[0] or sent.names[0])
        return open_games.make_current(
            state, open_games.keep(state, replace(sent, names=names))
        ), None

    state = open_games.make_current(state, known)
    as_sent = sent
    if sent.opener is not known.opener:
        if sent.contest == known.contest:
            return state, None  # This is the link that we send.
        sent = turned_round(sent)
    if not (game := updated(known, sent, state.now)):
        keep_both = partial(_keep_both, sent=as_sent)
        return state, Notice(Topic.LINK_DIFFERS, offer=Offer.KEEP_BOTH, accept=keep_both)
    is_older = game.contest == known.contest != sent.contest
    notice = Notice(Topic.LINK_OLDER) if is_older else None
    return state.with_game(open_games.keep(state, game)), notice


def updated(known: GameDocument, sent: GameDocument, now: float) -> GameDocument | None:
    """Return our game with the news in the friend's, or None if the two contradict each other."""
    if (contest := _joined(known, sent)) is None:
        return None
    game = known
    if contest != known.contest:
        name = "" if known.is_seated else sent.names[Seat.AWAY]
        game = replace(game, names=Seat.AWAY.renamed(known.names, name or known.names[Seat.AWAY]))
        ended = known.ended or (now if contest.outcome else 0)
        invited = known.invited and known.sent == len(known.contest.actions)
        game = replace(game, contest=contest, undone=(), offer=None, ended=ended, invited=invited)
        game = game.with_live(delivered=contest == sent.contest)
    if sent.offer is Seat.AWAY and sent.contest == contest:
        game = replace(game, offer=Seat.AWAY, offered_at=len(contest.actions))
    # Nothing is left to send once the friend knows the result, though a move has crossed it.
    has_told = known.outcome and not known.has_news
    friend_knows = (
        sent.outcome and contest.outcome and sent.outcome.winner is contest.outcome.winner
    )
    is_settled = has_told or friend_knows or known.is_live
    seen = len(contest.actions) if is_settled else len(_without_ending(sent.contest).actions)
    return replace(game, sent=max(game.sent, seen))


def _joined(known: GameDocument, sent: GameDocument) -> Contest | None:
    """Return the contest with the news from both sides, or None if they contradict each other.

    A player may resign at any time, so a resignation may cross a move on its way. Both devices
    then keep the move, and put the resignation after it, unless that move has ended the game.
    """
    ours, theirs = _without_ending(known.contest), _without_ending(sent.contest)
    if not known.by_link or not (theirs.leads_to(ours) or _friend_went_on(ours, sent)):
        return None
    moves = max(ours, theirs, key=lambda contest: len(contest.actions))
    ending, news = known.contest.ending, sent.contest.ending
    has_resigned = ending == _own_resignation(known)
    if ending and moves != ours and not has_resigned:
        return None
    if news and news != ending and not (ending := _ending_that_stands(known, sent)):
        return None
    return moves.do(ending) if ending and not moves.outcome else moves


def _ending_that_stands(known: GameDocument, sent: GameDocument) -> Ending | None:
    """Judge an ending that is news to us. Returns None if the friend had no right to it."""
    ours, theirs = _without_ending(known.contest), _without_ending(sent.contest)
    ending, news = known.contest.ending, sent.contest.ending
    has_resigned = ending == _own_resignation(known)
    if news == Ending(Reason.AGREED) and theirs == ours:
        # A resignation takes back the offer that it crosses.
        return ending if has_resigned else news if known.offer is Seat.HOME else None
    if news != Ending(Reason.RESIGNED, friend := sent.colour_of(Seat.AWAY)):
        return None
    if not has_resigned:
        return news
    # Both resigned. The earlier one stands, or else that of the player who was to move.
    if len(ours.actions) != len(theirs.actions):
        return ending if len(ours.actions) < len(theirs.actions) else news
    return news if theirs.actor is friend else ending


def _friend_went_on(ours: Contest, sent: GameDocument) -> bool:
    """Whether the link has all of our actions, and each one after those was the friend's to do."""
    theirs, friend = _without_ending(sent.contest), sent.colour_of(Seat.AWAY)
    new = range(len(ours.actions), len(theirs.actions))
    return ours.leads_to(theirs) and all(theirs.actor_of(index) is friend for index in new)


def _own_resignation(game: GameDocument) -> Ending:
    return Ending(Reason.RESIGNED, game.colour_of(Seat.HOME))


def _without_ending(contest: Contest) -> Contest:
    return contest.rewind(len(contest.actions) - 1) if contest.ending else contest


def turned_round(game: GameDocument) -> GameDocument:
    """Return a game as the other player has it."""
    offer = None if game.offer is None else game.offer.other
    return replace(game, opener=game.opener.other, names=game.names[::-1], offer=offer)


def _keep_both(state: AnyState, sent: GameDocument) -> AnyState:
    """Move our version of a game to a new id, so that the link's can go on under the old one.

    Only one of the two counts: ours if it is finished, and otherwise the link's.
    """
    if isinstance(ours := state.library.get(GAMES, sent.id), GameDocument):
        kind = ours.kind if ours.outcome else GameKind.PRACTICE
        kept = replace(ours.put_away(state.now), id=state.unused_id, kind=kind, live=None)
        state = state.with_game(kept)
        sent = replace(sent, live=ours.live, round=ours.round).with_live(delivered=False)
        kind = GameKind.PRACTICE if ours.outcome else ours.kind
        sent = replace(sent, kind=kind, ended=state.now if sent.outcome else 0)
    return open_games.play(state, open_games.keep(state, replace(sent, invited=False)))
