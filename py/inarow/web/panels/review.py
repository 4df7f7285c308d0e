"""What only Review has: the chart of chances, and the list of key moments."""

from inarow.app.controller import App
from inarow.app.screens.review import actions, view
from inarow.app.screens.review import state as review
from inarow.app.screens.review.state import NAME, ReviewState
from inarow.game import Game
from inarow.messages.findings import Moment
from inarow.web import drawings
from inarow.web.dom import Js, create, from_template, node
from inarow.web.panels import BasePanel
from inarow.words import review as words


class Panel(BasePanel):
    def __init__(self, app: App) -> None:
        super().__init__(app, NAME)
        # A slider lies over the chart, which gives it clicks, drags and keys.
        node("chart-slider").on("input", self._on_slide)
        node("chances").on("toggle", lambda _: app.wake())
        node("moments").on("click", self._on_moment)

    def draw(self, state: ReviewState) -> None:
        game, found, chosen = state.own.game, review.found(state), review.moment(state)
        moments = found.moments if found else ()
        chances = found.chances if found else (None,) * (len(game.moves) + 1)
        current = chosen.index + 1 if chosen else review.position(state)
        node("chart").visible(not (review.demo(state) or state.own.trying))
        node("chart-drawing").markup(
            drawings.chart(chances, [m.index + 1 for m in moments], current)
        )
        node("chart-slider").attribute("max", str(len(game.moves)))
        node("chart-slider").element.value = current
        node("chart-slider").attribute("aria-valuetext", view.chart_text(state, current))

        self._draw_chances(state)

        node("review-summary").text(view.summary(state))
        listed = node("moments")
        if listed.changed("#moments", (game, moments)):
            listed.element.replaceChildren(*(_row(game, moment) for moment in moments))
        for button, moment in zip(listed.element.children, moments, strict=True):
            button.setAttribute("aria-pressed", str(moment == chosen).lower())

    def _draw_chances(self, state: ReviewState) -> None:
        """Write the chart as a list, but only while that is open."""
        found = review.found(state)
        if node("chances").element.open and node("chance-list").changed("#found", found):
            texts = (view.chart_text(state, n + 1) for n in range(len(state.own.game.moves)))
            node("chance-list").element.replaceChildren(*(create("li", text) for text in texts))

    def _on_slide(self, event: Js) -> None:
        self.do(actions.go_to_move, int(event.target.value))

    def _on_moment(self, event: Js) -> None:
        if button := event.target.closest("button"):
            self.do(actions.go_to_move, int(button.value))
            node("board").element.scrollIntoView(block="nearest")


def _row(game: Game, moment: Moment) -> Js:
    row = from_template("moment-row")
    row.value = moment.index + 1
    row.dataset.colour = game.colour_of(moment.index).value
    row.lastElementChild.textContent = words.headline(game, moment)
    return row
