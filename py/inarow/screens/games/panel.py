"""The Games screen: the list, its search, the record against each level, and the backup."""

from functools import cache

from inarow.app.controller import App
from inarow.app.documents.score import Summaries
from inarow.app.routing.routes import Place
from inarow.app.storage.formats.game import GameEntry
from inarow.screens.games import actions, view, words
from inarow.screens.games.state import GamesState
from inarow.web import backup, dates, drawings
from inarow.web.browser import BrowserTimer
from inarow.web.dom import Js, create, from_template, node
from inarow.web.panel import BasePanel
from inarow.words import games
from inarow.words.notices import Topic, notice
from inarow.words.play import games_waiting, opponent_name

_TYPING_PAUSE = 0.2


class Panel(BasePanel):
    def __init__(self, app: App) -> None:
        super().__init__(app, Place.GAMES)
        self._typing = BrowserTimer()
        node("game-list").on_button(self._on_row)
        node("search").on("input", lambda _: self._typing.set(_TYPING_PAUSE, self._search))
        node("more-games").on("click", lambda _: self.do(actions.show_more))
        node("step-up").on("click", self._on_step_up)
        node("export").on("click", lambda _: backup.export(app))

    def draw(self, state: GamesState) -> None:
        listing, summaries = state.own, state.library.summaries
        if not node("games").changed("#listing", (listing, summaries)):
            return
        node("search").typed(listing.query)
        found = view.found(state, cache(dates.spellings))
        node("game-list").rows(found.entries, _row, fallback=node("search"))
        node("more-games").visible(found.complete and found.total > listing.shown)
        searching = bool(listing.query.strip())
        count = games.count(
            found.total, found.unreadable, complete=found.complete, searching=searching
        )
        if summaries.waiting and found.complete and not searching:
            count += f" {games_waiting(len(summaries.waiting))}"
        node("game-count").text(notice(Topic.NOT_READ) if self.app.store.is_unreadable else count)
        if node("record").changed("#summaries", summaries):
            _draw_record(summaries)

    def _search(self) -> None:
        self.do(actions.search, node("search").element.value)

    def _on_row(self, button: Js) -> None:
        game_id = button.closest("li").dataset.id
        if button.value == "delete":
            self.do(actions.delete, game_id)
        else:
            screen = Place.REVIEW if button.value == "review" else Place.PLAY
            self.do(actions.open_game, game_id, screen)

    def _on_step_up(self, _event: Js) -> None:
        if step := view.step_up(self.app.state.library.summaries):
            self.do(actions.take_on, step[1])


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


def _draw_record(summaries: Summaries) -> None:
    tallies, step = view.record(summaries), view.step_up(summaries)
    node("record").visible(bool(tallies))
    node("tallies").element.replaceChildren(*map(_tally_row, tallies))
    node("suggestion").visible(step is not None)
    if step:
        beaten, (_, above) = step
        node("suggestion-text").text(words.suggestion(opponent_name(beaten)))
        node("step-up").text(words.take_on(opponent_name(above)))


def _tally_row(tally: view.Tally) -> Js:
    row = create("tr")
    row.append(
        create("th", tally.opponent, scope="row"), *(create("td", str(n)) for n in tally[1:])
    )
    return row
