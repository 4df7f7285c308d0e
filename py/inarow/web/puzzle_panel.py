"""What only Puzzles has: the list to pick from, the daily puzzle, and the count of solved ones."""

from datetime import date

from inarow.app.actions import puzzles
from inarow.app.controller import App
from inarow.app.model.state import State
from inarow.app.views import puzzles as view
from inarow.records.puzzles import book
from inarow.web.dom import Js, node
from js import Date


class PuzzlePanel:
    def __init__(self, app: App) -> None:
        self._app = app
        node("puzzle-list").on("change", self._on_pick)
        node("daily").on("click", lambda _: app.do(puzzles.begin_daily, _today()))

    def draw(self, state: State) -> None:
        attempt, listed = state.attempt, node("puzzle-list")
        if attempt and listed.changed("#state", (attempt.puzzle, state.solved)):
            listed.options(view.listing(state, attempt), str(attempt.puzzle.number or 0))
            node("puzzle-progress").text(view.progress(state, attempt))

    def _on_pick(self, event: Js) -> None:
        if number := int(event.target.value):
            self._app.do(puzzles.begin, book()[number - 1])


def _today() -> date:
    """By the player's own calendar, which only the browser knows."""
    now = Date.new()
    return date(now.getFullYear(), now.getMonth() + 1, now.getDate())
