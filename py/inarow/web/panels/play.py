"""What only Play has: the game switch, the opponent, and the players' cards."""

from functools import partial

from inarow.app import navigation
from inarow.app.controller import App
from inarow.app.documents.game import Kind
from inarow.app.documents.seat import Seat
from inarow.app.screens.play import actions, presets, terms, view
from inarow.app.screens.play.state import NAME, PlayState, hint_step
from inarow.game.openings import DECLARABLE
from inarow.messages.opponent import Opponent
from inarow.web.dom import Js, node
from inarow.web.panels import BasePanel
from inarow.words import coaching
from inarow.words import play as words
from inarow.words import rules as rule_words
from js import document

_BOTS = "bots"


class Panel(BasePanel):
    def __init__(self, app: App) -> None:
        super().__init__(app, NAME)
        for seat in Seat:
            node(f"name-{seat}").on("input", partial(self._on_rename, seat))
            node(f"name-{seat}").on("keydown", _on_name_key)
            node(f"name-{seat}").on("blur", partial(self._on_name_done, seat))
        for count in DECLARABLE:
            node(f"pick-declare-{count}").text(str(count))
        node("switch").on("change", self._on_switch)
        node("opponent").on("change", self._on_opponent)
        node("move-now").on("click", lambda _: app.computer.hurry())

    def draw(self, state: PlayState) -> None:
        game = state.in_hand
        for seat in Seat:
            self._draw_player(state, seat)
        facts = game.pairing, state.library.summaries, state.profile.baselines
        if node("draws").changed("#facts", facts):
            score = view.score(state)
            node("wins-0").text(words.wins(score.home))
            node("wins-1").text(words.wins(score.away))
            node("draws").text(words.draws(score.draws))
        node("practice").visible(game.kind is Kind.PRACTICE)
        if node("hint").changed("#step", step := hint_step(state)):
            node("hint").text(coaching.hint_label(step))
        if node("opponent").changed("#pairing", game.pairing):
            self._draw_choices(state)

    def _draw_player(self, state: PlayState, seat: Seat) -> None:
        game, card, name = state.in_hand, node(f"player-{seat}"), node(f"name-{seat}")
        card.attribute("data-active", view.is_active(game, seat))
        node(f"clock-{seat}").text(view.clock(state, seat))
        other_game = card.changed("#game", game.id)
        if not card.changed("#player", (game.id, game.pairing, game.names, game.colour_of(seat))):
            return
        player = view.player(game, seat)
        card.attribute("data-colour", player.colour)
        name.attribute("placeholder", player.default_name)
        name.attribute("aria-label", words.name_label(game.game.rules, player.colour))
        name.attribute("readonly", player.is_computer)
        name.attribute("tabindex", "-1" if player.is_computer else None)
        if other_game or name.element != document.activeElement:
            name.element.value = player.name

    def _draw_choices(self, state: PlayState) -> None:
        rules, opponent = pairing = state.in_hand.pairing
        node("switch-stones" if rules.is_gomoku else "switch-marks").element.checked = True
        choices = [(o.value, words.opponent_choice(o, rules)) for o in presets.opponents(pairing)]
        node("opponent").options([*choices, (_BOTS, words.your_own_bot())], opponent.value)
        node("rule-text").text(rule_words.explanation(rules))

    def _on_switch(self, event: Js) -> None:
        self.do(terms.switch_game, gomoku=event.target.value == "stones")

    def _on_opponent(self, event: Js) -> None:
        if event.target.value == _BOTS:
            event.target.value = self.app.state.in_hand.opponent.value
            self.do(navigation.choose_tab, _BOTS)
        else:
            self.do(terms.choose_opponent, Opponent(event.target.value))

    def _on_rename(self, seat: Seat, event: Js) -> None:
        self.do(actions.rename, seat, event.target.value)

    def _on_name_done(self, seat: Seat, event: Js) -> None:
        async def show_name_as_kept() -> None:
            event.target.value = view.player(self.app.state.in_hand, seat).name

        self.app.run(show_name_as_kept)


def _on_name_key(event: Js) -> None:
    if event.key == "Enter" and not event.isComposing:
        event.preventDefault()
        node("board").element.focus()
