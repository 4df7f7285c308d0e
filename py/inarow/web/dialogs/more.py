"""The menu, which leads to the New game sheet, Settings, the list of keys and About."""

from inarow.app.controller import App
from inarow.app.state import AnyState, State
from inarow.web.dialogs.sheet import BaseSheet
from inarow.web.dom import node
from inarow.words.catalogue import LANGUAGES


class Sheet(BaseSheet):
    """The language is chosen here, where someone who cannot read the page will find it soonest."""

    def __init__(self, app: App) -> None:
        super().__init__(app, "more")
        node("language").on(
            "change", lambda event: app.do(State.with_settings, language=event.target.value)
        )

    def fill(self, state: AnyState) -> None:
        node("language").options(list(LANGUAGES.items()), node("page").element.lang)
