"""The one box that takes a paste, a chosen file or a dropped one."""

from functools import partial
from typing import Final

from pyodide.ffi import JsException

from inarow.app.controller import App
from inarow.app.files import importing
from inarow.app.files.importing import Importing
from inarow.app.routing import navigation
from inarow.app.routing.routes import Place
from inarow.app.state import AnyState
from inarow.app.storage.backup import SIGN_WITHIN, is_backup
from inarow.game import Colour, Rule
from inarow.game.rules import SIDES
from inarow.messages.reading import Reading
from inarow.messages.record import Record, RecordError, RecordFault
from inarow.messages.requests import File
from inarow.records.encodings import ENCODINGS
from inarow.records.limits import MAX_BYTES
from inarow.records.links.link import write_size
from inarow.records.replay import main_game
from inarow.web import drawings
from inarow.web.browser import BrowserTimer
from inarow.web.dom import Js, Modal, create, node, spawn
from inarow.words import problems, records
from inarow.words.rules import game_name, rule_name

_TYPING_PAUSE: Final = 0.25


class ImportDialog:
    def __init__(self, app: App) -> None:
        self._app = app
        self._dialog = Modal(
            "importing", on_close=partial(app.do, navigation.close_dialog, Importing)
        )
        self._typing = BrowserTimer()
        node("import-text").on("input", lambda _: self._typing.set(_TYPING_PAUSE, self._take_text))
        node("import-file").on("change", lambda event: self.take_files(event.target.files))
        node("choose-file").on("click", lambda _: node("import-file").element.click())
        node("import-number").on("input", self._on_number)
        node("import-size").on("change", self._on_size)
        node("import-encoding").on(
            "change", lambda e: app.do(importing.choose_encoding, e.target.value)
        )
        node("import-rule").on(
            "change", lambda e: app.do(importing.choose_rule, Rule(e.target.value))
        )
        node("import-analyse").on("click", lambda _: app.do_and_write(importing.analyse))
        node("import-collection").on("click", lambda _: app.do_and_write(importing.keep_collection))
        node("import-merge").on("click", lambda _: app.do_and_write(importing.merge))
        node("import-review").on(
            "click", lambda _: app.do_and_write(partial(importing.keep, screen=Place.REVIEW))
        )
        node("import-keep").on("click", lambda _: app.do_and_write(importing.keep))

    def open(self, text: str = "") -> None:
        node("import-text").element.value = text
        self._take_text()

    def take_files(self, files: Js) -> None:
        if chosen := [files.item(index) for index in range(files.length)]:
            self.open()
            spawn(self._import(chosen))

    def draw(self, state: AnyState) -> None:
        dialog, reading = importing.current(state), importing.reading(state)
        if not node("importing").changed("#shown", (dialog, id(reading))):
            return
        record = importing.chosen(state)
        working = dialog and dialog.request and not (record or (reading and reading.error))
        node("import-progress").visible(bool(working))
        node("import-progress").attribute("value", str(reading.progress) if reading else None)
        node("import-found").visible(record is not None)
        problem = record.problem if record else reading and reading.error
        cause = problems.cause(problem) if problem else dialog.refusal if dialog else ""
        offer = records.rest_is_offered(record) if record and problem else ""
        node("import-problem").text(f"{cause} {offer}".strip())
        file = importing.file_in_view(state)
        node("import-text").attribute("rows", "1" if file and file.name else "3")
        self._draw_encoding(file, reading, importing.sample(state))
        if reading and record:
            self._draw_record(reading, record)
            node("import-merge").visible(importing.can_merge(state))
            games = importing.collection(state)
            node("import-collection").visible(games is not None)
            node("import-collection").text(records.keep_all(len(games or ())))
            node("import-analyse").attribute("data-main", games is None)
            notes = importing.notes(state, record)
            node("import-notes").rows(notes, partial(create, "li"), node("import-text"))
        if not dialog:
            self._typing.cancel()
        self._dialog.follow(dialog is not None)

    def _draw_encoding(self, file: File | None, reading: Reading | None, sample: str) -> None:
        """The choice stays in view while the file is read again, so that it keeps the focus."""
        if file and file.name and not (reading and (reading.records or reading.error)):
            return
        error = reading.error if reading else None
        may_be_text = error and (error.encoding or error.fault is RecordFault.UNKNOWN_FORMAT)
        matters = file and file.name and (sample or may_be_text or file.encoding)
        node("import-decoding").visible(bool(matters))
        node("import-sample").text(sample)
        choices = [("", records.detect_encoding()), *ENCODINGS.items()]
        node("import-encoding").options(choices, file.encoding if file else "")

    def _draw_record(self, reading: Reading, record: Record) -> None:
        stones, rules = main_game(record).stones, record.rules
        black, white = ([point for point in stones if stones[point] is c] for c in Colour)
        node("import-picture").markup(drawings.thumbnail(rules, black, white))
        node("import-title").text(" – ".join(filter(None, record.names)) or game_name(rules))
        node("import-summary").text(records.summary(reading.format, record))
        node("import-choice").visible(len(reading.records) > 1)
        node("import-number").attribute("max", str(len(reading.records)))
        node("import-count").text(records.of_games(len(reading.records)))
        sizes = dict.fromkeys([*map(str, SIDES), write_size(rules)])
        node("import-size").options([(size, size) for size in sizes], write_size(rules))
        node("import-rule").options(
            [(rule.value, rule_name(rule)) for rule in Rule], rules.rule.value
        )
        node("import-rule").enabled(rules.is_five_in_a_row)
        node("import-preview").visible(not record.is_unreadable)
        for button in ("import-analyse", "import-merge", "import-review", "import-keep"):
            node(button).enabled(not record.is_unreadable)

    def _take_text(self) -> None:
        node("import-file").element.value = ""
        node("import-number").element.value = 1
        importing.import_text(self._app, node("import-text").element.value.strip())

    async def _import(self, chosen: list[Js]) -> None:
        if refusal := await _refusal(chosen):
            self._app.do(importing.begin, refusal=refusal)
        else:
            files = [File(await _content(file), file.name) for file in chosen]
            importing.import_files(self._app, files)

    def _on_number(self, event: Js) -> None:
        if event.target.value.isdecimal():
            self._app.do(importing.choose_game, int(event.target.value[:9]) - 1)

    def _on_size(self, event: Js) -> None:
        width, _, height = event.target.value.partition("x")
        self._app.do(importing.choose_size, (int(width), int(height or width)))


async def _refusal(files: list[Js]) -> str:
    """Say why these cannot be read. A backup holds all that a player has, so it has no limit."""
    size = sum(file.size for file in files)
    if len(files) > 1:
        return records.too_big_together(MAX_BYTES // 10**6) if size > MAX_BYTES else ""
    if size and not (start := await _content(files[0].slice(0, SIGN_WITHIN))):
        return records.unreadable_file()
    if size > MAX_BYTES and not is_backup(start):
        return problems.cause(RecordError(RecordFault.TOO_BIG))
    return ""


async def _content(file: Js) -> bytes:
    """Return no bytes for a folder, or for a file that has gone."""
    try:
        return bytes((await file.arrayBuffer()).to_bytes())
    except JsException:
        return b""
