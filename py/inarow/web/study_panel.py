"""What only Analyse has: the best lines, the move list, and the editor's choices."""

from collections.abc import Iterator, Sequence

from inarow.app.actions import editor, study
from inarow.app.controller import App
from inarow.app.model.state import State
from inarow.app.model.study import Study
from inarow.app.views import study as view
from inarow.game import Colour
from inarow.messages.findings import Choice
from inarow.web.dom import Js, create, from_template, node
from inarow.words import coaching as words
from inarow.words.rules import colour_name


class StudyPanel:
    def __init__(self, app: App) -> None:
        self._app = app
        self._entries: list[view.Entry] = []
        node("move-list").on("click", self._on_move)
        node("choices").on("click", self._on_choice)
        node("editor").on("change", self._on_editor)

    def draw(self, state: State) -> None:
        tree, tools = study.current(state), state.tools
        node("numbers").attribute("aria-pressed", str(state.settings.numbers).lower())
        node("why-not").attribute("aria-pressed", str(tools.asking_why).lower())
        node("editor").visible(tools.draft is not None)
        node("study").visible(not (tools.draft or state.demo))
        if tools.draft:
            for name, chosen in (("brush", tools.brush), ("turn", tools.draft.turn)):
                for colour in Colour:
                    node(f"{name}-{colour}").element.checked = colour is chosen
                    node(f"{name}-{colour}-name").text(colour_name(tree.game.rules, colour))
        self._draw_choices(state, tree)
        self._draw_moves(tree)

    def _draw_choices(self, state: State, tree: Study) -> None:
        found = view.choices(state)
        node("choices-heading").text(words.choices_heading(tree.game, found.depth) if found else "")
        # While the analysis runs, the rows keep their room, so that nothing below them jumps.
        rows = state.settings.lines if state.tools.live else 0
        node("best-lines").visible(bool(found or rows))
        listed, lines = node("choices"), found.lines if found else ()
        if listed.changed("#rows", rows):
            listed.element.style.setProperty("--rows", rows)
        if listed.changed("#lines", lines):
            _fill_choices(listed.element, lines)

    def _draw_moves(self, tree: Study) -> None:
        listed = node("move-list").element
        if node("move-list").changed("#study", tree):
            if (entries := list(view.move_list(tree))) != self._entries:
                self._entries = entries
                listed.replaceChildren(*_move_rows(entries))
            if before := listed.querySelector("[aria-current]"):
                before.removeAttribute("aria-current")
            for index, entry in enumerate(self._entries):
                if entry.moves == tree.game.moves:
                    button = listed.querySelector(f'[value="{index}"]')
                    button.setAttribute("aria-current", "step")
                    listed.scrollTop = button.offsetTop - listed.clientHeight / 2

    def _on_move(self, event: Js) -> None:
        if button := event.target.closest("button"):
            self._app.do(study.go_to, self._entries[int(button.value)].moves)

    def _on_choice(self, event: Js) -> None:
        if (button := event.target.closest("button")) and (found := view.choices(self._app.state)):
            played = study.current(self._app.state).game.moves
            self._app.do(study.go_to, (*played, found.lines[int(button.value)].moves[0]))

    def _on_editor(self, event: Js) -> None:
        action = editor.choose_brush if event.target.name == "brush" else editor.choose_turn
        self._app.do(action, Colour(event.target.value))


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


def _move_rows(entries: Sequence[view.Entry]) -> Iterator[Js]:
    """A row for each stretch of moves at one depth."""
    row, depth = None, -1
    for index, entry in enumerate(entries):
        if row is None or entry.opens or entry.depth != depth:
            row, depth = create("div"), entry.depth
            row.dataset.depth = min(depth, 4)
            yield row
        row.append(create("button", f"{len(entry.moves)}. {entry.moves[-1]}", value=index))
