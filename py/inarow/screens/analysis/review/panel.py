"""What only Review has: the chart of chances, the advice, the key moments, and the marks' key."""

from collections.abc import Sequence
from functools import partial

from inarow.app.controller import App
from inarow.app.routing.routes import Place
from inarow.app.scene.marks import MarkKind
from inarow.game import TIC_TAC_TOE
from inarow.messages.review import Depth
from inarow.screens.analysis.review import actions, view, words
from inarow.screens.analysis.review import state as review
from inarow.screens.analysis.review.state import ReviewState
from inarow.screens.analysis.review.view import Card
from inarow.web import drawings
from inarow.web.dom import Js, create, from_template, node
from inarow.web.panel import BasePanel

_KEY = (MarkKind.MISTAKE, MarkKind.TARGET, MarkKind.REPLY)


class Panel(BasePanel):
    def __init__(self, app: App) -> None:
        super().__init__(app, Place.REVIEW)
        self._cards: dict[str, Sequence[Card]] = {}
        # A slider lies over the chart, which gives it clicks, drags and keys.
        node("chart-slider").on("input", self._on_slide)
        node("chances").on("toggle", lambda _: app.wake())
        node("depth").on("change", self._on_depth)
        for listed in ("advice", "moments"):
            node(listed).on_button(partial(self._on_card, listed))
        for kind in _KEY:
            node(f"key-{kind}").element.firstElementChild.innerHTML = drawings.symbol(kind)

    def draw(self, state: ReviewState) -> None:
        in_lesson = bool(review.demo(state) or state.own.attempt)
        is_tiny = state.own.game.rules == TIC_TAC_TOE
        node("chart").visible(not (in_lesson or is_tiny))
        node("chances").visible(not is_tiny)
        self._draw_chart(state)
        self._draw_chances(state)

        node("try-again").attribute("data-main", view.has_failed_try(state))
        scene = view.scene(state)
        kinds = {mark.kind for mark in scene.marks}
        for kind in _KEY:
            node(f"key-{kind}").visible(kind in kinds)
        node("review-summary").text(view.summary(state))
        # The advice names the move to find, so it is out of sight during a second try.
        node("review-notes").visible(not state.own.attempt)
        self._draw_cards("advice", list(view.leading_cards(state)), state, scene.remark)
        self._draw_cards("moments", list(view.moment_cards(state)), state, scene.remark)
        node("depth-row").visible(not is_tiny)
        depths = [(depth.value, words.depth_name(depth)) for depth in Depth]
        node("depth").options(depths, state.own.request.depth.value)

    def _draw_chart(self, state: ReviewState) -> None:
        game, found, choice = state.own.game, review.found(state), state.own.choice
        chances = found.chances if found else (None,) * (len(game.moves) + 1)
        current = choice.position if choice else len(game.moves)
        mistakes = [m.index + 1 for advice in review.advice(state).values() for m in advice.moments]
        node("chart-drawing").markup(drawings.chart(chances, mistakes, current))
        node("chart-slider").attribute("max", str(len(game.moves)))
        node("chart-slider").element.value = current
        node("chart-slider").attribute("aria-valuetext", view.chart_text(state, current))

    def _draw_chances(self, state: ReviewState) -> None:
        """Write the chart as a list, but only while that is open."""
        found = review.found(state)
        if node("chances").element.open and node("chance-list").changed("#found", found):
            texts = (view.chart_text(state, n + 1) for n in range(len(state.own.game.moves)))
            node("chance-list").element.replaceChildren(*(create("li", text) for text in texts))

    def _draw_cards(
        self, name: str, cards: Sequence[Card], state: ReviewState, remark: str
    ) -> None:
        listed = node(name).element
        if self._cards.get(name) != cards:
            self._cards[name] = cards
            listed.replaceChildren(*(_row(number, card) for number, card in enumerate(cards)))
        for row, card in zip(listed.children, cards, strict=True):
            row.lastElementChild.lastElementChild.textContent = card.text_beside(remark)
            if card.topic:
                row.setAttribute("aria-pressed", str(card.topic == review.topic(state)).lower())

    def _on_slide(self, event: Js) -> None:
        self.do(actions.go_to_move, int(event.target.value))

    def _on_depth(self, event: Js) -> None:
        self.do(actions.set_depth, Depth(event.target.value))

    def _on_card(self, listed: str, button: Js) -> None:
        if topic := self._cards[listed][int(button.value)].topic:
            self.do(actions.show_topic, topic)
            node("board").element.scrollIntoView(block="nearest")


def _row(number: int, card: Card) -> Js:
    row = from_template("review-card" if card.topic else "review-note")
    row.value = number
    row.dataset.colour = card.colour.value
    row.lastElementChild.firstElementChild.textContent = card.title
    return row
