"""What only Bots has: the editor, the path, the choices for a run, the console and the games."""

import re
from collections.abc import Callable
from functools import partial

from inarow.app.controller import App
from inarow.app.documents.bot import Bot
from inarow.app.routing import navigation
from inarow.app.routing.routes import Place
from inarow.app.state import AnyState
from inarow.bots.handing_in import signed
from inarow.bots.path import PathStep
from inarow.bots.source import MAX_BYTES
from inarow.screens.bots import documents, running, view, words
from inarow.screens.bots.panel.classroom import ClassPanel
from inarow.screens.bots.panel.editor import Editor
from inarow.screens.bots.state import (
    MATCH_LENGTHS,
    TIME_LIMITS,
    BotsState,
    change,
    open_bot,
    opponent,
    steps_for,
)
from inarow.web import downloads
from inarow.web.dom import Js, from_template, listen, node, spawn
from inarow.web.panel import BasePanel
from inarow.words import play
from inarow.words.backups import not_read
from inarow.words.rules import game_name
from js import document


class Panel(BasePanel):
    def __init__(self, app: App) -> None:
        super().__init__(app, Place.BOTS)
        self._editor = Editor(
            app,
            on_change=lambda bot, source: app.do(documents.edit, bot, source=source),
            on_run=partial(self.do, navigation.press, "bot-run"),
        )
        choices: dict[str, Callable[[BotsState, str], BotsState]] = {
            "bot-list": documents.choose_bot,
            "bot-step": lambda state, value: documents.choose_step(state, PathStep(value)),
            "bot-board": _choose_board,
            "bot-opponent": lambda state, value: change(state, opponent=value),
            "bot-games": lambda state, value: change(state, games=int(value)),
            "bot-seconds": lambda state, value: change(state, seconds=int(value)),
        }
        for name, action in choices.items():
            node(name).on("change", partial(self._on_choice, action))
        node("bot-name").on("input", self._on_rename)
        node("bot-download").on("click", lambda _: _download(open_bot(app.state)))
        node("bot-open").on("click", lambda _: node("bot-file").element.click())
        node("bot-file").on("change", lambda event: self._take_files(event.target.files))
        listen(node("bot-work").element, "drop", self._on_drop, capture=True)
        listen(document, "click", _close_menu)
        node("bot-results").on_button(lambda button: self.do(running.review, int(button.value)))
        node("bot-student").on("input", self._on_sign)
        node("bot-hand-in-file").on("click", lambda _: _download(open_bot(app.state)))
        self._classes = ClassPanel(app)

    def is_shown(self, state: AnyState) -> bool:
        return super().is_shown(state) and not self._classes.is_shown(state)

    def draw(self, state: AnyState) -> None:
        is_class = self._classes.is_shown(state)
        node("bot-work").attribute("data-class", is_class)
        if is_class:
            self._classes.draw(state)
        else:
            self._classes.close()
            self._draw_bot(state)

    def _draw_bot(self, state: BotsState) -> None:
        own, bot = state.own, open_bot(state)
        node("bot-editor").attribute("data-run", view.is_showing_run(state))
        self._editor.draw(bot, view.marked_line(state), read_only=bool(own.link))
        node("bot-list").options(view.bot_choices(state), bot.id)
        name = node("bot-name")
        if name.changed("#bot", bot.id) or name.element != document.activeElement:
            name.element.value = bot.name
        node("bot-naming").visible(not own.link)
        node("bot-solution").visible(view.shows_solution(state))
        node("bot-linked").visible(bool(own.link))
        node("bot-damaged").text(not_read({"bots": view.damaged(state)}))
        node("bot-limits").text(words.limits())
        _draw_assignment(bot)
        _draw_step(state)
        _draw_choices(state)
        _draw_run(state)

    def _on_choice(self, action: Callable[[BotsState, str], BotsState], event: Js) -> None:
        self.do(action, event.target.value)

    def _on_rename(self, event: Js) -> None:
        self.app.do(documents.rename, open_bot(self.app.state), event.target.value)

    def _on_sign(self, event: Js) -> None:
        self.app.do(documents.sign, open_bot(self.app.state), event.target.value)

    def _on_drop(self, event: Js) -> None:
        """A file becomes a bot of its own, instead of going into the editor or to Import."""
        if event.dataTransfer.files.length:
            event.preventDefault()
            event.stopPropagation()
            self._take_files(event.dataTransfer.files)

    def _take_files(self, files: Js) -> None:
        for file in [files.item(index) for index in range(files.length)]:
            spawn(self._take_file(file))

    async def _take_file(self, file: Js) -> None:
        data = await file.slice(0, MAX_BYTES + 1).arrayBuffer()
        node("bot-file").element.value = ""
        self.do(documents.open_file, file.name, data.to_bytes())


