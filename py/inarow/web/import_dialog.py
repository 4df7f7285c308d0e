"""The one box that takes a paste, a chosen file or a dropped one."""

from functools import partial
from typing import Final

from pyodide.ffi import JsException

from inarow.app import library_commands
from inarow.app.actions import imports
from inarow.app.controller import App
from inarow.app.model.state import State
from inarow.game import Colour, Rule
from inarow.game.rules import SIDES
from inarow.messages.record import Fault, Reading, Record, RecordError
from inarow.records.limits import MAX_BYTES
from inarow.records.link import write_size
from inarow.records.replay import main_game
from inarow.web import drawings
from inarow.web.browser import BrowserTimer
from inarow.web.dom import Dialog, Js, node, spawn
from inarow.words import problems
from inarow.words import records as words
from inarow.words.rules import game_name, rule_name

_TYPING_PAUSE: Final = 0.25


class ImportDialog:
    def __init__(self, app: App) -> None:
        self._app = app
        self._dialog = Dialog("importing", on_close=partial(app.do, imports.close))
        self._typing = BrowserTimer()
        self._refusal = ""
        node("import-text").on("input", lambda _: self._typing.set(_TYPING_PAUSE, self._take_text))
        node("import-file").on("change", lambda event: self.take_files(event.target.files))
        node("choose-file").on("click", lambda _: node("import-file").element.click())
        node("import-number").on("input", self._on_number)
        node("import-size").on("change", self._on_size)
        node("import-rule").on(
            "change", lambda e: app.do(imports.choose_rule, Rule(e.target.value))
        )

    def open(self, text: str = "") -> None:
        node("import-text").element.value = text
        self._dialog.open()
        self._take_text()

    def take_files(self, files: Js) -> None:
        if files.length:
            file = files.item(0)
            self.open()
            spawn(self._take_file(file))

    def draw(self, state: State) -> None:
        reading = imports.reading(state)
        if not node("importing").changed("#shown", (state.importing, id(reading), self._refusal)):
            return
        record = imports.chosen(state)
        working = state.importing and not (record or (reading and reading.error))
        node("import-progress").visible(bool(working))
        node("import-progress").attribute("value", str(reading.progress) if reading else None)
        node("import-found").visible(record is not None)
        problem = record.problem if record else reading and reading.error
        cause = problems.cause(problem) if problem else self._refusal
        offer = words.rest_is_offered(record) if record and problem else ""
        node("import-problem").text(f"{cause} {offer}".strip())
        if state.importing and reading and record:
            self._draw_record(reading, record)
            chosen = state.importing.rule or state.importing.question.size
            node("import-assumed").text("" if chosen else words.assumed(record))

    def _draw_record(self, reading: Reading, record: Record) -> None:
        stones, rules = main_game(record).stones, record.rules
        black, white = ([point for point in stones if stones[point] is c] for c in Colour)
        node("import-picture").markup(drawings.thumbnail(rules, black, white))
        node("import-title").text(" – ".join(filter(None, record.names)) or game_name(rules))
        node("import-summary").text(words.summary(reading.format, record))
        node("import-choice").visible(len(reading.records) > 1)
        node("import-number").attribute("max", str(len(reading.records)))
        node("import-count").text(words.of_games(len(reading.records)))
        sizes = dict.fromkeys([*map(str, SIDES), write_size(rules)])
        node("import-size").options([(size, size) for size in sizes], write_size(rules))
        node("import-rule").options(
            [(rule.value, rule_name(rule)) for rule in Rule], rules.rule.value
        )
        node("import-rule").enabled(rules.is_gomoku)

    def _take_text(self) -> None:
        node("import-file").element.value = ""
        self._take(node("import-text").element.value.strip().encode(errors="replace"))

    async def _take_file(self, file: Js) -> None:
        if file.size > MAX_BYTES:
            self._take(b"", refusal=problems.cause(RecordError(Fault.TOO_BIG)))
            return
        try:
            data = (await file.arrayBuffer()).to_bytes()
        except JsException:  # A folder, or a file that has gone.
            self._take(b"", refusal=words.unreadable_file())
        else:
            self._take(data, file.name, "" if data else problems.cause(RecordError(Fault.EMPTY)))

    def _take(self, data: bytes, name: str = "", refusal: str = "") -> None:
        self._refusal = refusal
        node("import-number").element.value = 1
        if not data:
            self._app.do(imports.close)
        elif not library_commands.take_in(self._app, data, name):
            self._dialog.close()

    def _on_number(self, event: Js) -> None:
        if event.target.value.isdecimal():
            self._app.do(imports.choose_game, int(event.target.value[:9]) - 1)

    def _on_size(self, event: Js) -> None:
        width, _, height = event.target.value.partition("x")
        self._app.do(imports.choose_size, (int(width), int(height or width)))
