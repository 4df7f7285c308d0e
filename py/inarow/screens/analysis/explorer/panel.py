"""The choice of collection, the next moves, a search, the games, and the table of Review all."""

from collections.abc import Callable, Sequence
from typing import Final

from inarow.app.routing.routes import Place
from inarow.app.state import AnyState
from inarow.app.storage.kinds import COLLECTIONS
from inarow.game import Move, Rules, parse_move
from inarow.messages.collection import Heading
from inarow.messages.record import Winner
from inarow.screens.analysis.actions import play
from inarow.screens.analysis.atlas.words import odds
from inarow.screens.analysis.explorer import actions, atlas, collections, review_all, view, words
from inarow.screens.analysis.explorer.atlas import AtlasMove, Diagram
from inarow.screens.analysis.explorer.collections import exploring
from inarow.screens.analysis.explorer.exploring import NextMove
from inarow.screens.analysis.explorer.state import OWN_GAMES, Finder, ReviewingAll, TurningPoint
from inarow.screens.analysis.state import AnalyseState, study
from inarow.web import dates, miniatures
from inarow.web.browser import BrowserTimer
from inarow.web.dom import Js, from_template, node
from inarow.web.panel import BasePanel
from inarow.words.coaching import percent
from inarow.words.rules import game_name

_TYPING_PAUSE: Final = 0.25
_NARROWEST_LABELLED: Final = 0.18
"""A smaller share of the bar has no room for its figure."""


class ExplorerPanel(BasePanel):
    def __init__(self, panel: BasePanel) -> None:
        super().__init__(panel.app, Place.ANALYSE)
        do = self.do
        self._typing = BrowserTimer()
        self._rules: list[Rules] = []
        self._diagrams: list[Diagram] = []
        node("collection").on("change", lambda e: do(collections.choose, e.target.value))
        node("collection-name").on("input", lambda e: do(collections.rename, e.target.value))
        node("collection-rules").on(
            "change", lambda e: do(actions.choose_rules, self._rules[int(e.target.value)])
        )
        node("game-query").on("input", lambda _: self._typing.set(_TYPING_PAUSE, self._search))
        node("next-moves").on_button(lambda button: do(play, parse_move(button.value)))
        node("diagrams").on_button(self._on_diagram)
        node("found-games").on("click", lambda event: self._on_row(actions.open_game, event))
        node("turning-points").on("click", lambda event: self._on_row(review_all.open_row, event))

    def is_shown(self, state: AnyState) -> bool:
        """A search waits for a pause in the typing, and by then Analyse may have begun afresh."""
        return super().is_shown(state) and state.own.exploring is not None

    def draw(self, state: AnalyseState) -> None:
        own = exploring(state)
        rules = own.rules_for(study(state).game)
        node("collection").options(view.choices(state), own.collection)
        node("collection").element.value = own.collection  # A choice may have been refused.
        node("collection-settings").visible(own.collection != OWN_GAMES and not own.is_atlas)
        entry = state.library.index(COLLECTIONS).by_id.get(own.collection)
        node("collection-name").typed(entry.title if entry else "")
        self._rules = view.rules_in_use(state)
        node("collection-rules").visible(len(self._rules) > 1)
        names = [(str(index), game_name(each)) for index, each in enumerate(self._rules)]
        node("collection-rules").options(names, str(self._rules.index(rules)))
        node("game-query").typed(own.query)
        self._draw_atlas(state)
        moves: list[AtlasMove | tuple[Rules, NextMove]] = [*atlas.moves(state)]
        moves += [(rules, each) for each in view.found(state).next_moves]
        node("next-moves").rows(moves, _next_move_row, fallback=node("board"))
        games = [(h.slot, *view.describe(state, h, dates.spell)) for h in view.headings(state)]
        node("found-games").rows(games, lambda row: _game_row(*row), fallback=node("game-query"))
        node("finding").visible(not (own.reviewing_all or own.is_atlas))
        node("reviewing-all").visible(bool(own.reviewing_all))
        if own.reviewing_all and own.finder:
            _draw_table(state, own.reviewing_all, own.finder)

    def _draw_atlas(self, state: AnalyseState) -> None:
        node("next-moves").attribute("data-atlas", exploring(state).is_atlas)
        node("atlas-heading").text(atlas.heading(state))
        node("atlas-opinion").text(atlas.opinion(state))
        self._diagrams = atlas.diagrams(state)
        rows = list(enumerate(self._diagrams))
        node("diagrams").rows(rows, lambda row: _diagram(*row), fallback=node("board"))

    def _on_diagram(self, button: Js) -> None:
        self.do(atlas.open_diagram, self._diagrams[int(button.value)].game)
        node("board").element.scrollIntoView(block="nearest")

    def _search(self) -> None:
        self.do(actions.search, node("game-query").element.value)

    def _on_row(self, action: Callable[[AnalyseState, int], AnalyseState], event: Js) -> None:
        if row := event.target.closest("[data-number]"):
            self.do(action, int(row.dataset.number))
            node("board").element.scrollIntoView(block="nearest")


