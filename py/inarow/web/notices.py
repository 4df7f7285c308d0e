"""The two banners, one for problems and one for news, and what their buttons do."""

from collections.abc import Callable
from functools import partial

from inarow.app.actions import links, open_games, page
from inarow.app.controller import App
from inarow.app.model.state import Notice, State
from inarow.web.dom import Js, node
from inarow.words import notices as words
from inarow.words.notices import Offer
from js import document

_SETTERS = {"problem": page.show_problem, "news": page.show_news}


class Notices:
    def __init__(self, app: App, update: Callable[[Notice], None]) -> None:
        self._app = app
        self._update = update
        for banner in _SETTERS:
            node(f"{banner}-offer").on("click", partial(self._on_offer, banner))
            node(f"{banner}-close").on("click", partial(self._on_close, banner))
        node("crash-close").on("click", lambda _: node("crash").element.setAttribute("hidden", ""))
        node("crash-copy").on("click", _copy_details)

    def draw(self, state: State) -> None:
        for banner, notice in _banners(state).items():
            offer = notice.offer if notice else None
            node(banner).visible(notice is not None)
            node(f"{banner}-text").text(words.notice(notice.topic, notice.cause) if notice else "")
            node(f"{banner}-offer").visible(offer is not None)
            node(f"{banner}-offer").text(words.offer_label(offer) if offer else "")

    def _on_close(self, banner: str, _event: Js) -> None:
        self._app.do(_SETTERS[banner], None)

    def _on_offer(self, banner: str, event: Js) -> None:
        if not (notice := _banners(self._app.state)[banner]):
            return
        self._on_close(banner, event)
        match notice.offer:
            case Offer.GO_BACK:
                self._app.do(open_games.go_back)
            case Offer.UPDATE:
                self._update(notice)
            case Offer.RETRY:
                self._app.computer.retry()
                if self._app.file_worker.questions:
                    self._app.file_worker.retry()
            case Offer.OPEN_ANYWAY:
                self._app.do(links.open_anyway, notice.subject)
            case Offer.UNDELETE:
                from inarow.app import library_commands

                library_commands.undelete(self._app, notice.subject)


def _copy_details(_event: Js) -> None:
    """In the old way, which needs no permission and leaves the text selected if it fails."""
    node("crash-details").element.select()
    document.execCommand("copy")


def _banners(state: State) -> dict[str, Notice | None]:
    return {"problem": state.problem, "news": state.news}
