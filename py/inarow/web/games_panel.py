"""The Games screen: the list, its search, the record against each level, and the backup."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

from inarow.app import library_commands
from inarow.app.actions import games
from inarow.app.controller import App
from inarow.app.model.games import Entry
from inarow.app.model.state import State
from inarow.app.views import games as view
from inarow.game import Point
from inarow.web import downloads, drawings
from inarow.web.browser import BrowserTimer
from inarow.web.dom import Js, create, from_template, node
from inarow.words import games as words
from inarow.words.play import opponent_name
from js import Intl, document


class GamesPanel:
    def __init__(self, app: App) -> None:
        self._app = app
        self._shown: list[Entry] = []
        self._typing = BrowserTimer()
        self._dates = Intl.DateTimeFormat.new(document.documentElement.lang, dateStyle="medium")
        node("game-list").on("click", self._on_row)
        node("search").on("input", lambda _: self._typing.set(0.2, self._search))
        node("step-up").on("click", self._on_step_up)
        node("export").on("click", lambda _: library_commands.export(app, _download_backup))

    def draw(self, state: State) -> None:
        listing = state.listing
        if not node("games").changed("#listing", listing):
            return
        if node("search").element != document.activeElement:
            node("search").element.value = listing.query
        found = view.matching(listing)
        self._draw_rows(list(found[: listing.shown]))
        node("more-games").visible(len(found) > listing.shown)
        complete, searching = listing.complete, bool(listing.query)
        count = words.count(len(found), listing.unreadable, complete=complete, searching=searching)
        node("game-count").text(count)
        if node("record").changed("#entries", listing.entries if complete else ()):
            self._draw_record(listing.entries if complete else ())

    def _draw_rows(self, entries: list[Entry]) -> None:
        """Rows that stay are left alone, and the focus goes to a neighbour of one that leaves."""
        listed = node("game-list").element
        had_focus = listed.matches(":focus-within")
        pairs = zip(self._shown, entries, strict=False)
        same = next(
            (i for i, (old, new) in enumerate(pairs) if old != new),
            min(len(self._shown), len(entries)),
        )
        while listed.children.length > same:
            listed.lastElementChild.remove()
        listed.append(*map(self._row, entries[same:]))
        self._shown = entries
        if had_focus and not listed.matches(":focus-within"):
            row = listed.children.item(min(same, len(entries) - 1)) if entries else None
            (row.firstElementChild if row else node("search").element).focus()

    def _row(self, entry: Entry) -> Js:
        row = from_template("game-row")
        row.dataset.uid = entry.uid
        black, white = (list(_points(names)) for names in entry.stones)
        row.querySelector("i").innerHTML = drawings.thumbnail(entry.rules, black, white)
        row.querySelector("b").textContent = view.title(entry)
        row.querySelector("small").textContent = view.detail(entry)
        row.querySelector("time").textContent = self._dates.format(entry.begun * 1000.0)
        row.querySelector("[value=review]").hidden = not entry.winner
        return row

    def _draw_record(self, entries: Sequence[Entry]) -> None:
        tallies, step = view.record(entries), view.step_up(entries)
        node("record").visible(bool(tallies))
        node("tallies").element.replaceChildren(*map(_tally_row, tallies))
        node("suggestion").visible(step is not None)
        if step:
            beaten, (rules, above) = step
            node("suggestion-text").text(words.suggestion(opponent_name(beaten, rules)))
            node("step-up").text(words.take_on(opponent_name(above, rules)))

    def _search(self) -> None:
        self._app.do(games.search, node("search").element.value)

    def _on_row(self, event: Js) -> None:
        if not (button := event.target.closest("button")):
            return
        entry = next(
            entry for entry in self._shown if entry.uid == button.closest("li").dataset.uid
        )
        if button.value == "delete":
            library_commands.delete(self._app, entry)
        else:
            self._app.do(games.open_entry, entry, to_review=button.value == "review")

    def _on_step_up(self, _event: Js) -> None:
        if step := view.step_up(self._app.state.listing.entries):
            self._app.do(games.take_on, step[1])


def _points(names: str) -> Iterator[Point]:
    for name in names.split():
        with suppress(ValueError):  # A pass.
            yield Point.parse(name)


def _tally_row(tally: view.Tally) -> Js:
    row = create("tr")
    row.append(
        create("th", tally.opponent, scope="row"), *(create("td", str(n)) for n in tally[1:])
    )
    return row


def _download_backup(text: str) -> None:
    downloads.download(downloads.blob_of(text, "application/json"), "inarow-backup.json")
