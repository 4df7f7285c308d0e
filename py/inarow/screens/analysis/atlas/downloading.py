"""Downloads the atlas when a panel first needs it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import cast

from inarow.app.frame import notices
from inarow.app.state import AnyState, Notice, Result
from inarow.app.storage.library import Absent
from inarow.app.waiting.dispatcher import Answerer, PageRequest
from inarow.messages.wire import Answered, Ask
from inarow.screens.analysis.atlas.book import Atlas, is_renju
from inarow.screens.analysis.state import AnalyseState, PanelKind, panel
from inarow.words.notices import Offer, Topic


class _Downloader(Answerer):
    _asked: Sequence[Ask] = ()

    def want(self, asks: Sequence[Ask]) -> None:
        new, self._asked = [ask for ask in asks if ask not in self._asked], asks
        for ask in new:
            self.context.world.download_file("atlas", partial(self._on_download, ask))

    def _on_download(self, ask: Ask, data: bytes | None) -> None:
        self.context.reply(Answered(ask.id, Atlas.read(data) if data else Absent.UNAVAILABLE))


@dataclass(frozen=True)
class ReadAtlas(PageRequest[Atlas | Absent]):
    answerer = _Downloader


def request(state: AnalyseState) -> ReadAtlas | None:
    is_reviewed = panel(state) is PanelKind.COACH and is_renju(state.own.reviewing.game)
    return ReadAtlas() if state.own.atlas is None and (is_reviewed or _is_explored(state)) else None


def take_result(state: AnalyseState, result: Result) -> AnalyseState:
    """A review can do without the atlas, so only the explorer reports a failure."""
    atlas = cast("Atlas | Absent", result.value)
    state = state.with_own(replace(state.own, atlas=atlas))
    if isinstance(atlas, Absent) and _is_explored(state):
        return notices.tell(
            state, Notice(Topic.NOT_DOWNLOADED, offer=Offer.RETRY, accept=allow_retry)
        )
    return state


def allow_retry(state: AnyState) -> AnyState:
    """Forget that the download has failed, so that it is tried again when it is next needed."""
    has_failed = isinstance(state.own.atlas, Absent)
    return state.with_own(replace(state.own, atlas=None)) if has_failed else state


def _is_explored(state: AnalyseState) -> bool:
    exploring = state.own.exploring
    return panel(state) is PanelKind.EXPLORER and bool(exploring and exploring.is_atlas)
