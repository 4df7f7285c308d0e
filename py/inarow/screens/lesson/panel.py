"""What only a lesson has: its title, its progress, the choices of a question, and its medal."""

from inarow.app.controller import App
from inarow.app.routing.routes import Place
from inarow.lessons.model import Find, Play, Quiz
from inarow.screens.lesson import view, words
from inarow.screens.lesson.state import (
    CHOICE_BUTTONS,
    Learning,
    LessonPhase,
    LessonState,
    following,
)
from inarow.web.dom import node
from inarow.web.panel import BasePanel
from js import document

_WAYS_ON = ("lesson-continue", "lesson-following", "lesson-done", CHOICE_BUTTONS[0])


class Panel(BasePanel):
    def __init__(self, app: App) -> None:
        super().__init__(app, Place.LESSON)

    def draw(self, state: LessonState) -> None:
        attempt = state.own
        lesson, step = attempt.lesson, attempt.step
        node("lesson-title").text(lesson.title)
        node("lesson-retry").attribute("data-main", attempt.phase is LessonPhase.WRONG)
        node("lesson-medal").visible(attempt.phase is LessonPhase.FINISHED)
        self._draw_progress(attempt)
        plays = isinstance(step, Play) or (isinstance(step, Find) and step.places)
        node("lesson-side").visible(plays and attempt.phase is not LessonPhase.FINISHED)
        node("lesson-side").attribute("data-colour", attempt.colour.value)
        node("lesson-colour").text(words.you_play(step.game.rules, attempt.colour))
        if isinstance(step, Quiz):
            for name, choice in zip(CHOICE_BUTTONS, step.choices, strict=True):
                node(name).text(str(choice))
        if attempt.phase is LessonPhase.FINISHED and (next_lesson := following(state)):
            node("lesson-following").text(words.next_lesson(next_lesson.title))
        if node("lesson-bar").changed("#place", (lesson.id, attempt.index, attempt.phase)):
            self._lead_keyboard(state)

    def _draw_progress(self, attempt: Learning) -> None:
        count, done, bar = len(attempt.lesson.steps), view.steps_done(attempt), node("lesson-steps")
        kinds = ("done" if i < done else "now" if i == attempt.index else "" for i in range(count))
        bar.markup("".join(f'<i class="{kind}"></i>' for kind in kinds))
        bar.attribute("aria-valuemax", str(count))
        bar.attribute("aria-valuenow", str(done))
        bar.attribute("aria-valuetext", words.progress(attempt.index + 1, count))

    def _lead_keyboard(self, state: LessonState) -> None:
        """When the board has nothing left to do, move the focus to the button that goes on."""
        buttons = view.scene(state).buttons
        way_on = next((name for name in _WAYS_ON if name in buttons), None)
        is_wrong = state.own.phase is LessonPhase.WRONG and not state.own.is_placement
        if way_on and not (is_wrong or document.querySelector(":modal")):
            node(way_on).element.focus(preventScroll=True)
