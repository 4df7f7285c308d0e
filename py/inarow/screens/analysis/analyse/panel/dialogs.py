"""Analyse's menu of tools, and its box for writing a comment."""

from inarow.app.state import State
from inarow.game import Game
from inarow.screens.analysis.analyse import notes, studies, view
from inarow.screens.analysis.analyse.state import AnalyseState, study
from inarow.web.dom import Js, Modal, listen, node
from inarow.web.panel import BasePanel
from js import document, window


class StudyDialogs:
    def __init__(self, panel: BasePanel) -> None:
        self._panel = panel
        self._menu = Modal("study-menu", on_close=_keep_focus)
        self._comment = Modal("commenting")
        self._typing = object()
        self._commented, self._saved = Game(), ""
        node("open-tools").on("click", lambda _: self._menu.open())
        node("write-comment").on("click", self._begin_comment)
        node("comment-text").on("input", self._on_typing)
        node("study-name").on("input", lambda event: panel.do(studies.rename, event.target.value))
        node("search-minutes").on(
            "change", lambda e: panel.do(State.with_settings, search_minutes=int(e.target.value))
        )
        listen(window, "popstate", self._close, capture=True)

    def draw(self, state: AnalyseState) -> None:
        shown = study(state)
        node("study-name").typed(shown.title)
        node("study-name").attribute("placeholder", view.describe(shown.entry)[0])
        node("search-minutes").field("value", str(state.settings.search_minutes))

    def _begin_comment(self, _event: Js) -> None:
        shown = study(self._panel.app.state)
        self._commented, self._typing = shown.game, object()
        node("comment-text").element.value = self._saved = "".join(shown.comments[:1])
        self._menu.close()
        self._comment.open()

    def _on_typing(self, event: Js) -> None:
        old, self._saved = self._saved, event.target.value.strip()
        self._panel.do(notes.write_comment, self._commented, old, self._saved, self._typing)

    def _close(self, _event: Js) -> None:
        self._comment.close()
        self._menu.close()


def _keep_focus() -> None:
    """The tool that was chosen may have taken away the button that the focus would return to."""
    if node("open-tools").element.hidden and document.activeElement.matches("body, dialog *"):
        node("board").element.focus()
