"""What every place has: the board, the status line, the buttons, and the way to other places."""

import math
from collections.abc import Callable, Mapping
from functools import partial
from typing import Final

from inarow.app.actions import links, places
from inarow.app.buttons import ACTIONS
from inarow.app.controller import App
from inarow.app.model.state import State
from inarow.app.views import screen as view
from inarow.game import Game
from inarow.records.link import Place
from inarow.web import drawings, sound
from inarow.web.board import Board
from inarow.web.dom import Js, listen, node
from inarow.web.keys import Keys
from inarow.web.parts import Parts
from inarow.web.play_panel import PlayPanel
from inarow.words import rules as rule_words
from inarow.words import speech
from js import document, window

_TABS: Final = (Place.PLAY, Place.ANALYSE, Place.PUZZLE, Place.GAMES)
_CONFIRM_BELOW: Final = {"small": 36.0, "always": math.inf, "never": 0.0}


class Screen:
    def __init__(self, app: App) -> None:
        self._app = app
        self._board = Board(lambda point: app.do(places.choose_point, point))
        self._buttons: Mapping[str, bool] = dict.fromkeys(
            ("undo", "redo", "new-game", "swap", "share"), False
        )
        self._game: Game | None = None
        self._parts = parts = Parts(app, PlayPanel(app, self._board))
        self._presses: dict[str, Callable[[], None]] = {
            **{name: partial(app.do, action) for name, action in ACTIONS.items()},
            **{f"go-{place}": partial(app.do, places.go_to, place) for place in _TABS},
            "move-now": app.computer.hurry,
            "open-more": lambda: parts.more.open(),  # noqa: PLW0108 - not set up until then
            "open-rules": lambda: parts.more.open(),  # noqa: PLW0108
            "open-import": lambda: parts.importing.open(),  # noqa: PLW0108
            **dict.fromkeys(
                ("share", "send", "share-position"), partial(self._share, links.address)
            ),
            "share-puzzle": partial(self._share, links.puzzle_address),
        }
        listen(document, "click", self._on_click)
        Keys(app, self._board, self._press)
        listen(document, "dragover", lambda event: event.preventDefault())
        listen(document, "drop", self._on_drop)
        listen(document, "paste", self._on_paste)
        listen(window, "beforeprint", lambda _: node("paper").markup(parts.sheet()))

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
        node("report").attribute("data-remark", bool(scene.remark))
        node("threats").text(" ".join(scene.threats))
        node("answer").text(view.answer(state, scene))
        self._board.confirm_below = _CONFIRM_BELOW[state.settings.confirm_taps]
        self._announce(scene.game, aloud=state.settings.sound)
        if moved := node("page").changed("#place", state.place):
            self._draw_place(state.place)
        self._draw_buttons(scene.buttons)
        self._parts.draw(state)
        if focused and self._is_gone(focused, moved=moved):
            if state.place is Place.GAMES:
                node("go-games").element.focus()
            else:
                self._board.focus()

    def _is_gone(self, element: Js, *, moved: bool) -> bool:
        """Asking for an element's boxes forces a layout, so that waits for a change of place."""
        return bool(
            element.matches(":disabled, [hidden], [hidden] *")
            or (moved and not element.getClientRects().length)
        )

    def _announce(self, game: Game, *, aloud: bool) -> None:
        before, self._game = self._game, game
        if before and before != game:
            node("announcer").text(speech.last_move(game))
            if aloud and game.moves[:-1] == before.moves and len(game.stones) > len(before.stones):
                sound.click()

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

    def _share(self, address: Callable[[State], str]) -> None:
        self._parts.sharing.open(address(self._app.state))

    def _on_drop(self, event: Js) -> None:
        if event.dataTransfer.files.length:
            event.preventDefault()
            self._parts.importing.take_files(event.dataTransfer.files)
        elif not event.target.closest("input, textarea"):
            event.preventDefault()
            self._parts.importing.open(event.dataTransfer.getData("text"))

    def _on_paste(self, event: Js) -> None:
        if not event.target.closest("input, textarea, dialog"):
            event.preventDefault()
            self._parts.importing.open(event.clipboardData.getData("text"))

    def _on_click(self, event: Js) -> None:
        if (button := event.target.closest("button[id]")) and button.id in self._presses:
            self._presses[button.id]()

    def _press(self, name: str) -> bool:
        if enabled := self._buttons.get(name, False):
            self._presses[name]()
        return enabled