def _draw_table(state: AnalyseState, work: ReviewingAll, finder: Finder) -> None:
    node("all-count").text(words.reviewed(len(work.done), len(work.slots)))
    node("all-progress").attribute("value", str(len(work.done) / len(work.slots)))

    def make(row: tuple[int, Heading, TurningPoint | None]) -> Js:
        number, heading, point = row
        texts = (
            *view.describe(state, heading, dates.spell),
            *words.turning_point(study(state).game.rules, point),
        )
        element = from_template("turning-point-row")
        element.dataset.number = number
        for part, text in zip(element.querySelectorAll("b, small"), texts, strict=True):
            part.textContent = text
        return element

    rows = [(n, finder.games.heading(work.slots[n]), point) for n, point in enumerate(work.done)]
    node("turning-points").rows(rows, make, fallback=node("open-explorer"))


def _diagram(number: int, diagram: Diagram) -> Js:
    cell = from_template("diagram-cell")
    button = cell.firstElementChild
    picture, title, verdict = button.children
    button.value, picture.innerHTML = number, miniatures.opening(diagram.game)
    title.textContent, verdict.textContent = diagram.title, diagram.verdict
    if diagram.assessment:
        verdict.dataset.assessment = diagram.assessment.value
    return cell


def _next_move_row(row: AtlasMove | tuple[Rules, NextMove]) -> Js:
    if not isinstance(row, AtlasMove):
        return _games_row(*row)
    shares = row.black_chance / 100, 0, 1 - row.black_chance / 100
    return _move_row(row.point, row.note, shares, odds(row.black_chance))


def _games_row(rules: Rules, found: NextMove) -> Js:
    total = found.results.total()
    counts = [found.results[winner] for winner in (Winner.BLACK, Winner.NEITHER, Winner.WHITE)]
    shares = [count / total for count in counts]
    return _move_row(found.move, words.number(total), shares, words.results(rules, *counts))


def _move_row(move: Move, note: str, shares: Sequence[float], in_words: str) -> Js:
    """`shares` are those of Black, of the draws and of White."""
    row = from_template("next-move-row")
    button = row.firstElementChild
    name, beside, bar, spoken = button.children
    button.value = name.textContent = str(move)
    beside.textContent = note
    button.title = spoken.textContent = in_words
    for part, share in zip(bar.children, shares, strict=True):
        part.style.width = f"{share:.1%}"
        part.textContent = percent(share) if share >= _NARROWEST_LABELLED else ""
    return row


def _game_row(slot: int, title: str, detail: str) -> Js:
    row = from_template("found-game-row")
    row.dataset.number = slot
    row.querySelector("b").textContent, row.querySelector("small").textContent = title, detail
    return row
