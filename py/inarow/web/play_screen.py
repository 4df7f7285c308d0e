"""The Play screen: the board, the players, the status line and the main buttons."""

from collections.abc import Callable
from functools import partial

from inarow.app import actions, presets, shelf, view
from inarow.app.controller import App
from inarow.app.state import State
from inarow.app.table import Seat
from inarow.messages.opponent import Opponent
from inarow.web import board_markup
from inarow.web.board import Board
from inarow.web.dom import Js, listen, node
from inarow.words import play as words
from inarow.words import rules as rule_words
from js import document

_BUTTONS: dict[str, Callable[[State], State]] = {
    "undo": actions.undo,
    "redo": actions.redo,
    "swap": actions.swap_sides,
    "new-game": actions.new_game,
    "pass": actions.pass_turn,
}


class PlayScreen:
    def __init__(self, app: App) -> None:
        self._app = app
        self._board = Board(lambda point: app.do(actions.play, point))
        for button, action in _BUTTONS.items():
            node(button).on("click", partial(self._on_button, action))
        for seat in Seat:
            node(f"name-{seat}").on("input", partial(self._on_rename, seat))
            node(f"name-{seat}").on("keydown", self._on_name_key)
            node(f"name-{seat}").on("blur", partial(self._on_name_done, seat))
        node("move-now").on("click", lambda _: app.computer.hurry())
        node("switch").on("change", self._on_switch)
        node("opponent").on("change", self._on_opponent)
        listen(document, "keydown", self._on_shortcut)

    def draw(self, state: State) -> None:
        table, game = state.table, state.table.game
        won = game.outcome is not None and not game.outcome.foul
        drawing = board_markup.strokes(game.rules, view.lines(state), "win" if won else "foul")
        to_place = game.turn if table.human_to_move else None
        self._board.draw(game.rules, view.cells(table), drawing, to_place)

        node("status").text(view.status(state))
        node("status").attribute("data-thinking", table.computer_to_move)
        node("status").attribute("data-over", bool(game.outcome))
        node("remark").text(view.remark(state))
        node("draws").text(words.draws(state.score.draws))
        for seat in Seat:
            self._draw_player(state, seat)
        self._draw_choices(state)
        self._draw_buttons(state)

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
        node(f"wins-{seat}").text(words.wins(player.wins))

    def _draw_choices(self, state: State) -> None:
        table, rules = state.table, state.table.game.rules
        node("switch-marks").field("checked", not rules.is_gomoku)
        node("switch-stones").field("checked", rules.is_gomoku)
        if node("opponent").changed("#pairing", table.pairing):
            choices = [(o.value, words.opponent_choice(o, rules)) for o in presets.opponents(table)]
            node("opponent").options(choices, table.opponent.value)
            node("rule-name").text(rule_words.game_name(rules))
            node("rule-text").text(rule_words.explanation(rules))

    def _draw_buttons(self, state: State) -> None:
        table = state.table
        focused = document.activeElement
        node("undo").enabled(table.can_undo)
        node("redo").enabled(bool(table.undone))
        node("pass").visible(table.human_to_move and table.game.may_pass)
        node("move-now").visible(table.computer_to_move and table.opponent is Opponent.LEVEL_8)
        node("swap-label").text(words.swap_label(finished=bool(table.game.outcome)))
        node("new-game").attribute("data-main", bool(table.game.outcome))
        if focused and focused.matches(":disabled, [hidden]"):
            self._board.focus()

    def _on_button(self, action: Callable[[State], State], _event: Js) -> None:
        self._app.do(action)

    def _on_switch(self, event: Js) -> None:
        self._app.do(shelf.switch_game, gomoku=event.target.value == "stones")

    def _on_opponent(self, event: Js) -> None:
        self._app.do(actions.choose_opponent, Opponent(event.target.value))

    def _on_rename(self, seat: Seat, event: Js) -> None:
        self._app.do(actions.rename, seat, event.target.value)

    def _on_name_key(self, event: Js) -> None:
        if event.key == "Enter" and not event.isComposing:
            event.preventDefault()
            self._board.focus()

    def _on_name_done(self, seat: Seat, event: Js) -> None:
        event.target.value = view.player(self._app.state, seat).name

    def _on_shortcut(self, event: Js) -> None:
        if not (event.ctrlKey or event.metaKey) or event.target.closest("input[type=text], dialog"):
            return
        if (key := event.key.lower()) in ("z", "y"):
            event.preventDefault()
            self._app.do(actions.undo if key == "z" and not event.shiftKey else actions.redo)
