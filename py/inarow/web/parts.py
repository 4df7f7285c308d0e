"""The parts of the page that are set up only when first wanted, which keeps the start quick."""

from functools import cached_property
from typing import TYPE_CHECKING, Protocol, cast

from inarow.app.controller import App
from inarow.app.model.state import State
from inarow.records.link import Place

if TYPE_CHECKING:
    from inarow.web.import_dialog import ImportDialog
    from inarow.web.more_dialog import MoreDialog
    from inarow.web.share_dialog import ShareDialog


class Part(Protocol):
    def draw(self, state: State) -> None: ...


class Parts:
    def __init__(self, app: App, play_panel: Part) -> None:
        self._app = app
        self._panels = {Place.PLAY: play_panel}
        self._dialogs: list[Part] = []

    def draw(self, state: State) -> None:
        if state.place not in self._panels:
            self._panels[state.place] = self._new_panel(state.place)
        for part in (self._panels[state.place], *self._dialogs):
            part.draw(state)

    @cached_property
    def more(self) -> "MoreDialog":
        from inarow.web.more_dialog import MoreDialog

        self._dialogs.append(dialog := MoreDialog(self._app))
        return dialog

    @cached_property
    def sharing(self) -> "ShareDialog":
        from inarow.web.share_dialog import ShareDialog

        self._dialogs.append(dialog := ShareDialog(self._app))
        return dialog

    @cached_property
    def importing(self) -> "ImportDialog":
        from inarow.web.import_dialog import ImportDialog

        self._dialogs.append(dialog := ImportDialog(self._app))
        return dialog

    def sheet(self) -> str:
        from inarow.app.views.exports import sheet

        return sheet(self._app.state)

    def _new_panel(self, place: Place) -> Part:
        if place is Place.GAMES:
            from inarow.web.games_panel import GamesPanel

            return GamesPanel(self._app)
        from inarow.web.puzzle_panel import PuzzlePanel
        from inarow.web.review_panel import ReviewPanel
        from inarow.web.study_panel import StudyPanel

        panels = {Place.REVIEW: ReviewPanel, Place.ANALYSE: StudyPanel, Place.PUZZLE: PuzzlePanel}
        return cast("Part", panels[place](self._app))
