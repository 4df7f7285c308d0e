"""What the dialogs that a `data-opens` button opens have in common."""

from inarow.app.controller import App
from inarow.app.routing.routes import Place
from inarow.app.state import AnyState
from inarow.web.dom import Modal
from inarow.web.panel import BasePanel


class BaseSheet(BasePanel):
    """A dialog that follows the state for as long as it is open. `do` acts on Play alone."""

    def __init__(self, app: App, element_id: str) -> None:
        super().__init__(app, Place.PLAY)
        self.dialog = Modal(element_id)

    def open(self) -> None:
        self.fill(self.app.state)
        self.dialog.open()

    def draw(self, state: AnyState) -> None:
        if self.dialog.is_open:
            self.fill(state)

    def fill(self, state: AnyState) -> None:
        """Write whatever depends on the state."""
