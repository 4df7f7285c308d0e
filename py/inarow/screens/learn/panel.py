"""Learn's front page: Today, the daily puzzles, the themes and the path of lessons."""

from inarow.app.controller import App
from inarow.app.games import today
from inarow.app.learning import choosing, dailies, path
from inarow.app.learning.dailies import Difficulty
from inarow.app.routing import table
from inarow.app.routing.routes import Place, Route
from inarow.app.state import AnyState
from inarow.lessons.pictures import PICTURES
from inarow.records.links.puzzles import Theme
from inarow.screens.learn import actions, view, words
from inarow.web.dom import Js, create, from_template, node
from inarow.web.faces import face_url
from inarow.web.miniatures import diagram
from inarow.web.panel import BasePanel
from inarow.words import learning

_ICONS = {"mistakes": "again", "puzzles": "puzzle", "game": "flag", "review": "review"}


class Panel(BasePanel):
    def __init__(self, app: App) -> None:
        super().__init__(app, Place.LEARN)
        node("chapters").on_button(self._on_lesson)
        node("dailies").on_button(self._on_daily)
        node("themes").on_button(self._on_theme)

    def draw(self, state: AnyState) -> None:
        _draw_today(state)
        _draw_dailies(state)
        _draw_path(state)
        if node("themes").changed("#drawn", True):
            buttons = (create("button", learning.theme_name(t), value=str(t)) for t in Theme)
            node("themes").element.replaceChildren(*buttons)

    def _on_lesson(self, button: Js) -> None:
        self.do(table.go_to, Route(Place.LESSON, button.dataset.lesson))

    def _on_daily(self, button: Js) -> None:
        self.do(actions.begin_daily, Difficulty(button.value))

    def _on_theme(self, button: Js) -> None:
        self.do(table.go_to, Route(Place.PUZZLE, series=Theme(button.value)))


def _draw_today(state: AnyState) -> None:
    rows = view.today_rows(state)
    is_over = all(row.done for row in rows)
    node("today").attribute("data-over", is_over)
    node("today-title").text(words.today_title(over=is_over))
    node("today-length").text("" if is_over else words.length(choosing.game_to_play(state)))
    node("do-today").text(words.today_button(begun=today.plan_of(state) is not None))
    node("today-parts").rows(rows, _today_row, fallback=node("go-learn"))


def _today_row(row: view.TodayRow) -> Js:
    item = from_template("today-part")
    item.toggleAttribute("data-done", row.done)
    item.querySelector("use").setAttribute("href", f"#icon-{_ICONS[row.part]}")
    if row.opponent:
        item.querySelector("i").replaceChildren(create("img", src=face_url(row.opponent), alt=""))
    item.querySelector("b").textContent = words.part_name(row.part)
    item.querySelector("small").textContent = row.detail
    return item


def _draw_dailies(state: AnyState) -> None:
    solved = dailies.solved(state)
    node("streak").text(words.streak(dailies.streak(state)))
    for difficulty in Difficulty:
        button, name = node(f"daily-{difficulty}"), learning.difficulty_name(difficulty)
        button.text(name)
        button.attribute("data-done", difficulty in solved)
        button.attribute("aria-label", difficulty in solved and words.done(name))


def _draw_path(state: AnyState) -> None:
    if lesson := path.next_lesson(state):
        node("next-step-picture").markup(diagram(PICTURES[lesson.id]))
        node("next-step-kind").text(words.lesson_step(first=not state.profile.lessons))
        node("next-step-title").text(lesson.title)
    behind, ahead = view.course(state)
    node("chapters-ahead").rows(ahead, _chapter, fallback=node("go-learn"))
    node("behind-title").visible(bool(behind))
    node("chapters-behind").rows(behind, _chapter, fallback=node("go-learn"))


def _chapter(chapter: view.ChapterRows) -> Js:
    section = from_template("course-chapter")
    section.querySelector("h2").textContent = chapter.title
    section.querySelector("small").textContent = chapter.done
    section.querySelector("ol").append(*map(_lesson, chapter.rows))
    return section


def _lesson(row: view.LessonRow) -> Js:
    item = from_template("course-lesson")
    item.toggleAttribute("data-done", row.done)
    button = item.querySelector("button")
    button.dataset.lesson = row.id
    button.querySelector("i").innerHTML = diagram(PICTURES[row.id])
    button.querySelector("span").textContent = row.title
    if row.done:
        button.setAttribute("aria-label", words.done(row.title))
    if row.is_next:
        button.setAttribute("aria-current", "step")
    return item
