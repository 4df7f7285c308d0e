"""The keys that work across the page, and the text box for moves and questions."""

from collections.abc import Callable
from functools import cached_property
from typing import Final

from inarow.app.controller import App
from inarow.app.frame import typed
from inarow.web.board import Board
from inarow.web.dom import Js, Modal, listen, node
from js import document

_STEPS: Final = {"ArrowLeft": "back", "ArrowRight": "forward", "Home": "first", "End": "last"}
# These work on the board too, where the arrows move the focus.
_LETTERS: Final = {",": "back", ".": "forward", "<": "first", ">": "last", "h": "hint"}
_TEXT_FIELDS: Final = "dialog, textarea, [type=text], [type=search], [data-text-field]"


class Keys:
    def __init__(self, app: App, board: Board, press: Callable[[str], bool]) -> None:
        """`press` presses the button with this name, and says whether it is there to press."""
        self._app, self._board, self._press = app, board, press
        listen(document, "keydown", self._on_key)
        node("ask").on("keydown", self._on_typed)
        node("open-keys").on("click", lambda _: self._help.open())

    @cached_property
    def _help(self) -> Modal:
        return Modal("keys")

    def _on_key(self, event: Js) -> None:
        if event.defaultPrevented or event.altKey or event.target.closest(_TEXT_FIELDS):
            return
        key = str(getattr(event, "key", ""))  # Autofill sends events with none.
        if event.ctrlKey or event.metaKey:
            done = self._press(
                {"z": "redo" if event.shiftKey else "undo", "y": "redo"}.get(key.lower(), "")
            )
        elif key in _STEPS:
            done = not event.target.closest("input, select") and self._press(_STEPS[key])
        else:
            done = (
                self._app.state.settings.shortcuts
                and not event.target.closest("select")
                and self._on_letter(key.lower())
            )
        if done:
            event.preventDefault()

    def _on_letter(self, key: str) -> bool:
        match key:
            case "?":
                self._help.open()
            case "/":
                node("ask").element.focus()
            case "l":
                self._app.do(typed.read_lines, self._board.focused_point)
            case _:
                return self._press(_LETTERS.get(key, ""))
        return True

    def _on_typed(self, event: Js) -> None:
        if event.key == "Escape":
            self._board.focus()
        elif event.key == "Enter" and not event.isComposing:
            text, event.target.value = event.target.value, ""
            self._app.do(typed.enter, text)
