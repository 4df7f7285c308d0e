"""The More dialog: other games, the terms of this one, settings and the score."""

from dataclasses import replace

from inarow.app.actions import endings, open_games, page, play
from inarow.app.controller import App
from inarow.app.model.clocks import ALLOWANCES, Allowance
from inarow.app.model.state import CONFIRM_TAPS, LINE_COUNTS, THINKING_TIMES, Settings, State
from inarow.app.presets import PRESETS
from inarow.app.views import screen
from inarow.game import Rule, Rules, RulesError
from inarow.game.contest import Opening
from inarow.game.rules import IN_A_ROW, SIDES
from inarow.records.link import Place
from inarow.web import language
from inarow.web.dom import Dialog, Js, create, node
from inarow.words import openings as opening_words
from inarow.words import play as words
from inarow.words import problems
from inarow.words import rules as rule_words
from inarow.words.catalogue import LANGUAGES

_NO_CLOCKS = Allowance(0, 0)
_SWITCHES = ("auto_next", "fouls_lose", "show_threats", "show_results", "sound", "shortcuts")


class MoreDialog:
    def __init__(self, app: App) -> None:
        self._app = app
        self._dialog = Dialog("more")
        node("presets").on("click", self._on_preset)
        node("custom-play").on("click", self._on_custom)
        node("settings").on("change", self._on_setting)
        node("reset-score").on("click", lambda _: app.do(play.reset_score))
        node("opening").on("change", lambda e: app.do(play.choose_opening, Opening(e.target.value)))
        node("language").on("change", self._on_language)
        node("clocks").on("change", self._on_clocks)

    def open(self) -> None:
        node("custom-problem").text("")
        self._dialog.is_open = True
        self.draw(self._app.state)
        self._dialog.open()

    def draw(self, state: State) -> None:
        if not self._dialog.is_open:
            return
        rules = screen.scene(state).game.rules
        if node("presets").changed("#rules", rules):
            self._draw_rules(rules)
        self._draw_settings(state.settings)
        node("score-text").text(words.score(*state.score))
        self._draw_table(state)

    def _draw_rules(self, rules: Rules) -> None:
        presets = node("presets").element
        if not presets.children.length:
            for index, preset in enumerate(PRESETS):
                presets.append(create("button", rule_words.game_name(preset), value=index))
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
        for switch in _SWITCHES:
            node(switch.replace("_", "-")).field("checked", getattr(settings, switch))
        node("confirm-taps").options(
            [(c, words.confirm_taps(c)) for c in CONFIRM_TAPS], settings.confirm_taps
        )
        node("language").options(list(LANGUAGES.items()), node("page").element.lang)
        node("line-count").options([(str(n), str(n)) for n in LINE_COUNTS], str(settings.lines))
        times = [(str(count), words.seconds(count)) for count in THINKING_TIMES]
        node("thinking-time").options(times, str(settings.thinking_time))

    def _draw_table(self, state: State) -> None:
        table = state.table
        node("this-game").visible(state.place is Place.PLAY)
        suitable = [opening for opening in Opening if opening.suits(table.game.rules)]
        node("opening-choice").visible(len(suitable) > 1)
        openings = [(opening.value, opening_words.opening_name(opening)) for opening in suitable]
        node("opening").options(openings, table.contest.opening.value)
        node("opening-text").text(opening_words.explanation(table.contest.opening))
        chosen = table.clocks.allowance if table.clocks else _NO_CLOCKS
        offered = dict.fromkeys((_NO_CLOCKS, *ALLOWANCES, chosen))
        clocks = [("{} {}".format(*each), words.allowance(*each)) for each in offered]
        node("clocks").options(clocks, "{} {}".format(*chosen))
        node("clocks").enabled(not table.by_link)
        node("resign").enabled(endings.may_end(table))
        node("offer-draw").enabled(endings.may_offer_draw(table))

    def _on_language(self, event: Js) -> None:
        settings = replace(self._app.state.settings, language=event.target.value)
        self._app.do(page.change_settings, settings)
        language.restart(settings.language, saved=self._app.is_saving)

    def _on_clocks(self, event: Js) -> None:
        allowance = Allowance(*map(int, event.target.value.split()))
        self._app.do(play.choose_clocks, allowance if allowance.base else None)

    def _on_preset(self, event: Js) -> None:
        if button := event.target.closest("button"):
            self._app.do(open_games.choose_rules, PRESETS[int(button.value)])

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
        self._app.do(open_games.choose_rules, rules)
        self._dialog.close()

    def _on_setting(self, _event: Js) -> None:
        settings = replace(
            self._app.state.settings,
            **{switch: node(switch.replace("_", "-")).element.checked for switch in _SWITCHES},
            confirm_taps=node("confirm-taps").element.value,
            lines=int(node("line-count").element.value),
            thinking_time=int(node("thinking-time").element.value),
        )
        self._app.do(page.change_settings, settings)
