"""What the screens' panels have in common. Each draws what only its screen has."""

from collections.abc import Callable
from typing import Concatenate, ParamSpec

from inarow.app.controller import App
from inarow.app.routing.routes import Place
from inarow.app.state import AnyState

_Arguments = ParamSpec("_Arguments")


class BasePanel:
    def __init__(self, app: App, screen: Place) -> None:
        self.app = app
        self._screen = screen

    def do(
        self,
        action: Callable[Concatenate[AnyState, _Arguments], AnyState],
        *args: _Arguments.args,
        **kwargs: _Arguments.kwargs,
    ) -> None:
        """Do an action of this screen, unless the screen is left before its turn comes."""

        def if_still_here(state: AnyState) -> AnyState:
            return action(state, *args, **kwargs) if self.is_shown(state) else state

        self.app.do(if_still_here)

    def is_shown(self, state: AnyState) -> bool:
        return state.visit.screen == self._screen

    def sheet(self, state: AnyState) -> str:
        """Return the HTML to print."""
        from inarow.app.files import exports  # noqa: PLC0415 - Play starts without it

        return exports.sheet(state)
