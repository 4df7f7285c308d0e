"""The study's title, and the menu of what can be done with a whole study."""

from inarow.app.documents.copies import origin_of
from inarow.app.storage.kinds import STUDIES
from inarow.screens.analysis import studies, view
from inarow.screens.analysis.state import AnalyseState, study
from inarow.web.dom import Modal, node
from inarow.web.panel import BasePanel
from inarow.words.backups import labelled


class Menu:
    def __init__(self, panel: BasePanel) -> None:
        menu = Modal("study-menu")

        def on_open(_event: object) -> None:
            if not node("open-tools").element.hasAttribute("aria-disabled"):
                menu.open()

        node("open-tools").on("click", on_open)
        node("study-name").on("input", lambda event: panel.do(studies.rename, event.target.value))

    def draw(self, state: AnalyseState) -> None:
        shown = study(state)
        title, _ = view.describe(shown.entry)
        origin = origin_of(shown.id, state.library.index(STUDIES).by_id)
        node("study-title").text(labelled(title, origin))
        node("study-name").typed(shown.title)
        node("study-name").attribute("placeholder", title)
        node("numbers").attribute("aria-pressed", str(state.settings.numbers).lower())
