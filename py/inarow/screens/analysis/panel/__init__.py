"""What Analyse has beside the board: the moves, the menu, the editor and the open panel."""

from inarow.app.controller import App
from inarow.app.routing.routes import Place
from inarow.game import Colour
from inarow.screens.analysis import editor
from inarow.screens.analysis.coach import state as review
from inarow.screens.analysis.coach.panel import CoachPanel
from inarow.screens.analysis.engine import state as engine
from inarow.screens.analysis.engine.panel import EnginePanel
from inarow.screens.analysis.explorer.panel import ExplorerPanel
from inarow.screens.analysis.notes.panel import NotesPanel
from inarow.screens.analysis.panel.menu import Menu
from inarow.screens.analysis.panel.moves import Moves
from inarow.screens.analysis.state import (
    AnalyseState,
    Drill,
    Marking,
    PanelKind,
    PositionDraft,
    panel,
    study,
    tool,
)
from inarow.web.dom import Js, node
from inarow.web.panel import BasePanel
from inarow.web.parts import Part
from inarow.words.rules import colour_name


class Panel(BasePanel):
    def __init__(self, app: App) -> None:
        super().__init__(app, Place.ANALYSE)
        self._shared: tuple[Part, ...] = Menu(self), Moves(self)
        self._panels: dict[PanelKind, Part] = {
            PanelKind.COACH: CoachPanel(self),
            PanelKind.ENGINE: EnginePanel(self),
            PanelKind.NOTES: NotesPanel(self),
            PanelKind.EXPLORER: ExplorerPanel(self),
        }
        node("editor").on("change", self._on_editor)

    def draw(self, state: AnalyseState) -> None:
        held, opened = tool(state), panel(state)
        for kind in PanelKind:
            node(f"open-{kind}").attribute("aria-current", "true" if kind is opened else None)
        node("study").attribute("data-panel", opened.value)
        # The moves and the advice would give away what a drill or a second try asks for.
        is_busy = isinstance(held, PositionDraft | Drill) or review.attempt(state)
        node("study").visible(not (is_busy or review.demo(state) or engine.demo(state)))
        node("marking").visible(isinstance(held, Marking))
        node("editor").visible(isinstance(held, PositionDraft))
        if isinstance(held, PositionDraft):
            for name, chosen in (("brush", held.brush), ("turn", held.setup.turn)):
                for colour in Colour:
                    node(f"{name}-{colour}").element.checked = colour is chosen
                    node(f"{name}-{colour}-name").text(colour_name(study(state).game.rules, colour))
        for part in (self._panels[opened], *self._shared):
            part.draw(state)

    def _on_editor(self, event: Js) -> None:
        action = editor.choose_brush if event.target.name == "brush" else editor.choose_turn
        self.do(action, Colour(event.target.value))
