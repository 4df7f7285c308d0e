"""The engine's best lines. Pointing at one shows it, and choosing it plays its move."""

from collections.abc import Sequence

from inarow.app.state import State
from inarow.messages.results import Choice
from inarow.screens.analysis.engine import actions, words
from inarow.screens.analysis.engine.state import choices, choices_request
from inarow.screens.analysis.state import AnalyseState, PickingPoint, study, tool
from inarow.web.dom import Js, from_template, node
from inarow.web.panel import BasePanel


class EnginePanel:
    def __init__(self, panel: BasePanel) -> None:
        self._panel = panel
        self._is_touch = False
        listed = node("choices")
        listed.on_button(self._on_choice)
        listed.on("pointerover", self._on_pointer)
        listed.on("pointerleave", self._on_pointer)
        listed.on("focusin", self._on_focus)
        listed.on("focusout", lambda _: self._point_at(None))
        node("search-minutes").on(
            "change", lambda e: panel.do(State.with_settings, search_minutes=int(e.target.value))
        )

    def draw(self, state: AnalyseState) -> None:
        found = choices(state)
        node("why-not").attribute(
            "aria-pressed", str(isinstance(tool(state), PickingPoint)).lower()
        )
        node("search-minutes").field("value", str(state.settings.search_minutes))
        node("choices-heading").text(
            words.search_heading(study(state).game, found.depth, found.nodes) if found else ""
        )
        # While the analysis runs, the rows keep their room, so that nothing below them jumps.
        rows = choices_request(state).count if state.own.live else 0
        node("best-lines").visible(bool(found or rows))
        node("search-limit").visible(bool(found or rows))
        listed, lines = node("choices"), found.lines if found else ()
        if listed.changed("#rows", rows):
            listed.element.style.setProperty("--rows", rows)
        if listed.changed("#lines", lines):
            _fill_choices(listed.element, lines)

    def _on_choice(self, button: Js) -> None:
        """A finger cannot point without touching, so its first touch only shows the line."""
        if self._is_touch and self._panel.app.state.own.pointed != int(button.value):
            self._point_at(button)
        else:
            self._panel.do(actions.play_choice, int(button.value))

    def _on_pointer(self, event: Js) -> None:
        self._is_touch = event.pointerType == "touch"
        if not self._is_touch:
            self._point_at(event.target.closest("button"))

    def _on_focus(self, event: Js) -> None:
        if event.target.matches(":focus-visible"):
            self._point_at(event.target)

    def _point_at(self, button: Js) -> None:
        self._panel.do(actions.point_at, int(button.value) if button else None)


def _fill_choices(listed: Js, lines: Sequence[Choice]) -> None:
    """Rows are reused, so that a deeper search does not take the focus from one."""
    while listed.children.length > len(lines):
        listed.lastElementChild.remove()
    while listed.children.length < len(lines):
        listed.append(from_template("choice-row"))
    for rank, (row, choice) in enumerate(zip(listed.children, lines, strict=True)):
        row.value = rank
        row.firstElementChild.textContent = words.choice_label(choice)
        row.lastElementChild.textContent = " ".join(map(str, choice.moves))
