"""What every screen has: the board, the status line, the buttons and the tabs."""

import math
from collections.abc import Mapping
from dataclasses import replace
from typing import Final

from inarow.app.controller import App
from inarow.app.frame import notices, typed
from inarow.app.games import open_games
from inarow.app.routing import navigation
from inarow.app.routing.routes import Place
from inarow.app.scene.scene import Scene
from inarow.app.state import AnyState, Notice
from inarow.game import Game
from inarow.web import drawings, language, sound
from inarow.web.board import Board
from inarow.web.dom import Js, listen, node
from inarow.web.double_taps import DoubleTaps
from inarow.web.keys import Keys
from inarow.web.parts import PageParts
from inarow.words import openings, play, speech
from inarow.words import rules as rule_words
from inarow.words.notices import Topic
from js import document, window

_CONFIRM_BELOW: Final = {"small": 36.0, "always": math.inf, "never": 0.0}
_OUT_OF_SIGHT: Final = (
    "[data-boardless] [role=gridcell], [hidden], [hidden] *, [data-if-usable][aria-disabled]"
)


class Frame:
    def __init__(self, app: App) -> None:
        self._app = app
        self._board = Board(lambda point: app.do(navigation.choose_point, point))
        self._buttons: Mapping[str, bool] = dict.fromkeys(
            ("undo", "redo", "new-game", "open-this-game", "swap", "share"), False
        )
        self._game: Game | None = None
        self._screen: Place | None = None
        self._language: str | None = None
        self._parts = PageParts(app)
        self._double_taps = DoubleTaps()
        Keys(app, self._board, self._press)
        listen(document, "click", self._on_click, capture=True)
        listen(document, "open", self._on_sheet, capture=True)
        listen(document, "close", self._on_sheet, capture=True)

    def import_and_print(self) -> None:
        """Import what is dropped or pasted on the page, and print a sheet in place of the page."""
        listen(document, "dragover", lambda event: event.preventDefault())
        listen(document, "drop", self._on_drop)
        listen(document, "paste", self._on_paste)
        listen(window, "beforeprint", lambda _: node("paper").markup(self._parts.sheet()))

    def draw(self, state: AnyState) -> None:
        if state.settings.language != self._language:
            changed = self._language is not None
            language.choose(state.settings.language, changed=changed, done=self._on_language)
            self._language = state.settings.language
        scene, moved = navigation.scene(state), state.visit.screen != self._screen
        # Only these can take the focused element away.
        focused = (moved or scene.buttons != self._buttons) and _focused()
        self._draw_scene(state, scene)
        if moved:
            self._draw_screen(state.visit.screen)
        self._draw_buttons(scene.buttons)
        waiting = open_games.waiting_elsewhere(state)
        node("go-games").attribute("title", play.games_waiting(waiting) if waiting else None)
        self._parts.draw(state)
        if focused and (_is_gone(focused) and (not (now := _focused()) or _is_gone(now))):
            self._catch_focus(state)

    def _catch_focus(self, state: AnyState) -> None:
        if navigation.scene(state).has_board:
            self._board.catch_focus()
        else:
            node(f"go-{state.visit.screen.tab}").element.focus()

    def _on_sheet(self, _event: Js) -> None:
        """Tell the app whether a sheet is open. The button that opened one may have gone since."""
        covered = bool(document.querySelector("dialog[open]"))
        if not covered and (not (focused := _focused()) or _is_gone(focused)):
            self._catch_focus(self._app.state)
        self._app.do(lambda state: replace(state, covered=covered))

    def _on_language(self, arrived: bool) -> None:
        if arrived:
            self._app.wake()
        else:
            self._app.do(notices.announce, Notice(Topic.NO_LANGUAGE))

    def _draw_scene(self, state: AnyState, scene: Scene) -> None:
        rules = scene.game.rules
        drawing = drawings.drawing(rules, scene.drawing())
        self._board.draw(rules, scene.cells(), drawing, scene.to_place)
        self._board.confirm_below = _CONFIRM_BELOW[state.settings.confirm_taps]
        if node("rule-name").changed("#rules", (rules, scene.game.start, scene.game.moves[:3])):
            names = rule_words.game_name(rules), openings.name_of(scene.game)
            node("rule-name").text(" · ".join(filter(None, names)))
        node("board").attribute("data-coordinates", scene.shows_coordinates)
        node("page").attribute("data-boardless", not scene.has_board)
        node("status").text(scene.status)
        node("status").attribute("data-thinking", scene.busy)
        node("status").attribute("data-over", scene.triumphant)
        node("remark").text(scene.remark)
        node("report").attribute("data-remark", bool(scene.remark))
        node("threats").text(" ".join(scene.threats))
        node("answer").text(typed.answer(state, scene))
        self._announce(scene.game, aloud=state.settings.sound)

    def _announce(self, game: Game, *, aloud: bool) -> None:
        before, self._game = self._game, game
        if before and before != game:
            is_new_position = not game.moves and game.start != before.start
            node("announcer").text("" if is_new_position else speech.last_move(game))
            if aloud and game.moves[:-1] == before.moves and len(game.stones) > len(before.stones):
                sound.click()

    def _draw_screen(self, screen: Place) -> None:
        if self._screen:
            window.scrollTo(0, 0)
        self._screen = screen
        node("page").attribute("data-screen", screen.value)
        for tab in {place.tab for place in Place}:
            node(f"go-{tab}").attribute("aria-current", "page" if tab is screen.tab else None)

    def _draw_buttons(self, buttons: Mapping[str, bool]) -> None:
        """A button that stays in sight keeps the focus while it cannot be pressed."""
        if buttons == self._buttons:
            return
        for name in self._buttons.keys() | buttons.keys():
            node(name).visible(name in buttons)
            node(name).attribute("aria-disabled", None if buttons.get(name) else "true")
        node("steps").visible("back" in buttons)
        self._buttons = buttons

    def _on_click(self, event: Js) -> None:
        button = event.target.closest("button")
        if self._double_taps.is_stray(event, button):
            event.stopPropagation()
            event.preventDefault()
        elif not button:
            return
        elif (name := button.id).startswith("go-"):
            self._app.do(navigation.choose_tab, Place(name.removeprefix("go-")))
        elif sheet := button.getAttribute("data-opens"):
            if menu := button.closest("dialog"):
                menu.close()  # The sheet then gives the focus back to what opened the menu.
            self._parts.open(sheet)
        elif name in ("open-import", "import-here", "import-games"):
            self._parts.importing.open()
        elif name in self._buttons:
            self._app.do(navigation.press, name)

    def _on_drop(self, event: Js) -> None:
        if event.dataTransfer.files.length:
            event.preventDefault()
            self._parts.importing.take_files(event.dataTransfer.files)
        elif not event.target.closest("input, textarea, [data-text-field]"):
            event.preventDefault()
            self._parts.importing.open(event.dataTransfer.getData("text"))

    def _on_paste(self, event: Js) -> None:
        if not event.target.closest("input, textarea, [data-text-field], dialog"):
            event.preventDefault()
            self._parts.importing.open(event.clipboardData.getData("text"))

    def _press(self, name: str) -> bool:
        if usable := name in self._buttons or name == "undo":
            self._app.do(navigation.press, name)
        return usable


def _focused() -> Js:
    """Return the element that has the focus, unless that is the page itself."""
    element = document.activeElement
    return None if not element or element.matches("body") else element


def _is_gone(element: Js) -> bool:
    if element.matches(_OUT_OF_SIGHT):
        return True
    # Asking for an element's boxes forces a layout, which a move on the board is spared.
    return not (element.matches("[role=gridcell]") or element.getClientRects().length)
