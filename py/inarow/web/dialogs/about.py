"""About: what Inarow is, its version, and where its source and its licences are."""

import json
import sys

from inarow import __version__
from inarow.app.controller import App
from inarow.app.state import AnyState
from inarow.web.dialogs.sheet import BaseSheet
from inarow.web.dom import node
from inarow.words.notices import version
from js import document


class Sheet(BaseSheet):
    def __init__(self, app: App) -> None:
        super().__init__(app, "about")
        self._build = json.loads(node("site").element.textContent)["version"]
        if source := document.querySelector("meta[name=source]"):
            node("about-source").attribute("href", source.content)
            node("about-source").visible(True)

    def fill(self, _state: AnyState) -> None:
        python = ".".join(map(str, sys.version_info[:3]))
        node("about-version").text(version(__version__, self._build, python))
