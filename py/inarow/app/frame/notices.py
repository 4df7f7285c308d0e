"""Showing and closing notices. The page has one banner for problems and one for news."""

from dataclasses import replace
from typing import Final

from inarow.app.state import AnyState, Notice, Own, State
from inarow.app.storage.library import Absent
from inarow.words.notices import Offer, Topic

_NEWS: Final = frozenset(
    {
        Topic.LINK_OPENED,
        Topic.GAME_REPLACED,
        Topic.CLOCKS_OFF,
        Topic.NOW_PRACTICE,
        Topic.GAME_DELETED,
        Topic.RESULT_DELETED,
        Topic.GAME_GONE,
        Topic.STUDY_DELETED,
        Topic.STUDY_GONE,
        Topic.MOVE_DELETED,
        Topic.MERGED,
        Topic.COLLECTION_DELETED,
        Topic.BOT_DELETED,
        Topic.BOT_GAME,
        Topic.CLASS_DELETED,
        Topic.TOURNAMENT_REPLACED,
        Topic.MISTAKE_DROPPED,
        Topic.TODAYS_REVIEW,
        Topic.RESTORED,
        Topic.BACKUP_HAS_KEYS,
        Topic.KEPT_BOTH,
        Topic.STUDY_EXTENDED,
        Topic.WHY_PERSIST,
        Topic.WILL_BE_CLEARED,
        Topic.UPDATE_READY,
    }
)


def tell(state: State[Own], notice: Notice | None) -> State[Own]:
    """Show a notice about what is on screen. It ends with the visit, if not before."""
    if not notice:
        return state
    others = (each for each in state.visit.notices if _is_news(each) != _is_news(notice))
    return state.with_visit(notices=(*others, notice))


def announce(state: State[Own], notice: Notice) -> State[Own]:
    """Show a notice that outlasts the visit. It stays until it is closed."""
    others = (each for each in state.notices if each.topic is not notice.topic)
    return replace(state, notices=(*others, notice))


def withdraw(state: State[Own], topic: Topic) -> State[Own]:
    for notice in _latest_first(state):
        if notice.topic is topic:
            state = close(state, notice)
    return state


def cannot_open(state: State[Own], absent: Absent, damaged: Topic) -> State[Own]:
    """Say that a listed document is damaged, unless it is the database that has failed."""
    is_unread = absent is Absent.UNAVAILABLE
    return tell(state, Notice(Topic.NOT_READ, offer=Offer.RETRY) if is_unread else Notice(damaged))


def shown(state: AnyState, *, news: bool) -> Notice | None:
    """Return the notice in one banner. Closing it uncovers any earlier one."""
    return next((notice for notice in _latest_first(state) if _is_news(notice) == news), None)


def close(state: State[Own], notice: Notice) -> State[Own]:
    lasting = tuple(each for each in state.notices if each is not notice)
    passing = tuple(each for each in state.visit.notices if each is not notice)
    return replace(state, notices=lasting).with_visit(notices=passing)


def accept(state: AnyState, notice: Notice) -> AnyState:
    """Do what a notice offers, if it is still on show."""
    if not any(each is notice for each in state.notices + state.visit.notices):
        return state
    state = close(state, notice)
    return notice.accept(state) if notice.accept else state


def undo_on_offer(state: AnyState) -> Notice | None:
    return next((each for each in _latest_first(state) if each.offer is Offer.UNDO), None)


def _latest_first(state: AnyState) -> list[Notice]:
    return list(reversed(state.notices + state.visit.notices))


def _is_news(notice: Notice) -> bool:
    return notice.topic in _NEWS
