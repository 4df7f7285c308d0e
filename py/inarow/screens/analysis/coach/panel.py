"""The coach's cards, and the key to its marks."""

from inarow.app.routing import navigation
from inarow.app.scene.marks import MarkKind
from inarow.screens.analysis.coach import actions, view
from inarow.screens.analysis.coach.view import Card
from inarow.screens.analysis.departures import Departure
from inarow.screens.analysis.state import AnalyseState
from inarow.web import drawings
from inarow.web.dom import Js, from_template, node
from inarow.web.panel import BasePanel

_KEY = (MarkKind.MISTAKE, MarkKind.TARGET, MarkKind.REPLY)


class CoachPanel:
    def __init__(self, panel: BasePanel) -> None:
        self._panel = panel
        self._cards: list[Card] = []
        node("moments").on_button(self._on_card)
        for kind in _KEY:
            node(f"key-{kind}").element.firstElementChild.innerHTML = drawings.symbol(kind)

    def draw(self, state: AnalyseState) -> None:
        node("try-again").attribute("data-main", not view.has_good_try(state))
        kinds = {mark.kind for mark in navigation.scene(state).marks}
        for kind in _KEY:
            node(f"key-{kind}").visible(kind in kinds)
        node("review-summary").text(view.summary(state))
        self._cards = view.cards(state)
        node("moments").rows(list(enumerate(self._cards)), lambda row: _row(*row), node("board"))

    def _on_card(self, button: Js) -> None:
        if isinstance(topic := self._cards[int(button.value)].topic, Departure):
            self._panel.do(actions.show_departure, topic)
        else:
            self._panel.do(actions.show_topic, topic)
        node("board").element.scrollIntoView(block="nearest")


def _row(number: int, card: Card) -> Js:
    row = from_template("review-card" if card.topic else "review-note")
    row.firstElementChild.value, row.dataset.colour = number, card.colour.value
    row.querySelector("b").textContent = card.title
    row.querySelector("b + span").textContent = card.text
    return row
