"""What the screens that Today runs through need to know of it. Learn decides what comes next."""

from dataclasses import replace
from typing import Final

from inarow.app.documents.days import local_day
from inarow.app.documents.progress import DayPlan
from inarow.app.routing.routes import Place, Route
from inarow.app.state import AnyState, Own, State

GO_ON: Final = Route(Place.LEARN, "today")
"""This route leads to the next part of today's practice."""

_LONGEST_SECONDS: Final = 2 * 3600  # Midnight does not end a practice that began just before it.


def plan_of(state: AnyState) -> DayPlan | None:
    """Return today's plan, if the learner has begun it."""
    if not (plan := state.profile.progress.plan):
        return None
    is_recent = 0 <= state.now - plan.begun < _LONGEST_SECONDS
    return plan if is_recent or local_day(plan.begun) == state.today else None


def with_plan(state: State[Own], plan: DayPlan) -> State[Own]:
    return state.with_profile(progress=replace(state.profile.progress, plan=plan))


def pass_puzzle(state: State[Own], link: str) -> State[Own]:
    """Note that this puzzle has been tried or skipped, if it is the one that the plan is at."""
    plan = plan_of(state)
    if not plan or link != plan.next_puzzle:
        return state
    return with_plan(state, plan._replace(passed=plan.passed + 1))


def awaits_review(state: AnyState) -> bool:
    """Whether the current game is today's, and is over. Any game against the computer will do."""
    plan, game = plan_of(state), state.current_game
    if not plan or plan.next_puzzle or plan.game:
        return False
    return bool(game.outcome) and game.opponent.is_computer and game.ended >= plan.begun
