"""The More dialog: other games, the terms of this one, settings and the score."""

from collections.abc import Callable
from functools import partial
from typing import Any

from inarow.app import navigation
from inarow.app.controller import App
from inarow.app.documents.clocks import ALLOWANCES, Allowance
from inarow.app.documents.profile import CHOICES, Settings
from inarow.app.screens import table
from inarow.app.screens.play import endings, terms, view
from inarow.app.screens.play.presets import PRESETS, openings_offered
from inarow.app.screens.play.state import NAME as PLAY
from inarow.app.state import AnyState, State
from inarow.game import Rule, Rules, RulesError
from inarow.game.named_openings import NAMED_OPENINGS, named_opening
from inarow.game.openings import Opening
from inarow.game.rules import IN_A_ROW, SIDES
from inarow.web.dom import Dialog, Js, Node, create, node
from inarow.web.panels import BasePanel
from inarow.words import openings as opening_words
from inarow.words import play as words
from inarow.words import problems
from inarow.words import rules as rule_words
from inarow.words.catalogue import LANGUAGES

_NO_CLOCKS = Allowance(0, 0)
_SWITCHES = ("auto_next", "fouls_lose", "show_threats", "show_results", "sound", "shortcuts")
"""The settings that have a check box. A setting's control has its name as its id, with hyphens."""
_LISTS: dict[str, Callable[[Any], str]] = {
    "confirm_taps": words.confirm_taps,
    "lines": str,
    "thinking_time": words.seconds,
}
"""The settings that have a list to pick from, and what words each of their choices."""


class MoreDialog(BasePanel):
    """What it offers for the game in hand is for the Play screen only."""

    def __init__(self, app: App) -> None:
        super().__init__(app, PLAY)
        self._dialog = Dialog("more")
        node("presets").on("click", self._on_preset)
        node("custom-play").on("click", self._on_custom)
        node("reset-score").on("click", lambda _: app.do(terms.reset_score))
        node("opening").on(
            "change", lambda e: self.do(terms.choose_opening, Opening(e.target.value))
        )
        node("start-from").on("change", self._on_start_from)
        node("clocks").on("change", self._on_clocks)
        node("resign").on("click", lambda _: self.do(endings.resign))
        node("offer-draw").on("click", lambda _: self.do(endings.offer_draw))
        for name in (*_SWITCHES, *_LISTS, "language"):
            _control(name).on("change", partial(self._on_setting, name))

    def open(self) -> None:
        node("custom-problem").text("")
        self._dialog.is_open = True
        self.draw(self.app.state)
        self._dialog.open()

    def draw(self, state: AnyState) -> None:
        if not self._dialog.is_open:
            return
        rules = navigation.scene(state).game.rules
        if node("presets").changed("#rules", rules):
            self._draw_rules(rules)
        self._draw_settings(state.settings)
        node("score-text").text(words.score(*view.score(state)))
        self._draw_terms(state)

    def _draw_rules(self, rules: Rules) -> None:
        presets = node("presets").element
        if node("presets").changed("#names", PRESETS):
            names = map(rule_words.game_name, PRESETS)
            presets.replaceChildren(*(create("button", n, value=i) for i, n in enumerate(names)))
        for button, preset in zip(presets.children, PRESETS, strict=True):
            button.setAttribute("aria-pressed", str(preset == rules).lower())
        node("more-rule-text").text(rule_words.explanation(rules))
        sides = [(str(side), str(side)) for side in SIDES]
        for field, choices, chosen in (
            ("width", sides, rules.width),
            ("height", sides, rules.height),
            ("in-a-row", [(str(count), str(count)) for count in IN_A_ROW], rules.in_a_row),
            ("rule", [(rule.value, rule_words.rule_name(rule)) for rule in Rule], rules.rule),
        ):
            node(f"custom-{field}").options(choices, str(chosen))

    def _draw_settings(self, settings: Settings) -> None:
        for name in _SWITCHES:
            _control(name).field("checked", getattr(settings, name))
        for name, label in _LISTS.items():
            choices = [(str(choice), label(choice)) for choice in CHOICES[name]]
            _control(name).options(choices, str(getattr(settings, name)))
        node("language").options(list(LANGUAGES.items()), node("page").element.lang)

    def _draw_terms(self, state: AnyState) -> None:
        game = state.in_hand
        node("this-game").visible(state.visit.screen == PLAY)
        suitable = openings_offered(game.contest)
        node("opening-choice").visible(len(suitable) > 1)
        openings = [(opening.value, opening_words.opening_name(opening)) for opening in suitable]
        node("opening").options(openings, game.contest.opening.value)
        node("opening-text").text(opening_words.explanation(game.contest.opening))
        node("start-choice").visible(terms.may_start_from_named(game))
        named = [(str(each), opening_words.title(each)) for each in NAMED_OPENINGS]
        begun = str(named_opening(game.game.rules, game.game.moves) or "")
        node("start-from").options([("", opening_words.empty_board()), *named], begun)
        chosen = game.clocks.allowance if game.clocks else _NO_CLOCKS
        offered = dict.fromkeys((_NO_CLOCKS, *ALLOWANCES, chosen))
        clocks = [("{} {}".format(*each), words.allowance(*each)) for each in offered]
        node("clocks").options(clocks, "{} {}".format(*chosen))
        node("clocks").enabled(not game.by_link)
        node("resign").enabled(endings.may_end(game))
        node("offer-draw").enabled(endings.may_offer_draw(game))

    def _on_start_from(self, event: Js) -> None:
        self.do(terms.start_from, (None, *NAMED_OPENINGS)[event.target.selectedIndex])

    def _on_clocks(self, event: Js) -> None:
        allowance = Allowance(*map(int, event.target.value.split()))
        self.do(terms.choose_clocks, allowance if allowance.base else None)

    def _on_preset(self, event: Js) -> None:
        if button := event.target.closest("button"):
            self.app.do(_choose_rules, PRESETS[int(button.value)])

    def _on_custom(self, _event: Js) -> None:
        width, height, in_a_row, rule = (
            node(f"custom-{field}").element.value
            for field in ("width", "height", "in-a-row", "rule")
        )
        try:
            rules = Rules(int(width), int(height), int(in_a_row), Rule(rule))
        except RulesError as error:
            node("custom-problem").text(problems.cause(error))
            return
        self.app.do(_choose_rules, rules)
        self._dialog.close()

    def _on_setting(self, name: str, event: Js) -> None:
        control = event.target
        value = control.checked if name in _SWITCHES else control.value
        self.app.do(State.with_settings, **{name: type(getattr(Settings(), name))(value)})


def _choose_rules(state: AnyState, rules: Rules) -> AnyState:
    return (table.current(state).choose_rules or terms.choose_rules)(state, rules)


def _control(setting: str) -> Node:
    return node(setting.replace("_", "-"))
