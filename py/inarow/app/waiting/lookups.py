"""Waiting for the database, for more games than an action should load."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import cast

from inarow.app.documents.score import Summaries
from inarow.app.ports import Rows
from inarow.app.storage.kinds import GAMES
from inarow.app.storage.versions import texts_of
from inarow.app.waiting.dispatcher import Answerer, PageRequest
from inarow.messages.wire import Answered, Ask


class _Database(Answerer):
    _asked: Sequence[Ask] = ()

    def want(self, asks: Sequence[Ask]) -> None:
        new, self._asked = [ask for ask in asks if ask not in self._asked], asks
        for ask in new:
            keys = [f"{GAMES.name}:{each}" for each in cast("ReadGames", ask.request).ids]
            self.context.store.look_up(keys, partial(self._on_read, ask))

    def _on_read(self, ask: Ask, rows: Rows) -> None:
        self.context.reply(Answered(ask.id, texts_of(rows, GAMES.name)))


@dataclass(frozen=True)
class ReadGames(PageRequest[Mapping[str, str]]):
    """Asks for the stored text of each of these games, by id."""

    ids: tuple[str, ...]
    as_of: Summaries
    """These are replaced whenever storage changes, which makes the request a new one."""

    answerer = _Database
