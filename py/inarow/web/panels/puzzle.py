"""What only Puzzles has: the list to pick from, the daily puzzle, and the count of solved ones."""

from inarow.app.controller import App
from inarow.app.screens.puzzle import actions, view
from inarow.app.screens.puzzle.state import NAME, PuzzleState
from inarow.records.puzzles import book
from inarow.web.dom import Js, node
from inarow.web.panels import BasePanel


class Panel(BasePanel):
    def __init__(self, app: App) -> None:
        super().__init__(app, NAME)
        node("puzzle-list").on("change", self._on_pick)
        node("daily").on("click", lambda _: self.do(actions.begin_daily))

    def draw(self, state: PuzzleState) -> None:
        puzzle, listed = state.own.puzzle, node("puzzle-list")
        node("retry-puzzle").attribute("data-main", state.own.verdict is not None)
        if listed.changed("#state", (puzzle, state.profile.solved)):
            listed.options(view.listing(state), str(puzzle.number or 0))
            node("puzzle-progress").text(view.progress(state))

    def _on_pick(self, event: Js) -> None:
        if number := int(event.target.value):
            self.do(actions.begin, book()[number - 1])