def _choose_board(state: BotsState, number: str) -> AnyState:
    return documents.choose_rules(state, view.boards(open_bot(state).rules)[int(number)])


def _draw_assignment(bot: Bot) -> None:
    node("bot-assignment").visible(bool(bot.assignment))
    node("bot-assignment-title").text(bot.assignment.title if bot.assignment else "")
    node("bot-student").typed(bot.student)
    node("bot-hand-in-file").visible(bool(bot.student))
    node("bot-board").enabled(not bot.assignment)
    node("bot-any-board").visible(not bot.assignment)
    node("bot-path").visible(bool(steps_for(bot)))


def _close_menu(click: Js) -> None:
    if click.target.closest("button") or not click.target.closest("#bot-menu"):
        node("bot-menu").element.open = False


def _draw_step(state: BotsState) -> None:
    step = state.own.step
    node("bot-step").options(view.step_choices(state), step.value)
    node("bot-goal").text(view.goal(state))
    node("bot-hint-text").text(words.hint(step))
    is_shown = view.shows_solution(state)
    if node("bot-solution-text").changed("#step", (step, state.visit.document, is_shown)):
        node("bot-solution-text").text(step.solution() if is_shown else "")
        node("bot-hint").element.open = node("bot-solution").element.open = False


def _draw_choices(state: BotsState) -> None:
    own, boards, against = state.own, view.boards(open_bot(state).rules), opponent(state)
    choices = [(str(number), game_name(rules)) for number, rules in enumerate(boards)]
    node("bot-board").options(choices, str(boards.index(open_bot(state).rules)))
    chosen = against.id if isinstance(against, Bot) else against.value
    node("bot-opponent").options(view.opponent_choices(state), chosen)
    node("bot-games").options([(str(n), str(n)) for n in MATCH_LENGTHS], str(own.games))
    node("bot-seconds").options([(str(n), play.seconds(n)) for n in TIME_LIMITS], str(own.seconds))


def _draw_run(state: BotsState) -> None:
    run, console, progress = state.own.run, node("bot-console"), view.progress(state)
    traceback, output = view.traceback(state), view.console(state)
    node("bot-traceback").text(traceback)
    node("bot-traceback").visible(bool(traceback))
    node("bot-output").visible(bool(output))
    if console.changed("#output", output):
        console.text(output)
        console.element.scrollTop = console.element.scrollHeight
    node("bot-progress").visible(progress is not None)
    node("bot-progress").attribute("value", str(progress or 0))
    node("bot-results").rows(view.game_rows(state), _game_row, fallback=node("bot-run"))
    stage = run and (run.id, bool(run.failure), run.is_under_way)
    if node("report").changed("#run", stage) and run:
        # On a phone the board is below the editor, and the report grows when a run ends.
        node("report").element.scrollIntoView(block="nearest")


def _game_row(game: tuple[int, str, str]) -> Js:
    row = from_template("bot-game")
    number, players, result = game
    row.querySelector("button").value = str(number)
    row.querySelector("span").textContent = players
    row.querySelector("b").textContent = result
    return row


def _download(bot: Bot) -> None:
    """The name is one that a shell takes without quotes, and that Python can import."""
    name = re.sub(r"\W+", "_", bot.student or bot.name).strip("_").lower() or "bot"
    source = signed(bot.source, bot.student) if bot.student else bot.source
    downloads.download(downloads.blob_of(source, "text/x-python"), f"{name}.py")
