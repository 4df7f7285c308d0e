"""What only Analyse has: the best lines, the move list, the editor and the list of studies."""

from collections.abc import Iterator, Sequence

from inarow.app.controller import App
from inarow.app.documents.copies import Origin, origin_of
from inarow.app.documents.days import local_day
from inarow.app.documents.study import Study, StudyEntry
from inarow.app.routing.routes import Place
from inarow.app.storage.kinds import STUDIES
from inarow.game import Colour
from inarow.game.annotations import AnnotationShape
from inarow.messages.results import Choice
from inarow.screens.analysis.analyse import actions, editor, notes, studies, view, words
from inarow.screens.analysis.analyse.move_list import ListedMove, move_list
from inarow.screens.analysis.analyse.panel.dialogs import StudyDialogs
from inarow.screens.analysis.analyse.state import (
    AnalyseState,
    Drill,
    Marking,
    PickingPoint,
    PositionDraft,
    choices_request,
    demo,
    study,
    tool,
)
from inarow.web import dates
from inarow.web.dom import Js, create, from_template, node
from inarow.web.panel import BasePanel
from inarow.words.backups import labelled, not_read
from inarow.words.rules import colour_name


class Panel(BasePanel):
    def __init__(self, app: App) -> None:
        super().__init__(app, Place.ANALYSE)
        self._moves: list[ListedMove] = []
        node("move-list").on_button(self._on_move)
        node("choices").on_button(lambda button: self.do(actions.play_choice, int(button.value)))
        node("editor").on("change", self._on_editor)
        node("marking").on("input", self._on_marking)
        self._dialogs = StudyDialogs(self)
        node("study-list").on_button(self._on_study)

    def draw(self, state: AnalyseState) -> None:
        shown, held = study(state), tool(state)
        node("numbers").attribute("aria-pressed", str(state.settings.numbers).lower())
        node("why-not").attribute("aria-pressed", str(isinstance(held, PickingPoint)).lower())
        node("editor").visible(isinstance(held, PositionDraft))
        node("marking").visible(isinstance(held, Marking))
        if isinstance(held, Marking):
            node(f"shape-{held.shape}").element.checked = True
        elif node("label-text").element.value:
            node("label-text").element.value = ""
        self._dialogs.draw(state)
        origin = origin_of(shown.id, state.library.index(STUDIES).by_id)
        node("study-title").text(labelled(view.describe(shown.entry)[0], origin))
        busy = isinstance(held, PositionDraft | Drill | Marking) or demo(state) is not None
        node("study").visible(not busy)
        if isinstance(held, PositionDraft):
            for name, chosen in (("brush", held.brush), ("turn", held.setup.turn)):
                for colour in Colour:
                    node(f"{name}-{colour}").element.checked = colour is chosen
                    node(f"{name}-{colour}-name").text(colour_name(shown.game.rules, colour))
        self._draw_choices(state, shown)
        self._draw_moves(shown)
        index = state.library.index(STUDIES)
        listed = [
            (entry, entry.id == shown.id, origin_of(entry.id, index.by_id))
            for entry in studies.listed(state)
        ]
        trouble = not_read({"studies": index.unreadable})
        node("studies").visible(bool(listed or trouble) and not busy)
        node("study-trouble").text(trouble)
        node("study-count").text(words.studies(len(listed)))
        node("study-list").rows(listed, lambda row: _study_row(*row), fallback=node("new-study"))

    def _draw_choices(self, state: AnalyseState, shown: Study) -> None:
        found = view.choices(state)
        node("choices-heading").text(
            words.search_heading(shown.game, found.depth, found.nodes) if found else ""
        )
        # While the analysis runs, the rows keep their room, so that nothing below them jumps.
        rows = choices_request(state).count if state.own.live else 0
        node("best-lines").visible(bool(found or rows))
        listed, lines = node("choices"), found.lines if found else ()
        if listed.changed("#rows", rows):
            listed.element.style.setProperty("--rows", rows)
        if listed.changed("#lines", lines):
            _fill_choices(listed.element, lines)

    def _draw_moves(self, shown: Study) -> None:
        listed = node("move-list").element
        if node("move-list").changed("#study", (shown.id, shown.game, shown.version)):
            if (moves := list(move_list(shown))) != self._moves:
                self._moves = moves
                listed.replaceChildren(*_move_rows(moves))
            if before := listed.querySelector("[aria-current]"):
                before.removeAttribute("aria-current")
            for index, entry in enumerate(self._moves):
                if entry.moves == shown.game.moves:
                    button = listed.querySelector(f'[value="{index}"]')
                    button.setAttribute("aria-current", "step")
                    listed.scrollTop = button.offsetTop - listed.clientHeight / 2

    def _on_move(self, button: Js) -> None:
        self.do(actions.go_to, self._moves[int(button.value)].moves)

    def _on_editor(self, event: Js) -> None:
        action = editor.choose_brush if event.target.name == "brush" else editor.choose_turn
        self.do(action, Colour(event.target.value))

    def _on_marking(self, event: Js) -> None:
        shape = (
            AnnotationShape(event.target.value)
            if event.target.name == "shape"
            else AnnotationShape.LABEL
        )
        self.do(notes.choose_mark, shape, node("label-text").element.value)

    def _on_study(self, button: Js) -> None:
        action = {
            "open": studies.open_listed,
            "merge": studies.merge_into,
            "delete": studies.delete,
        }
        self.do(action[button.value], button.closest("li").dataset.id)
        if button.value != "delete":
            node("board").element.scrollIntoView(block="nearest")


def _study_row(entry: StudyEntry, is_open: bool, origin: Origin | None) -> Js:
    row = from_template("study-row")
    row.dataset.id, day = entry.id, entry.date or local_day(entry.changed)
    title, detail = view.describe(entry)
    row.querySelector("b").textContent = labelled(title, origin)
    row.querySelector("small").textContent = f"{detail} · {dates.spell(day)}"
    row.firstElementChild.setAttribute("aria-pressed", str(is_open).lower())
    row.querySelector("[value=merge]").hidden = is_open
    return row


def _fill_choices(listed: Js, lines: Sequence[Choice]) -> None:
    """Rows are reused, so that a deeper search does not take the focus from one."""
    while listed.children.length > len(lines):
        listed.lastElementChild.remove()
    while listed.children.length < len(lines):
        listed.append(from_template("choice-row"))
    for rank, (row, choice) in enumerate(zip(listed.children, lines, strict=True)):
        row.value = rank
        row.firstElementChild.textContent = words.choice_label(choice)
        row.lastElementChild.textContent = " ".join(map(str, choice.moves))


def _move_rows(entries: Sequence[ListedMove]) -> Iterator[Js]:
    """Yield a row for each stretch of moves at one depth."""
    row, depth = None, -1
    for index, entry in enumerate(entries):
        if row is None or entry.opens or entry.depth != depth:
            row, depth = create("div"), entry.depth
            row.dataset.depth = min(depth, 4)
            yield row
        row.append(create("button", f"{len(entry.moves)}. {entry.moves[-1]}", value=index))
