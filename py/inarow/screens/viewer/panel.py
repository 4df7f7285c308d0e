"""The viewer has only what every screen has."""

from inarow.app.controller import App
from inarow.app.routing.routes import Place
from inarow.screens.viewer.state import ViewerState
from inarow.web.panel import BasePanel


class Panel(BasePanel):
    def __init__(self, app: App) -> None:
        super().__init__(app, Place.VIEWER)

    def draw(self, state: ViewerState) -> None:
        """There is nothing more to draw."""
