"""The Share dialog: the link, its QR code, and the game as a file, on paper or embedded."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Final

from inarow.app.controller import App
from inarow.app.embed.snippet import snippet
from inarow.app.files import exports
from inarow.app.frame.sharing import Delivery, Sharing
from inarow.app.routing import navigation
from inarow.app.state import AnyState
from inarow.messages.record import RecordError
from inarow.messages.requests import EncodeQr
from inarow.records.encodings import ENCODINGS
from inarow.records.writing import Format
from inarow.web import delivery, downloads, drawings
from inarow.web.dom import Js, Modal, node, spawn
from inarow.words import games, problems
from js import navigator, window

_LONGEST_TURN: Final = 0.04
_TYPES: Final = {
    Format.SGF: "application/x-go-sgf",
    Format.LIB: "application/octet-stream",
    Format.PSQ: "application/octet-stream",
    Format.SVG: "image/svg+xml",
}


class ShareDialog:
    def __init__(self, app: App) -> None:
        self._app = app
        self._dialog = Modal("sharing", on_close=partial(app.do, navigation.close_dialog, Sharing))
        self._address = ""
        self._saving = False
        node("copy-link").on("click", lambda _: spawn(self._hand_over(delivery.copy)))
        node("send-link").on("click", lambda _: spawn(self._hand_over(delivery.share)))
        node("send-link").visible(hasattr(navigator, "share"))
        for field in ("share-link", "embed-code"):
            node(field).on("focus", lambda event: event.target.select())
        node("copy-embed").on("click", lambda _: spawn(self._copy_snippet()))
        node("copy-moves").on("click", lambda _: spawn(self._copy_moves()))
        node("save-png").on("click", self._on_png)
        node("print").on("click", lambda _: window.print())
        encodings = [pair for pair in ENCODINGS.items() if pair[0] != "utf-16"]
        node("lib-encoding").options(encodings, "utf-8")
        for kind in _TYPES:
            node(f"save-{kind}").on("click", partial(self._on_save, kind))

    def draw(self, state: AnyState) -> None:
        sharing = state.visit.dialog
        if not isinstance(sharing, Sharing):
            self._dialog.follow(False)
            return
        if self._dialog.follow(True):
            self._begin(state, sharing)
        rows = state.result_of(EncodeQr(sharing.address))
        node("qr").markup(drawings.qr_code(rows or ()))
        if rows == ():
            node("share-result").text(games.too_long_for_qr())

    def _begin(self, state: AnyState, sharing: Sharing) -> None:
        self._address = node("share-link").element.value = sharing.address
        node("share-result").text("")
        node("share-loss").text("")
        code = node("embed-code").element.value = snippet(sharing.address)
        node("embedding").visible(bool(code))
        node("embed-result").text("")
        code_page = exports.code_page(state, navigator.language)
        node("lib-encoding-row").visible(bool(code_page))
        node("lib-encoding").element.value = code_page or "utf-8"
        for button in ("copy-moves", "save-psq", "save-lib"):
            node(button).enabled(not exports.on_board(state).start.stones())
        spawn(self._hand_over(delivery.deliver))

    async def _hand_over(self, way: Callable[[str], Awaitable[Delivery]]) -> None:
        if (result := await way(self._address)) in (Delivery.COPIED, Delivery.FAILED):
            node("share-result").text(games.copied(done=result is Delivery.COPIED))

    async def _copy_moves(self) -> None:
        moves = exports.written(self._app.state, Format.MOVES)
        self._tell(exports.lost(self._app.state, Format.MOVES))
        is_copied = await delivery.copy(moves) is Delivery.COPIED
        node("share-result").text(games.moves_copied() if is_copied else moves)

    async def _copy_snippet(self) -> None:
        """If the browser will not copy it, it is selected for the player to copy."""
        field = node("embed-code").element
        if await delivery.copy(field.value) is Delivery.COPIED:
            node("embed-result").text(games.code_copied())
            node("embed-result").element.scrollIntoView(block="nearest")
        else:
            field.focus()

    def _on_save(self, kind: Format, _event: Js) -> None:
        if not self._saving:
            self._saving = True
            spawn(self._save(self._app.state, kind, node("lib-encoding").element.value))

    async def _save(self, state: AnyState, kind: Format, encoding: str) -> None:
        """The page gets a turn between the pieces of a large file."""
        content, turn = bytearray(), time.monotonic()
        try:
            for piece in exports.saved(state, kind, encoding):
                content += piece
                if time.monotonic() - turn > _LONGEST_TURN:
                    node("share-progress").visible(True)
                    await asyncio.sleep(0)
                    turn = time.monotonic()
        except RecordError as error:
            self._tell(problems.cause(error))
            return
        finally:
            self._saving = False
            node("share-progress").visible(False)
        blob = downloads.blob_of(bytes(content), _TYPES[kind])
        downloads.download(blob, exports.file_name(state, kind))
        self._tell(exports.lost(state, kind, encoding))

    def _on_png(self, _event: Js) -> None:
        svg = downloads.blob_of(exports.written(self._app.state, Format.SVG), _TYPES[Format.SVG])
        spawn(downloads.download_as_png(svg, "inarow.png"))
        self._tell(exports.lost(self._app.state, Format.SVG))

    def _tell(self, loss: str) -> None:
        node("share-loss").text(loss)
        node("share-loss").element.scrollIntoView(block="nearest")
