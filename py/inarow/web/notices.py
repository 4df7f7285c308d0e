"""The two banners, one for problems and one for news, and what their buttons do."""

from collections.abc import Callable
from functools import partial

from inarow.app.controller import App
from inarow.app.frame import notices
from inarow.app.state import AnyState, Notice
from inarow.web.dom import Js, node
from inarow.words import notices as words
from inarow.words.notices import Offer
from js import document

_BANNERS = ("problem", "news")


class Notices:
    def __init__(self, app: App, update: Callable[[Notice], None]) -> None:
        self._app = app
        self._update = update
        self._shown: dict[str, Notice | None] = dict.fromkeys(_BANNERS)
        for banner in _BANNERS:
            node(f"{banner}-offer").on("click", partial(self._on_offer, banner))
            node(f"{banner}-close").on("click", partial(self._on_close, banner))
        node("crash-close").on("click", lambda _: node("crash").element.setAttribute("hidden", ""))
        node("crash-copy").on("click", _copy_details)

    def draw(self, state: AnyState) -> None:
        for banner in _BANNERS:
            notice = notices.shown(state, news=banner == "news")
            if not (notice or self._shown[banner]):
                continue
            self._shown[banner], offer = notice, notice and notice.offer
            node(banner).visible(notice is not None)
            node(f"{banner}-text").text(notice.text if notice else "")
            node(f"{banner}-offer").visible(offer is not None)
            node(f"{banner}-offer").text(words.offer_label(offer) if offer else "")
            node("page").attribute("data-notice", any(self._shown.values()))

    def _on_close(self, banner: str, _event: Js) -> None:
        if notice := self._shown[banner]:
            self._app.do(notices.close, notice)

    def _on_offer(self, banner: str, _event: Js) -> None:
        if not (notice := self._shown[banner]):
            return
        self._app.do(notices.accept, notice)
        if notice.offer is Offer.UPDATE:
            self._update(notice)
        elif notice.offer is Offer.BACK_UP:
            from inarow.web.backup import export  # noqa: PLC0415 - not at the start

            export(self._app)
        elif notice.offer is Offer.RETRY and not notice.accept:
            self._app.retry()


def _copy_details(_event: Js) -> None:
    """The old way to copy needs no permission, and leaves the text selected if it fails."""
    node("crash-details").element.select()
    document.execCommand("copy")
