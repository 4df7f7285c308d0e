"""The Settings sheet."""

from collections.abc import Callable
from functools import partial
from typing import Any

from inarow.app.controller import App
from inarow.app.documents.profile import CHOICES, Settings
from inarow.app.state import AnyState, State
from inarow.web.dialogs.sheet import BaseSheet
from inarow.web.dom import Js, Node, node
from inarow.words import play

_SWITCHES = (
    *("coach_asks", "show_threats", "show_results"),
    *("auto_next", "fouls_lose", "animals_speak", "sound", "shortcuts"),
)
"""The settings that have a check box. A setting's control has its name as its id, with hyphens."""
_LISTS: dict[str, Callable[[Any], str]] = {
    "confirm_taps": play.confirm_taps,
    "lines": str,
    "thinking_time": play.seconds,
}
"""The settings that have a list to pick from, and what words each of their choices."""


class Sheet(BaseSheet):
    def __init__(self, app: App) -> None:
        super().__init__(app, "settings")
        for name in (*_SWITCHES, *_LISTS):
            _control(name).on("change", partial(self._on_setting, name))

    def fill(self, state: AnyState) -> None:
        for name in _SWITCHES:
            _control(name).field("checked", getattr(state.settings, name))
        for name, label in _LISTS.items():
            choices = [(str(choice), label(choice)) for choice in CHOICES[name]]
            _control(name).options(choices, str(getattr(state.settings, name)))

    def _on_setting(self, name: str, event: Js) -> None:
        control = event.target
        value = control.checked if name in _SWITCHES else control.value
        self.app.do(State.with_settings, **{name: type(getattr(Settings(), name))(value)})


def _control(setting: str) -> Node:
    return node(setting.replace("_", "-"))
