"""What Learn's front page shows."""

from datetime import date, timedelta
from typing import Literal, NamedTuple

from inarow.app.documents.progress import DayPlan
from inarow.app.games import today
from inarow.app.learning import own_mistakes, path, ratings
from inarow.app.scene.scene import Scene
from inarow.app.state import AnyState
from inarow.lessons.course import chapters
from inarow.messages.opponent import Opponent
from inarow.records.links.puzzles import Puzzle
from inarow.screens.learn import words
from inarow.screens.learn.actions import PUZZLES, todays_mistakes, todays_pairing
from inarow.words import learning
from inarow.words.play import opponent_name
from inarow.words.rules import game_name


class TodayRow(NamedTuple):
    part: Literal["mistakes", "puzzles", "game", "review"]
    detail: str
    """This says what lies ahead, and then how it went."""
    done: bool = False
    opponent: Opponent | None = None


class LessonRow(NamedTuple):
    id: str
    title: str
    done: bool
    is_next: bool


class ChapterRows(NamedTuple):
    title: str
    done: str
    rows: tuple[LessonRow, ...]


def scene(state: AnyState) -> Scene:
    plan = today.plan_of(state)
    is_over = bool(plan and plan.game)
    shown = {
        "do-today": not is_over,
        "open-mistakes": is_over and any(own_mistakes.due(state)),
        "next-step": path.next_lesson(state) is not None,
        "find-level": not (state.profile.lessons or state.profile.progress.start),
        "open-puzzles": True,
        "open-progress": True,
    }
    buttons = {name: True for name, is_shown in shown.items() if is_shown}
    return Scene(state.current_game.game, "", buttons=buttons, has_board=False)


def today_rows(state: AnyState) -> list[TodayRow]:
    """List the parts of Today. Once they are all done, the list is its summary."""
    plan = today.plan_of(state)
    mistakes = plan.mistakes if plan else todays_mistakes(state)
    rows = [_mistakes_row(state, plan, len(mistakes))] if mistakes else []
    return [*rows, _puzzles_row(state, plan), _game_row(state, plan), _review_row(state, plan)]


def course(state: AnyState) -> tuple[list[ChapterRows], list[ChapterRows]]:
    """Return the chapters that lie behind the learner, and those from the next lesson's on."""
    done, following = state.profile.lessons, path.next_lesson(state)
    here = next((i for i, chapter in enumerate(chapters()) if following in chapter.lessons), 0)
    listed = [
        ChapterRows(
            chapter.title,
            learning.out_of(sum(each.id in done for each in chapter.lessons), len(chapter.lessons)),
            tuple(
                LessonRow(each.id, each.title, each.id in done, each is following)
                for each in chapter.lessons
            ),
        )
        for chapter in chapters()
    ]
    return listed[:here], listed[here:]


def _mistakes_row(state: AnyState, plan: DayPlan | None, count: int) -> TodayRow:
    if not plan or plan.passed < count:
        return TodayRow("mistakes", words.positions(count))
    kept = (own_mistakes.find(state, link) for link in plan.mistakes)
    right = sum(bool(each.successes) and each.changed >= plan.begun for each in kept if each)
    return TodayRow("mistakes", words.solved(right, count), done=True)


def _puzzles_row(state: AnyState, plan: DayPlan | None) -> TodayRow:
    if not plan or plan.next_puzzle:
        return TodayRow("puzzles", words.positions(len(plan.puzzles) if plan else PUZZLES))
    progress = state.profile.progress
    tries = (progress.first_tries.get(Puzzle(link).id) for link in plan.puzzles)
    solved = words.solved(sum(each.solved for each in tries if each), len(plan.puzzles))
    history = ratings.of_puzzles(progress)
    before = ratings.latest([each for each in history if each.time < int(plan.begun)])
    rating = ratings.latest(history)
    return TodayRow("puzzles", f"{solved} · {words.rating(rating, rating - before)}", done=True)


def _game_row(state: AnyState, plan: DayPlan | None) -> TodayRow:
    if not (plan and plan.game):
        rules, opponent = todays_pairing(state)
        ahead = f"{opponent_name(opponent)} · {game_name(rules)}"
        return TodayRow("game", ahead, opponent=opponent)
    if not (played := state.library.summaries.by_id.get(plan.game)):  # It has been deleted.
        return TodayRow("game", "", done=True)
    rules, opponent = played.pairing
    detail = f"{opponent_name(opponent)} · {words.result(played.result)}"
    return TodayRow("game", detail, done=True, opponent=opponent)


def _review_row(state: AnyState, plan: DayPlan | None) -> TodayRow:
    if not (plan and plan.game):
        return TodayRow("review", words.review_ahead())
    tomorrow = (date.fromisoformat(state.today) + timedelta(1)).isoformat()
    returning = sum(each.due == tomorrow for each in own_mistakes.scheduled(state))
    return TodayRow("review", words.for_tomorrow(returning), done=True)
