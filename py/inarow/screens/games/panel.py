"""The Games screen: the list, its search, and the backup."""

from inarow.app.controller import App
from inarow.app.routing.routes import Place
from inarow.app.storage.formats.game import GameEntry
from inarow.screens.games import actions, view
from inarow.screens.games.state import GamesState
from inarow.web import backup, dates, drawings
from inarow.web.browser import BrowserTimer
from inarow.web.dom import Js, from_template, node
from inarow.web.panel import BasePanel
from inarow.words import games
from inarow.words.notices import Topic, notice
from inarow.words.play import games_waiting

_TYPING_PAUSE = 0.2


class Panel(BasePanel):
    def __init__(self, app: App) -> None:
        super().__init__(app, Place.GAMES)
        self._typing = BrowserTimer()
        self._finder = view.Search(dates.spellings)
        node("game-list").on_button(self._on_row)
        node("search").on("input", lambda _: self._typing.set(_TYPING_PAUSE, self._search))
        node("more-games").on("click", lambda _: self.do(actions.show_more))
        node("export").on("click", lambda _: backup.export(app))

    def draw(self, state: GamesState) -> None:
        listing, summaries = state.own, state.library.summaries
        if node("games").changed("#language", True):  # Every node forgets when that changes.
            self._finder = view.Search(dates.spellings)
        if not node("games").changed("#listing", (listing, summaries)):
            return
        node("search").typed(listing.query)
        found = view.found(state, self._finder)
        node("game-list").rows(found.entries, _row, fallback=node("search"))
        node("more-games").visible(found.complete and found.total > listing.shown)
        searching = bool(listing.query.strip())
        count = games.count(
            found.total, found.unreadable, complete=found.complete, searching=searching
        )
        if summaries.waiting and found.complete and not searching:
            count += f" {games_waiting(len(summaries.waiting))}"
        node("game-count").text(notice(Topic.NOT_READ) if self.app.store.is_unreadable else count)

    def _search(self) -> None:
        self.do(actions.search, node("search").element.value)

    def _on_row(self, button: Js) -> None:
        game_id = button.closest("li").dataset.id
        if button.value == "delete":
            self.do(actions.delete, game_id)
        else:
            screen = Place.REVIEW if button.value == "review" else Place.PLAY
            self.do(actions.open_game, game_id, screen)


def _row(entry: GameEntry) -> Js:
    row = from_template("game-row")
    row.dataset.id = entry.id
    row.toggleAttribute("data-waiting", entry.summary.waiting)
    rules, _ = entry.summary.pairing
    row.querySelector("i").innerHTML = drawings.thumbnail(rules, *view.stones(entry))
    row.querySelector("b").textContent = view.title(entry)
    row.querySelector("small").textContent = view.detail(entry)
    row.querySelector("time").textContent = dates.spell(entry.date)
    row.querySelector("[value=review]").hidden = not entry.winner
    return row
