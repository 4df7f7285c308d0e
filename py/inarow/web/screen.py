"""What every place has: the board, the status line, the buttons, and the way to other places."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Final, Protocol

from inarow.app.actions import links, places
from inarow.app.buttons import ACTIONS
from inarow.app.controller import App
from inarow.app.model.state import State
from inarow.app.views import screen as view
from inarow.records.link import Place
from inarow.web import drawings
from inarow.web.board import Board
from inarow.web.dom import Js, listen, node
from inarow.web.play_panel import PlayPanel
from inarow.web.puzzle_panel import PuzzlePanel
from inarow.web.review_panel import ReviewPanel
from inarow.web.sharing import share
from inarow.web.study_panel import StudyPanel
from inarow.words import rules as rule_words
from js import document

_TABS: Final = (Place.PLAY, Place.ANALYSE, Place.PUZZLE)
_STEP_KEYS: Final = {"ArrowLeft": "back", "ArrowRight": "forward", "Home": "first", "End": "last"}
# These work on the board too, where the arrows move the focus.
_BOARD_STEP_KEYS: Final = {",": "back", ".": "forward", "<": "first", ">": "last"}


class Panel(Protocol):
    def draw(self, state: State) -> None: ...


class Screen:
    def __init__(self, app: App) -> None:
        self._app = app
        self._board = Board(lambda point: app.do(places.choose_point, point))
        self._buttons: Mapping[str, bool] = dict.fromkeys(("undo", "redo"), False)
        self._panels: dict[Place, Panel] = {
            Place.PLAY: PlayPanel(app, self._board),
            Place.REVIEW: ReviewPanel(app),
            Place.ANALYSE: StudyPanel(app),
            Place.PUZZLE: PuzzlePanel(app),
        }
        self._presses: dict[str, Callable[[], None]] = {
            **{name: partial(app.do, action) for name, action in ACTIONS.items()},
            **{f"go-{place}": partial(app.do, places.go_to, place) for place in _TABS},
            "move-now": app.computer.hurry,
            "share": lambda: share(app, links.address(app.state)),
            "share-position": lambda: share(app, links.address(app.state)),
            "share-puzzle": lambda: share(app, links.puzzle_address(app.state)),
        }
        listen(document, "click", self._on_click)
        listen(document, "keydown", self._on_key)

    def draw(self, state: State) -> None:
        scene, focused = view.scene(state), document.activeElement
        rules = scene.game.rules
        drawing = drawings.drawing(rules, scene.drawing())
        self._board.draw(rules, scene.cells(), drawing, scene.to_place)
        node("rule-name").text(rule_words.game_name(rules))
        node("status").text(scene.status)
        node("status").attribute("data-thinking", scene.busy)
        node("status").attribute("data-over", scene.triumphant)
        node("remark").text(scene.remark)
        node("threats").text(" ".join(scene.threats))
        self._draw_place(state.place)
        self._draw_buttons(scene.buttons)
        self._panels[state.place].draw(state)
        if focused and focused.matches(":disabled, [hidden], [hidden] *"):
            self._board.focus()

    def _draw_place(self, place: Place) -> None:
        node("page").attribute("data-place", place)
        current = place if place in _TABS else Place.PLAY
        for tab in _TABS:
            node(f"go-{tab}").attribute("aria-current", "page" if tab is current else None)

    def _draw_buttons(self, buttons: Mapping[str, bool]) -> None:
        for name in self._buttons.keys() | buttons.keys():
            node(name).visible(name in buttons)
            node(name).enabled(buttons.get(name, False))
        node("steps").visible("back" in buttons)
        self._buttons = buttons

    def _on_click(self, event: Js) -> None:
        if (button := event.target.closest("button[id]")) and button.id in self._presses:
            self._presses[button.id]()

    def _on_key(self, event: Js) -> None:
        if event.defaultPrevented or event.altKey or event.target.closest("dialog, [type=text]"):
            return
        if event.ctrlKey or event.metaKey:
            name = {"z": "redo" if event.shiftKey else "undo", "y": "redo"}.get(event.key.lower())
        elif event.target.closest("input, select"):
            return
        else:
            name = _STEP_KEYS.get(event.key) or _BOARD_STEP_KEYS.get(event.key)
        if name and self._buttons.get(name):
            event.preventDefault()
            self._presses[name]()
