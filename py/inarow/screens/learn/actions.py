"""What a learner can begin from the front page, and the course of Today."""

from functools import partial
from itertools import islice
from typing import Final

from inarow.app.documents.progress import DayPlan
from inarow.app.documents.score import Pairing
from inarow.app.frame import notices
from inarow.app.games import ladder, open_games, today
from inarow.app.learning import choosing, dailies, missed_lines, own_mistakes, path, repeating
from inarow.app.learning.dailies import Difficulty
from inarow.app.routing import table
from inarow.app.routing.routes import Place, PuzzleSource, Route
from inarow.app.state import AnyState, Notice
from inarow.app.storage.kinds import STUDIES
from inarow.game import Game
from inarow.game.contest import Contest
from inarow.records.links.link import Link
from inarow.words.notices import Offer, Topic

MOST_MISTAKES: Final = 5
PUZZLES: Final = 3


def enter(state: AnyState, route: Route, link: Link | None) -> AnyState:
    if link and link.lesson:
        return table.go_to(state, Route(Place.LESSON), link)
    state.library.index(STUDIES)  # The view counts their missed lines, so they have to be loaded.
    state = missed_lines.retire_outdated(state, MOST_MISTAKES)
    return go_on_today(state) if route == today.GO_ON else state.visiting(route, None)


def begin_next_lesson(state: AnyState) -> AnyState:
    lesson = path.next_lesson(state)
    return table.go_to(state, Route(Place.LESSON, lesson.id)) if lesson else state


def begin_daily(state: AnyState, difficulty: Difficulty) -> AnyState:
    puzzle = dailies.todays(state)[difficulty]
    return table.go_to(state, Route(Place.PUZZLE, puzzle.link, PuzzleSource.DAILY))


def go_on_today(state: AnyState) -> AnyState:
    """Go to what comes next today: a mistake, a puzzle, the game, its review, or the summary."""
    if not (plan := today.plan_of(state)):
        state = today.with_plan(state, plan := _new_plan(state))
    if link := plan.next_puzzle:
        begun = repeating.begin(state, link, PuzzleSource.TODAY)
        return begun or go_on_today(today.pass_puzzle(state, link))  # It is damaged, or gone.
    if plan.game:
        return table.go_to(state, Route(Place.LEARN))
    if today.awaits_review(state):
        return _review(today.with_plan(state, plan._replace(game=state.game_id)))
    return _play(state, plan)


def todays_mistakes(state: AnyState) -> tuple[str, ...]:
    """Return the links of the mistakes that Today would begin with."""
    return tuple(mistake.link for mistake in islice(own_mistakes.due(state), MOST_MISTAKES))


def todays_pairing(state: AnyState) -> Pairing:
    """Return the learner's game, and the next opponent to beat at it, or the one of their level."""
    rules = choosing.game_to_play(state)
    standings = ladder.standings(state.library.summaries, rules)
    following = (opponent for opponent, how in standings.items() if how == "next")
    rungs = ladder.rungs(rules)
    rung = rungs.index(next(following, rungs[-1]))
    placed = path.level_shown(state) - 1 if rules.is_five_in_a_row else 0
    return rules, rungs[max(rung, placed)]


def _new_plan(state: AnyState) -> DayPlan:
    puzzles = tuple(puzzle.link for puzzle in choosing.next_puzzles(state, PUZZLES))
    return DayPlan(state.now, todays_mistakes(state), puzzles)


def _play(state: AnyState, plan: DayPlan) -> AnyState:
    """Go back to a game against the computer that was begun during the plan, or begin one."""
    for game in open_games.latest_first(state):
        if game.under_way and game.opponent.is_computer and game.begun >= plan.begun:
            return open_games.play(state, game)
    rules, opponent = todays_pairing(state)
    return open_games.play(state, open_games.new_game(state, Contest(Game(rules)), opponent))


def _review(state: AnyState) -> AnyState:
    finish = partial(table.go_to, route=Route(Place.LEARN))
    last_part = Notice(Topic.TODAYS_REVIEW, offer=Offer.FINISH, accept=finish)
    return notices.tell(table.go_to(state, Route(Place.REVIEW)), last_part)
