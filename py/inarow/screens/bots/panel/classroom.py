"""Draws a class: its assignment, its two tables, and a game for the whole room."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from html import escape

from pyodide.ffi import JsException

from inarow.app.controller import App
from inarow.app.documents.classroom import Classroom
from inarow.app.routing.routes import Place
from inarow.app.state import AnyState
from inarow.bots.handing_in import MAX_FILE_BYTES, HandIn, read_file
from inarow.game import Colour
from inarow.game.standings import PairedGame
from inarow.records.formats.diagram import diagram
from inarow.records.names import tidy_name
from inarow.screens.bots import words as bot_words
from inarow.screens.bots.classes import actions, view, words
from inarow.screens.bots.classes.state import (
    GAMES_A_PAIR,
    ClassState,
    ClassVisit,
    change,
    open_class,
    set_steps,
    steps_on,
    with_results,
)
from inarow.screens.bots.state import TIME_LIMITS
from inarow.screens.bots.view import boards
from inarow.web import downloads
from inarow.web.dom import Js, Modal, create, listen, node, spawn
from inarow.web.panel import BasePanel
from inarow.words import play
from inarow.words.rules import colour_name, game_name
from js import document

_STEP_KEYS = {"ArrowLeft": -1, "PageUp": -1, "ArrowRight": 1, "PageDown": 1}
_NAMED_BUTTONS = {"code": actions.show_code, "remove": actions.remove}


class ClassPanel(BasePanel):
    def __init__(self, app: App) -> None:
        super().__init__(app, Place.BOTS)
        self._full_screen = Modal("class-screen", on_close=self._on_screen_closed)
        choices: dict[str, Callable[[ClassState, str], AnyState]] = {
            "class-list": lambda state, key: actions.resume(state, key) or state,
            "class-board": _choose_board,
            "class-steps": lambda state, number: actions.toggle_step(state, int(number)),
            "class-games": lambda state, number: change(state, games_a_pair=int(number)),
            "class-seconds": lambda state, number: change(state, seconds=int(number)),
        }
        for name, action in choices.items():
            self._on_value(name, "change", action)
        self._on_value("class-title", "input", actions.rename)
        node("class-hide").on(
            "change", lambda event: self.do(actions.assign, hides_solutions=event.target.checked)
        )
        node("class-choose").on("click", lambda _: node("class-files").element.click())
        node("class-files").on("change", lambda event: self._take_files(event.target.files))
        node("class-links").on("change", self._on_typed)
        listen(document, "drop", self._on_transfer, capture=True)
        listen(document, "paste", self._on_transfer, capture=True)
        node("class-grid").on_button(partial(self._on_table, actions.show_grade))
        node("class-table").on_button(partial(self._on_table, actions.show_game))
        node("class-csv").on("click", lambda _: _download(with_results(app.state)))
        node("class-screen").on_button(lambda each: self.do(actions.step, int(each.value or 0)))
        node("class-screen").on("keydown", self._on_key)

    def is_shown(self, state: AnyState) -> bool:
        return isinstance(state.own, ClassVisit)

    def draw(self, state: ClassState) -> None:
        own, classroom = state.own, with_results(state)
        node("class-list").options(view.class_choices(state), classroom.id)
        node("class-list").enabled(not own.job)
        node("class-setting").visible(not own.job)
        if node("class-assignment").changed("#class", (classroom.id, bool(classroom.students))):
            node("class-assignment").element.open = not classroom.students
        _draw_assignment(state)
        node("class-warning").visible(bool(classroom.students) and not own.allowed)
        node("class-csv").visible(bool(classroom.grades or classroom.games) and not own.job)
        done, total = own.job.progress if own.job else (0, 1)
        node("class-progress").visible(bool(own.job))
        node("class-progress").attribute("value", str(done / total))
        _draw_tables(classroom, is_busy=bool(own.job))
        _mark_shown("class-grid", classroom.grades, own.shown)
        _mark_shown("class-table", classroom.games, own.shown)
        self._draw_screen(state)
        if node("report").changed("#shown", own.shown) and own.shown:
            node("report").element.scrollIntoView(block="nearest")  # On a phone it is far below.

    def close(self) -> None:
        self._full_screen.follow(False)

    def _draw_screen(self, state: ClassState) -> None:
        shown = state.own.shown
        if self._full_screen.follow(state.own.full_screen) and document.fullscreenEnabled:
            spawn(_fill_screen())
        if not (state.own.full_screen and isinstance(shown, PairedGame)):
            return
        game = shown.game.rewind(state.own.moves)
        node("class-picture").markup(diagram(game))
        for colour in Colour:
            node(f"class-{colour}").text(
                f"{colour_name(game.rules, colour)}: {shown.player(colour)}"
            )
        node("class-score").text(view.score_line(shown) if game is shown.game else "")

    def _on_value(
        self, name: str, event: str, action: Callable[[ClassState, str], AnyState]
    ) -> None:
        node(name).on(event, lambda heard: self.do(action, heard.target.value))

    def _on_table(self, show: Callable[[ClassState, int], ClassState], button: Js) -> None:
        if button.name:
            self.do(_NAMED_BUTTONS[button.name], button.value)
        else:
            self.do(show, int(button.value))

    def _on_key(self, event: Js) -> None:
        if event.key in _STEP_KEYS:
            event.stopPropagation()
            self.do(actions.step, _STEP_KEYS[event.key])

    def _on_screen_closed(self) -> None:
        if document.fullscreenElement:
            document.exitFullscreen()
        self.do(change, full_screen=False)

    def _on_typed(self, event: Js) -> None:
        text, event.target.value = event.target.value, ""
        if text.strip():
            self.do(actions.collect_links, text)

    def _on_transfer(self, event: Js) -> None:
        """Whatever is dropped or pasted in a class is handed in, instead of going to Import."""
        data = event.dataTransfer if event.type == "drop" else event.clipboardData
        is_for_field = event.target.closest("input, dialog") and not data.files.length
        if not self.is_shown(self.app.state) or is_for_field:
            return
        event.preventDefault()
        event.stopPropagation()
        # A spreadsheet's cells come as text, and as a picture of them too.
        if (text := data.getData("text")) and (event.type == "paste" or not data.files.length):
            self.do(actions.collect_links, text)
        else:
            self._take_files(data.files)

    def _take_files(self, files: Js) -> None:
        spawn(self._read_files([files.item(index) for index in range(files.length)]))

    async def _read_files(self, files: Sequence[Js]) -> None:
        found = []
        for file in files:
            try:
                data = await file.slice(0, MAX_FILE_BYTES + 1).arrayBuffer()
            except JsException:  # It is a folder, or has been moved.
                found.append(HandIn(tidy_name(file.name), None))
            else:
                found += read_file(file.name, data.to_bytes())
        node("class-files").element.value = ""
        self.do(actions.collect, found)


async def _fill_screen() -> None:
    """A browser may refuse, and the dialog then fills the window."""
    with suppress(JsException):
        await node("class-stage").element.requestFullscreen()


def _choose_board(state: ClassState, number: str) -> ClassState:
    return actions.choose_rules(state, boards(open_class(state).assignment.rules)[int(number)])


def _draw_assignment(state: ClassState) -> None:
    own, assignment = state.own, open_class(state).assignment
    node("class-title").typed(assignment.title)
    rules = boards(assignment.rules)
    choices = [(str(number), game_name(each)) for number, each in enumerate(rules)]
    node("class-board").options(choices, str(rules.index(assignment.rules)))
    steps = [(step.number, bot_words.title(step)) for step in steps_on(assignment.rules)]
    node("class-steps").rows(steps, _step_row, fallback=node("class-board"))
    for box in node("class-steps").element.querySelectorAll("input"):
        box.checked = int(box.value) in assignment.steps
    node("class-hide").field("checked", assignment.hides_solutions)
    node("class-games").options([(str(n), str(n)) for n in GAMES_A_PAIR], str(own.games_a_pair))
    node("class-seconds").options(
        [(str(n), play.seconds(n)) for n in TIME_LIMITS], str(own.seconds)
    )


def _step_row(step: tuple[int, str]) -> Js:
    number, title = step
    row = create("label")
    row.append(create("input", type="checkbox", value=str(number)), title)
    return row


def _draw_tables(classroom: Classroom, *, is_busy: bool) -> None:
    name, steps = words.name_heading(), [str(step.number) for step in set_steps(classroom)]
    shown = name, steps, classroom.students, classroom.grades, is_busy
    if node("class-grid").changed("#shown", shown):
        _fill("class-grid", [name, *steps], view.grid(classroom), is_busy=is_busy)
    if node("class-table").changed("#shown", (name, classroom.games, is_busy)):
        rows = view.table(classroom, crossed=not is_busy)
        opponents = [] if is_busy else [row.name for row in rows]
        _fill("class-table", [name, "#", words.points_heading(), *opponents], rows, is_busy=is_busy)


def _mark_shown(table: str, results: Sequence[object], shown: object) -> None:
    """Mark the buttons of the grade or the game that is on the board."""
    element = node(table).element
    for button in element.querySelectorAll("[aria-current]"):
        button.removeAttribute("aria-current")
    for number, result in enumerate(results):
        if result is shown:
            for button in element.querySelectorAll(f'[data-sign][value="{number}"]'):
                button.setAttribute("aria-current", "true")


def _fill(table: str, headings: Sequence[str], rows: Sequence[view.Row], *, is_busy: bool) -> None:
    """A crosstable has over a thousand buttons, so it is written as markup. All text is escaped."""
    head = "".join(f'<th scope="col"><span>{escape(text)}</span></th>' for text in headings)
    body = "".join(_row(row, is_busy=is_busy, removable=table == "class-grid") for row in rows)
    node(table).markup(f"<thead><tr>{head}</tr></thead><tbody>{body}</tbody>")
    node(f"{table}-box").visible(bool(rows))


def _row(row: view.Row, *, is_busy: bool, removable: bool) -> str:
    name = heading = escape(row.name)
    cells = [*map(escape, row.facts), *("".join(map(_button, cell)) for cell in row.cells)]
    if not is_busy:
        title = escape(words.code_of(row.name))
        heading = f'<button name="code" value="{name}" title="{title}">{name}</button>'
    if removable and not is_busy:
        label = escape(words.remove(row.name))
        text = escape(words.delete())
        cells.append(f'<button name="remove" value="{name}" aria-label="{label}">{text}</button>')
    return f'<tr><th scope="row">{heading}</th><td>{"</td><td>".join(cells)}</td></tr>'


def _button(entry: view.Entry) -> str:
    number, sign, label = entry.number, entry.sign, escape(entry.label)
    return f'<button value="{number}" data-sign="{sign}" aria-label="{label}">{sign}</button>'


def _download(classroom: Classroom) -> None:
    downloads.download(downloads.blob_of(view.as_csv(classroom), "text/csv"), "results.csv")
