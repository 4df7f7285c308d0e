"""Learn's front page: the next step, today's puzzles, the themes and the list of lessons."""

from inarow.app.controller import App
from inarow.app.learning import dailies
from inarow.app.learning.dailies import Difficulty
from inarow.app.routing import table
from inarow.app.routing.routes import Place, Route
from inarow.app.state import AnyState
from inarow.records.links.puzzles import Theme
from inarow.screens.learn import actions, view, words
from inarow.web.dom import Js, create, from_template, node
from inarow.web.panel import BasePanel
from inarow.words import learning


class Panel(BasePanel):
    def __init__(self, app: App) -> None:
        super().__init__(app, Place.LEARN)
        node("course").on_button(self._on_lesson)
        node("dailies").on_button(self._on_daily)
        node("themes").on_button(self._on_theme)

    def draw(self, state: AnyState) -> None:
        step, unsolved = view.next_step(state), dailies.unsolved(state)
        node("next-step-kind").text(step.kind)
        node("next-step-title").text(step.title)
        node("streak").text(words.streak(dailies.streak(state)))
        for difficulty in Difficulty:
            button, name = node(f"daily-{difficulty}"), learning.difficulty_name(difficulty)
            button.text(name)
            button.attribute("data-done", difficulty not in unsolved)
            button.attribute("aria-label", difficulty not in unsolved and words.done(name))
        if node("course").changed("#course", course := view.course(state)):
            node("course").element.replaceChildren(*map(_chapter, course))
        if node("themes").changed("#drawn", True):
            buttons = (create("button", learning.theme_name(t), value=str(t)) for t in Theme)
            node("themes").element.replaceChildren(*buttons)

    def _on_lesson(self, button: Js) -> None:
        self.do(table.go_to, Route(Place.LESSON, button.dataset.lesson))

    def _on_daily(self, button: Js) -> None:
        self.do(actions.begin_daily, Difficulty(button.value))

    def _on_theme(self, button: Js) -> None:
        self.do(table.go_to, Route(Place.PUZZLE, series=Theme(button.value)))


def _chapter(chapter: view.ChapterRows) -> Js:
    section = from_template("course-chapter")
    section.querySelector("h2").textContent = chapter.title
    section.querySelector("small").textContent = chapter.done
    section.querySelector("ol").append(*map(_lesson, chapter.rows))
    return section


def _lesson(row: view.LessonRow) -> Js:
    item = from_template("course-lesson")
    button = item.firstElementChild
    button.dataset.lesson = row.id
    button.toggleAttribute("data-done", row.done)
    button.querySelector("i").textContent = "✓" if row.done else str(row.number)
    button.querySelector("span").textContent = row.title
    if row.done:
        button.setAttribute("aria-label", words.done(row.title))
    if row.is_next:
        button.setAttribute("aria-current", "step")
    return item
