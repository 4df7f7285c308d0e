"""The Share dialog: the link, its QR code, and the game as a file or on paper."""

from functools import partial
from typing import Final

from pyodide.ffi import JsException

from inarow.app.actions import page
from inarow.app.controller import App
from inarow.app.model.state import State
from inarow.app.views import exports
from inarow.messages.questions import EncodeQr
from inarow.records.link import Place
from inarow.records.writing import Format, write
from inarow.web import downloads, drawings
from inarow.web.dom import Dialog, Js, node, spawn
from inarow.words import games as words
from js import location, matchMedia, navigator, window

_TYPES: Final = {
    Format.SGF: "application/x-go-sgf",
    Format.PSQ: "application/octet-stream",
    Format.SVG: "image/svg+xml",
}


class ShareDialog:
    def __init__(self, app: App) -> None:
        self._app = app
        self._dialog = Dialog("sharing", on_close=partial(app.do, page.share, ""))
        node("copy-link").on("click", lambda _: spawn(self._copy_link()))
        node("send-link").on("click", lambda _: spawn(self._send()))
        node("send-link").visible(hasattr(navigator, "share"))
        node("share-link").on("focus", lambda event: event.target.select())
        node("copy-moves").on("click", lambda _: spawn(self._copy_moves()))
        node("save-png").on("click", self._on_png)
        node("print").on("click", lambda _: window.print())
        for kind in _TYPES:
            node(f"save-{kind}").on("click", partial(self._on_save, kind))

    def open(self, link: str) -> None:
        """A touch device opens its share sheet. With a mouse, copying is what people expect."""
        self._app.do(page.share, location.origin + location.pathname + link)
        state = self._app.state
        by_link = state.table.by_link and state.place in (Place.PLAY, Place.REVIEW)
        node("share-link").element.value = state.sharing
        node("share-result").text("")
        node("share-trust").visible(by_link)
        for button in ("copy-moves", "save-psq"):
            node(button).enabled(not exports.record(state).start.stones())
        self._dialog.open()
        self.draw(state)
        touch = hasattr(navigator, "share") and matchMedia("(pointer: coarse)").matches
        spawn(self._send() if touch else self._copy_link())

    def draw(self, state: State) -> None:
        if state.sharing:
            rows = state.answer_to(EncodeQr(state.sharing))
            node("qr").markup(drawings.qr_code(rows or ()))
            if rows == ():
                node("share-result").text(words.too_long_for_qr())

    async def _send(self) -> None:
        try:
            await navigator.share(url=self._app.state.sharing)
        except JsException as error:
            if error.name != "AbortError":  # That is the player closing the sheet.
                await self._copy_link()

    async def _copy_link(self) -> None:
        node("share-result").text(words.copied(done=await _copy(self._app.state.sharing)))

    async def _copy_moves(self) -> None:
        moves = self._written(Format.MOVES)
        node("share-result").text(words.moves_copied() if await _copy(moves) else moves)

    def _on_save(self, kind: Format, _event: Js) -> None:
        blob = downloads.blob_of(self._written(kind) + "\n", _TYPES[kind])
        downloads.download(blob, f"inarow.{kind}")

    def _on_png(self, _event: Js) -> None:
        svg = downloads.blob_of(self._written(Format.SVG), _TYPES[Format.SVG])
        spawn(downloads.download_as_png(svg, "inarow.png"))

    def _written(self, kind: Format) -> str:
        return write(exports.record(self._app.state), kind)


async def _copy(text: str) -> bool:
    try:
        await navigator.clipboard.writeText(text)
    except (JsException, AttributeError):  # Plain http has no clipboard.
        return False
    return True
