"""What only the explorer has: the choice of collection, the next moves, a search and the games."""

from typing import Final

from inarow.app.controller import App
from inarow.app.routing.routes import Place
from inarow.app.storage.kinds import COLLECTIONS
from inarow.game import Rules, parse_move
from inarow.messages.record import Winner
from inarow.screens.analysis.explorer import actions, collections, view, words
from inarow.screens.analysis.explorer.exploring import NextMove
from inarow.screens.analysis.explorer.state import OWN_GAMES, ExplorerState
from inarow.web import dates
from inarow.web.browser import BrowserTimer
from inarow.web.dom import Js, from_template, node
from inarow.web.panel import BasePanel
from inarow.words.coaching import percent
from inarow.words.rules import game_name

_TYPING_PAUSE: Final = 0.25
_NARROWEST_LABELLED: Final = 0.18
"""A smaller share of the bar has no room for its figure."""


class Panel(BasePanel):
    def __init__(self, app: App) -> None:
        super().__init__(app, Place.EXPLORER)
        self._typing = BrowserTimer()
        self._rules: list[Rules] = []
        node("collection").on("change", lambda e: self.do(collections.choose, e.target.value))
        node("collection-name").on("input", lambda e: self.do(collections.rename, e.target.value))
        node("collection-rules").on(
            "change", lambda e: self.do(actions.choose_rules, self._rules[int(e.target.value)])
        )
        node("game-query").on("input", lambda _: self._typing.set(_TYPING_PAUSE, self._search))
        node("next-moves").on_button(lambda button: self.do(actions.play, parse_move(button.value)))
        node("found-games").on("click", self._on_game)

    def draw(self, state: ExplorerState) -> None:
        own, choices, rules = state.own, view.choices(state), state.own.game.rules
        node("collection").options(choices, state.visit.document)
        node("collection").element.value = state.visit.document  # A choice may have been refused.
        node("collection-settings").visible(state.visit.document != OWN_GAMES)
        entry = state.library.index(COLLECTIONS).by_id.get(state.visit.document)
        node("collection-name").typed(entry.title if entry else "")
        self._rules = view.rules_in_use(state)
        node("collection-rules").visible(len(self._rules) > 1)
        names = [(str(index), game_name(each)) for index, each in enumerate(self._rules)]
        node("collection-rules").options(names, str(self._rules.index(rules)) if names else "")
        node("game-query").typed(own.query)
        moves = [(rules, each) for each in own.found.next_moves]
        node("next-moves").rows(moves, lambda row: _move_row(*row), fallback=node("board"))
        games = [(h.slot, *view.describe(state, h, dates.spell)) for h in view.headings(state)]
        node("found-games").rows(games, lambda row: _game_row(*row), fallback=node("game-query"))

    def _search(self) -> None:
        self.do(actions.search, node("game-query").element.value)

    def _on_game(self, event: Js) -> None:
        if row := event.target.closest("li"):
            self.do(actions.open_game, int(row.dataset.slot))
            node("board").element.scrollIntoView(block="nearest")


def _move_row(rules: Rules, found: NextMove) -> Js:
    row, total = from_template("next-move-row"), found.results.total()
    counts = [found.results[winner] for winner in (Winner.BLACK, Winner.NEITHER, Winner.WHITE)]
    button = row.firstElementChild
    move, number, bar, spoken = button.children
    button.value = move.textContent = str(found.move)
    number.textContent = words.number(total)
    button.title = spoken.textContent = words.results(rules, *counts)
    for part, count in zip(bar.children, counts, strict=True):
        part.style.width = f"{count / total:.1%}"
        part.textContent = percent(count / total) if count / total >= _NARROWEST_LABELLED else ""
    return row


def _game_row(slot: int, title: str, detail: str) -> Js:
    row = from_template("found-game-row")
    row.dataset.slot = slot
    row.querySelector("b").textContent, row.querySelector("small").textContent = title, detail
    return row
