"""The panels and the dialogs. Each is set up when it is first wanted, to keep the start quick."""

from functools import cached_property
from importlib import import_module
from typing import TYPE_CHECKING, Protocol

from inarow.app.controller import App
from inarow.app.frame.sharing import Sharing
from inarow.app.routing.routes import Place
from inarow.app.state import AnyState

if TYPE_CHECKING:
    from inarow.web.dialogs.importing import ImportDialog
    from inarow.web.dialogs.sharing import ShareDialog


class Part(Protocol):
    def draw(self, state: AnyState) -> None: ...


class Panel(Part, Protocol):
    def sheet(self, state: AnyState) -> str: ...


class Sheet(Part, Protocol):
    def open(self) -> None: ...


class PageParts:
    def __init__(self, app: App) -> None:
        self._app = app
        self._panels: dict[Place, Panel] = {}
        self._dialogs: list[Part] = []
        self._sheets: dict[str, Sheet] = {}

    def draw(self, state: AnyState) -> None:
        if (screen := state.visit.screen) not in self._panels:
            self._panels[screen] = import_module(f"{screen.package}.panel").Panel(self._app)
        if isinstance(state.visit.dialog, Sharing) and self.sharing not in self._dialogs:
            self._dialogs.append(self.sharing)
        for part in (self._panels[screen], *self._dialogs):
            part.draw(state)

    def open(self, name: str) -> None:
        """Open the `Sheet` of a module: NAME in `web/dialogs/`, or SCREEN.NAME in a panel."""
        if name not in self._sheets:
            screen, _, module = name.rpartition(".")
            package = f"{Place(screen).package}.panel" if screen else "inarow.web.dialogs"
            self._sheets[name] = import_module(f"{package}.{module}").Sheet(self._app)
            self._dialogs.append(self._sheets[name])
        self._sheets[name].open()

    @cached_property
    def sharing(self) -> "ShareDialog":
        from inarow.web.dialogs.sharing import ShareDialog

        return ShareDialog(self._app)

    @cached_property
    def importing(self) -> "ImportDialog":
        from inarow.web.dialogs.importing import ImportDialog

        self._dialogs.append(dialog := ImportDialog(self._app))
        return dialog

    def sheet(self) -> str:
        state = self._app.state
        return self._panels[state.visit.screen].sheet(state)
