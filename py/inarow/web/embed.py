"""Joins the app to embed.html. js/boot.js calls `start` once the reader has touched the board.

An embed is given neither the browser's storage nor its history, so it cannot change either.
"""

from inarow.app.controller import App
from inarow.app.embed import opening
from inarow.app.embed.memory import MemoryDatabase, MemoryStorage
from inarow.app.state import AnyState
from inarow.web import language, loading
from inarow.web.dom import Js
from inarow.web.frame import Frame
from inarow.web.main import browser_world
from inarow.web.notices import Notices
from js import location


def start(glue: Js) -> None:
    def draw(state: AnyState) -> None:
        frame.draw(state)
        notices.draw(state)

    if glue.words:
        language.keep(glue.words)
    app = App(browser_world(glue, MemoryStorage(), MemoryDatabase()), draw)
    frame, notices = Frame(app), Notices(app, update=lambda _: location.reload())
    app.start("")
    app.do(opening.show_game, location.hash)
    app.do(opening.begin_puzzle, location.hash)
    app.run(lambda: loading.finish(app, glue))
