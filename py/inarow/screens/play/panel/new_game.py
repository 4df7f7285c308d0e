"""The New game sheet. On a screen that has a board of its own, it chooses only the rules."""

from typing import Any, Final

from inarow.app.controller import App
from inarow.app.documents.seat import Seat
from inarow.app.games import ladder, open_games
from inarow.app.routing import navigation, table
from inarow.app.state import AnyState, State
from inarow.game import Rule, Rules, RulesError
from inarow.game.named_openings import NAMED_OPENINGS
from inarow.game.openings import Opening
from inarow.game.rules import IN_A_ROW, SIDES
from inarow.messages.opponent import Opponent
from inarow.screens.play import draft, match_words, words
from inarow.screens.play.blunders import COACHED
from inarow.screens.play.draft import GameDraft
from inarow.screens.play.panel import clock_list
from inarow.screens.play.panel.opponents import picker
from inarow.screens.play.presets import CLUB_RULES
from inarow.web.dialogs.sheet import BaseSheet
from inarow.web.dom import Js, create, from_template, node
from inarow.web.faces import show_face
from inarow.web.miniatures import won_board
from inarow.words import openings as opening_words
from inarow.words import play, problems
from inarow.words import rules as rule_words

_PRESETS: Final = (*ladder.STAGES, *CLUB_RULES)
_FIRST_TO: Final = (0, 3, 5)
_CUSTOM: Final = ("custom-width", "custom-height", "custom-in-a-row", "custom-rule")


class Sheet(BaseSheet):
    def __init__(self, app: App) -> None:
        super().__init__(app, "new-game-sheet")
        self._draft = GameDraft.like(app.state.current_game)
        node("presets").on_button(self._on_preset)
        node("custom-board").on("change", self._on_custom)
        node("new-opponent").on("click", self._on_opponent)
        node("opener").on("change", lambda e: self._change(opener=Seat(e.target.selectedIndex)))
        node("first-to").on("change", lambda e: self._change(first_to=int(e.target.value)))
        node("opening").on("change", lambda e: self._change(opening=Opening(e.target.value)))
        node("start-from").on(
            "change", lambda e: self._change(named=(None, *NAMED_OPENINGS)[e.target.selectedIndex])
        )
        node("new-clocks").on("change", lambda e: self._change(allowance=clock_list.chosen(e)))
        node("new-coach").on(
            "change", lambda event: app.do(State.with_settings, coach_asks=event.target.checked)
        )
        node("start-game").on("click", lambda _: app.do(_start, self._draft))

    def open(self) -> None:
        state = self.app.state
        self._draft = GameDraft.like(state.current_game)
        if only_rules := bool(table.current(state).choose_rules):
            self._draft = self._draft.changed(rules=navigation.scene(state).game.rules)
        node("new-game-title").text(words.new_game_title(only_rules=only_rules))
        node("new-terms").visible(not only_rules)
        node("opponent-choice").visible(not only_rules)
        has_terms = not only_rules and (
            self._draft.allowance or self._draft.opening != Opening.FREE
        )
        node("more-options").element.open = bool(has_terms) or self._draft.rules not in _PRESETS
        won = ladder.stages_won(state.library.summaries)
        stages = (_stage(rules, won=rules in won) for rules in ladder.STAGES)
        others = (create("button", rule_words.rule_name(rules.rule)) for rules in CLUB_RULES)
        node("presets").element.replaceChildren(*stages, *others)
        self._draw_rules()
        super().open()

    def fill(self, state: AnyState) -> None:
        chosen = self._draft
        name = play.opponent_name(chosen.opponent)
        node("new-opponent-name").text(name)
        show_face(node("new-opponent-face"), chosen.opponent)
        names = open_games.usual_names(state, chosen.opponent)
        if chosen.opponent.is_computer:
            names = Seat.AWAY.renamed(names, name)
        seats = [(str(s), names[s] or play.default_name(s, chosen.opponent)) for s in Seat]
        node("opener").options(seats, str(chosen.opener))
        is_live = chosen.opponent is Opponent.DISTANT and bool(state.relaying)
        is_between_people = is_live or chosen.opponent is Opponent.FRIEND
        node("series-choice").visible(is_between_people and not table.current(state).choose_rules)
        series = [(str(wins), match_words.first_to(wins)) for wins in _FIRST_TO]
        node("first-to").options(series, str(chosen.first_to))
        node("coach-choice").visible(chosen.opponent in COACHED)
        node("new-coach").field("checked", state.settings.coach_asks)
        clock_list.draw(node("new-clocks"), chosen.allowance)
        node("new-clocks").enabled(chosen.may_have_clocks)
        self._draw_openings()

    def _draw_rules(self) -> None:
        rules = self._draft.rules
        for button, preset in zip(node("presets").element.children, _PRESETS, strict=True):
            button.setAttribute("aria-pressed", str(preset == rules).lower())
        node("new-rule-text").text(rule_words.explanation(rules))
        sides = [(str(side), str(side)) for side in SIDES]
        lengths = [(str(count), str(count)) for count in IN_A_ROW]
        named = [(rule.value, rule_words.rule_name(rule)) for rule in Rule]
        values = map(str, (rules.width, rules.height, rules.in_a_row, rules.rule))
        for name, choices, value in zip(
            _CUSTOM, (sides, sides, lengths, named), values, strict=True
        ):
            node(name).options(choices, value)
            node(name).element.value = value  # It may hold a choice that was refused.
        _show_problem("")

    def _draw_openings(self) -> None:
        chosen = self._draft
        node("opening-choice").visible(len(chosen.openings) > 1)
        openings = [(each.value, opening_words.opening_name(each)) for each in chosen.openings]
        node("opening").options(openings, chosen.opening.value)
        node("opening-text").text(opening_words.explanation(chosen.opening))
        node("start-choice").visible(chosen.may_start_from_named)
        named = [(str(each), opening_words.title(each)) for each in NAMED_OPENINGS]
        starts = [("", words.empty_board()), *named]
        node("start-from").options(starts, str(chosen.named or ""))

    def _change(self, **changes: Any) -> None:
        self._draft = self._draft.changed(**changes)
        self.fill(self.app.state)

    def _choose_rules(self, rules: Rules) -> None:
        self._draft = self._draft.with_rules(rules)
        self._draw_rules()
        self.fill(self.app.state)

    def _on_preset(self, button: Js) -> None:
        self._choose_rules(_PRESETS[list(node("presets").element.children).index(button)])

    def _on_custom(self, _event: Js) -> None:
        width, height, in_a_row, rule = (node(name).element.value for name in _CUSTOM)
        try:
            self._choose_rules(Rules(int(width), int(height), int(in_a_row), Rule(rule)))
        except RulesError as error:
            _show_problem(problems.cause(error))

    def _on_opponent(self, _event: Js) -> None:
        summaries, pairing = self.app.state.library.summaries, self._draft.pairing
        picker().open(summaries, pairing, lambda opponent: self._change(opponent=opponent))


def _start(state: AnyState, chosen: GameDraft) -> AnyState:
    choose_rules = table.current(state).choose_rules
    return choose_rules(state, chosen.rules) if choose_rules else draft.start(state, chosen)


def _stage(rules: Rules, *, won: bool) -> Js:
    tile = from_template("stage-tile")
    tile.querySelector("i").innerHTML = won_board(rules)
    tile.querySelector("b").textContent = rule_words.board_size(rules)
    tile.querySelector("small").textContent = rule_words.goal(rules)
    tile.querySelector("em").hidden = not won
    return tile


def _show_problem(text: str) -> None:
    node("custom-problem").text(text)
    node("start-game").enabled(not text)
