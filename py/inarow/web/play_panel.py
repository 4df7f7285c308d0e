"""What only Play has: the game switch, the opponent, and the players' cards."""

from functools import partial

from inarow.app import presets
from inarow.app.actions import open_games, play
from inarow.app.controller import App
from inarow.app.model.seat import Seat
from inarow.app.model.state import State
from inarow.app.views import play as view
from inarow.messages.opponent import Opponent
from inarow.web.board import Board
from inarow.web.dom import Js, node
from inarow.words import coaching
from inarow.words import play as words
from inarow.words import rules as rule_words
from js import document


class PlayPanel:
    def __init__(self, app: App, board: Board) -> None:
        self._app = app
        self._board = board
        for seat in Seat:
            node(f"name-{seat}").on("input", partial(self._on_rename, seat))
            node(f"name-{seat}").on("keydown", self._on_name_key)
            node(f"name-{seat}").on("blur", partial(self._on_name_done, seat))
        node("switch").on("change", self._on_switch)
        node("opponent").on("change", self._on_opponent)

    def draw(self, state: State) -> None:
        node("draws").text(words.draws(state.score.draws))
        for seat in Seat:
            self._draw_player(state, seat)
        self._draw_choices(state)
        node("swap-label").text(words.swap_label(finished=bool(state.table.outcome)))
        node("hint").text(coaching.hint_label(state.hint_step))

    def _draw_player(self, state: State, seat: Seat) -> None:
        player = view.player(state, seat)
        card, name = node(f"player-{seat}"), node(f"name-{seat}")
        card.attribute("data-colour", player.colour)
        card.attribute("data-active", player.to_move or player.has_won)
        name.attribute("placeholder", player.default_name)
        name.attribute("aria-label", words.name_label(state.table.game.rules, player.colour))
        name.attribute("readonly", player.is_computer)
        name.attribute("tabindex", "-1" if player.is_computer else None)
        if name.changed("#name", player.name) and name.element != document.activeElement:
            name.element.value = player.name
        node(f"clock-{seat}").text(player.clock)
        node(f"wins-{seat}").text(words.wins(player.wins))

    def _draw_choices(self, state: State) -> None:
        table, rules = state.table, state.table.game.rules
        node("switch-marks").field("checked", not rules.is_gomoku)
        node("switch-stones").field("checked", rules.is_gomoku)
        if node("opponent").changed("#pairing", table.pairing):
            choices = [(o.value, words.opponent_choice(o, rules)) for o in presets.opponents(table)]
            node("opponent").options(choices, table.opponent.value)
            node("rule-text").text(rule_words.explanation(rules))

    def _on_switch(self, event: Js) -> None:
        self._app.do(open_games.switch_game, gomoku=event.target.value == "stones")

    def _on_opponent(self, event: Js) -> None:
        self._app.do(play.choose_opponent, Opponent(event.target.value))

    def _on_rename(self, seat: Seat, event: Js) -> None:
        self._app.do(play.rename, seat, event.target.value)

    def _on_name_key(self, event: Js) -> None:
        if event.key == "Enter" and not event.isComposing:
            event.preventDefault()
            self._board.focus()

    def _on_name_done(self, seat: Seat, event: Js) -> None:
        event.target.value = view.player(self._app.state, seat).name
