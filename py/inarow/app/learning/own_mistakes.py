"""Keeps the mistakes that a review finds, and brings back each mistake at growing intervals."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import date, timedelta
from typing import Final

from inarow.app.documents.game import GameDocument
from inarow.app.documents.progress import MissedLine, Mistake, OwnMistake
from inarow.app.state import AnyState, Own, State
from inarow.app.storage.kinds import STUDIES
from inarow.game import PASS, Game
from inarow.messages.review import Advice, Moment
from inarow.records.links.link import REFUSALS, PuzzleGoal, parse_link
from inarow.records.links.puzzles import Puzzle

INTERVALS: Final = (1, 3, 7, 21)
"""The days until a mistake returns, by its successes in a row. After the last, it has stuck."""


def collect(state: State[Own], played: GameDocument, advice: Advice) -> State[Own]:
    """Keep each of the reader's moments in this game as a puzzle."""
    for moment in advice.moments:
        if mistake := _as_puzzle(state, played.game, moment):
            known = find(state, mistake.link)
            # The same mistake in a later game shows that it has not stuck.
            if not known or known.changed < played.begun:
                state = store(state, mistake)
    return state


def find(state: AnyState, link: str) -> Mistake | None:
    return state.profile.progress.mistakes.get(Puzzle(link).id)


def store(state: State[Own], mistake: Mistake) -> State[Own]:
    progress = state.profile.progress
    if before := find(state, mistake.link):  # The clock may have been put back.
        mistake = mistake._replace(changed=max(mistake.changed, before.changed + 1))
    mistakes = {**progress.mistakes, Puzzle(mistake.link).id: mistake}
    return state.with_profile(progress=replace(progress, mistakes=mistakes))


def first_day(state: AnyState) -> str:
    """Return the day on which a mistake that is made now comes back."""
    return _in_days(state, INTERVALS[0])


def scheduled(state: AnyState) -> Iterator[Mistake]:
    """Yield the mistakes that will come back. A deleted study's lines wait for it to return."""
    library = state.library
    for each in state.profile.progress.mistakes.values():
        is_gone = isinstance(each, MissedLine) and each.study not in library.index(STUDIES).by_id
        if each.due and not is_gone:
            yield each


def due(state: AnyState, after: Mistake | None = None) -> Iterator[Mistake]:
    """Yield the mistakes to try today, the longest overdue first, or those that follow `after`."""
    today = state.today
    waiting = (each for each in scheduled(state) if each.due <= today)
    later = (each for each in waiting if not after or _turn(each) > _turn(after))
    return filter(is_playable, sorted(later, key=_turn))


def is_playable(mistake: Mistake) -> bool:
    """A link is too slow to read at the start, so damage to a stored one is found only here."""
    try:
        if isinstance(mistake, MissedLine):
            return parse_link(mistake.link).study == mistake.study
        Puzzle(mistake.link).game.play(mistake.answer)
    except REFUSALS:
        return False
    return True


def record(state: State[Own], link: str, *, solved: bool) -> State[Own]:
    """Set the next day of a mistake that is due. A try on any other day changes nothing."""
    mistake = find(state, link)
    if not mistake or not "" < mistake.due <= state.today:
        return state
    successes = mistake.successes + 1 if solved else 0
    day = _in_days(state, INTERVALS[successes]) if successes < len(INTERVALS) else ""
    return store(state, mistake._replace(successes=successes, due=day, changed=state.now))


def retire(state: State[Own], link: str) -> State[Own]:
    """Never bring this mistake back."""
    mistake = find(state, link)
    return store(state, mistake._replace(due="", changed=state.now)) if mistake else state


def bring_back(state: State[Own], link: str) -> State[Own]:
    """Make a retired mistake due today."""
    mistake = find(state, link)
    return store(state, mistake._replace(due=state.today, changed=state.now)) if mistake else state


def _as_puzzle(state: AnyState, game: Game, moment: Moment) -> OwnMistake | None:
    if (played := game.moves[moment.index]) is PASS:
        return None
    goal = PuzzleGoal.WIN if moment.shows_missed_win else PuzzleGoal.DEFEND
    link = Puzzle.of(game.rewind(moment.index), goal).link
    quick_win = len(moment.win.line) if moment.win and moment.holds_longer else 0
    day = first_day(state)
    return OwnMistake(link, moment.idea, played, moment.instead, quick_win, 0, day, state.now)


def _turn(mistake: Mistake) -> tuple[str, float, str]:
    return mistake.due, mistake.changed, mistake.link


def _in_days(state: AnyState, days: int) -> str:
    return (date.fromisoformat(state.today) + timedelta(days)).isoformat()
