"""The sheet for the current game: swapping sides, a draw, resigning, its clocks and its score."""

from inarow.app.controller import App
from inarow.app.state import AnyState
from inarow.screens.play import endings, terms, view, words
from inarow.screens.play.panel import clock_list
from inarow.web.dialogs.sheet import BaseSheet
from inarow.web.dom import node


class Sheet(BaseSheet):
    def __init__(self, app: App) -> None:
        super().__init__(app, "this-game")
        node("resign").on("click", lambda _: self.do(endings.resign))
        node("offer-draw").on("click", lambda _: self.do(endings.offer_draw))
        node("reset-score").on("click", lambda _: self.do(terms.reset_score))
        node("clocks").on("change", lambda e: self.do(terms.choose_clocks, clock_list.chosen(e)))

    def fill(self, state: AnyState) -> None:
        game = state.current_game
        node("resign").enabled(endings.may_end(game))
        node("offer-draw").enabled(endings.may_offer_draw(game))
        for label in ("who-offers", "who-resigns"):
            node(label).text(view.who_ends(game))
        clock_list.draw(node("clocks"), game.clocks.allowance if game.clocks else None)
        node("this-game-clocks").visible(not game.by_link)
        node("reset-score").visible(not game.counted_round)
        node("score-text").text(words.score(*view.score(state)))
