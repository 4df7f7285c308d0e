"""The More dialog: other games, settings, the score and unfinished games."""

from dataclasses import replace

from inarow.app.actions import page, play, shelf
from inarow.app.controller import App
from inarow.app.model.state import LINE_COUNTS, THINKING_TIMES, Settings, State
from inarow.app.model.table import Table
from inarow.app.presets import PRESETS
from inarow.app.views import screen
from inarow.game import Rule, Rules, RulesError
from inarow.game.rules import IN_A_ROW, SIDES
from inarow.web.dom import Js, create, from_template, node
from inarow.words import play as words
from inarow.words import problems
from inarow.words import rules as rule_words

_SWITCHES = ("auto_next", "fouls_lose", "show_threats", "show_results")


class MoreDialog:
    def __init__(self, app: App) -> None:
        self._app = app
        self._dialog = node("more").element
        self._open = False
        node("open-more").on("click", self._on_open)
        node("open-rules").on("click", self._on_open)
        node("close-more").on("click", lambda _: self._dialog.close())
        node("more").on("click", self._on_backdrop)
        node("more").on("close", self._on_close)
        node("presets").on("click", self._on_preset)
        node("custom-play").on("click", self._on_custom)
        node("settings").on("change", self._on_setting)
        node("reset-score").on("click", lambda _: app.do(play.reset_score))
        node("unfinished").on("click", self._on_unfinished)

    def draw(self, state: State) -> None:
        if not self._open:
            return
        rules = screen.scene(state).game.rules
        if node("presets").changed("#rules", rules):
            self._draw_rules(rules)
        self._draw_settings(state.settings)
        node("score-text").text(words.score(*state.score))
        tables = shelf.unfinished(state)
        node("unfinished-section").visible(bool(tables))
        if node("unfinished").changed("#tables", tables):
            node("unfinished").element.replaceChildren(*map(_unfinished_row, tables))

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
        node("line-count").options([(str(n), str(n)) for n in LINE_COUNTS], str(settings.lines))
        times = [(str(count), words.seconds(count)) for count in THINKING_TIMES]
        node("thinking-time").options(times, str(settings.thinking_time))

    def _on_open(self, _event: Js) -> None:
        self._open = True
        node("custom-problem").text("")
        self.draw(self._app.state)
        self._dialog.showModal()

    def _on_close(self, _event: Js) -> None:
        self._open = self._dialog.open

    def _on_backdrop(self, event: Js) -> None:
        if event.target == self._dialog:
            self._dialog.close()

    def _on_preset(self, event: Js) -> None:
        if button := event.target.closest("button"):
            self._app.do(shelf.choose_rules, PRESETS[int(button.value)])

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
        self._app.do(shelf.choose_rules, rules)
        self._dialog.close()

    def _on_setting(self, _event: Js) -> None:
        settings = replace(
            self._app.state.settings,
            **{switch: node(switch.replace("_", "-")).element.checked for switch in _SWITCHES},
            lines=int(node("line-count").element.value),
            thinking_time=int(node("thinking-time").element.value),
        )
        self._app.do(page.change_settings, settings)

    def _on_unfinished(self, event: Js) -> None:
        if not (button := event.target.closest("button")):
            return
        table_id = int(button.closest("li").dataset.table)
        if button.value == "resume":
            self._app.do(shelf.resume, table_id)
            self._dialog.close()
        else:
            self._app.do(shelf.discard, table_id)
            node("close-more").element.focus()


def _unfinished_row(table: Table) -> Js:
    row = from_template("unfinished-row")
    row.dataset.table = table.id
    row.querySelector("[value=resume]").textContent = words.summary(table.game, table.opponent)
    return row
