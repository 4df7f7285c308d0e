"""What only a puzzle has: its title or its game and theme, and the learner's rating."""

from inarow.app.controller import App
from inarow.app.learning.choosing import puzzles_by_game
from inarow.app.routing.routes import Place, PuzzleSource, parse_series
from inarow.screens.puzzle import choosing, view
from inarow.screens.puzzle.state import PuzzleState
from inarow.web.dom import Js, node
from inarow.web.panel import BasePanel


class Panel(BasePanel):
    def __init__(self, app: App) -> None:
        super().__init__(app, Place.PUZZLE)
        node("puzzle-game").on("change", self._on_game)
        node("puzzle-theme").on("change", self._on_theme)

    def draw(self, state: PuzzleState) -> None:
        attempt, title = state.own, view.title(state)
        node("retry-puzzle").attribute("data-main", attempt.verdict(state) is not None)
        node("puzzle-title").text(title)
        node("puzzle-title").visible(bool(title))
        node("puzzle-game").visible(not title)
        node("puzzle-theme").visible(not title)
        if not title and node("puzzle-game").changed("#puzzle", state.visit.route):
            chosen = list(puzzles_by_game()).index(attempt.puzzle.rules)
            node("puzzle-game").options(view.games(), str(chosen))
            node("puzzle-theme").options(view.themes(attempt), str(attempt.series))
        node("puzzle-progress").text(view.standing(state))

    def sheet(self, state: PuzzleState) -> str:
        return view.sheet(state)

    def _on_game(self, event: Js) -> None:
        self.do(choosing.choose_game, list(puzzles_by_game())[int(event.target.value)])

    def _on_theme(self, event: Js) -> None:
        self.do(choosing.choose_series, parse_series(event.target.value) or PuzzleSource.RATED)
