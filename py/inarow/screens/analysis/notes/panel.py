"""The boxes for the position's comments, the choice of a mark, and the list of studies."""

from inarow.app.documents.copies import Origin, origin_of
from inarow.app.documents.days import local_day
from inarow.app.documents.study import StudyEntry
from inarow.app.storage.kinds import STUDIES
from inarow.game import Game
from inarow.game.annotations import AnnotationShape
from inarow.screens.analysis import studies, view, words
from inarow.screens.analysis.notes import actions
from inarow.screens.analysis.state import AnalyseState, Marking, study, tool
from inarow.web import dates, drawings
from inarow.web.dom import Js, create, from_template, node
from inarow.web.panel import BasePanel
from inarow.words.backups import labelled, not_read


class NotesPanel:
    def __init__(self, panel: BasePanel) -> None:
        self._panel = panel
        self._typing, self._study_id, self._commented = object(), "", Game()
        node("comments").on("input", self._on_typing)
        node("comments").on("focusin", self._on_focus)
        node("marking").on("input", self._on_marking)
        node("study-list").on_button(self._on_study)

    def draw(self, state: AnalyseState) -> None:
        if isinstance(held := tool(state), Marking):
            node(f"shape-{held.shape}").element.checked = True
        elif node("label-text").element.value:
            node("label-text").element.value = ""
        self._draw_comments(state)
        index = state.library.index(STUDIES)
        listed = [
            (entry, entry.id == study(state).id, origin_of(entry.id, index.by_id))
            for entry in studies.listed(state)
        ]
        trouble = not_read({"studies": index.unreadable})
        node("studies").visible(bool(listed or trouble))
        node("study-trouble").text(trouble)
        node("study-count").text(words.studies(len(listed)))
        node("study-list").rows(listed, lambda row: _study_row(*row), fallback=node("open-notes"))

    def _draw_comments(self, state: AnalyseState) -> None:
        """Each comment has a box of its own. The boxes are left alone while one is typed in."""
        shown, boxes = study(state), node("comments")
        is_same = (shown.id, shown.game) == (self._study_id, self._commented)
        is_typing = is_same and boxes.element.matches(":focus-within")
        facts = None if is_typing else (shown.id, shown.game, shown.comments, words.comment())
        if boxes.changed("#comments", facts) and facts:
            self._study_id, self._commented = shown.id, shown.game
            boxes.element.replaceChildren(*map(_comment_box, shown.comments or [""]))

    def _on_focus(self, _event: Js) -> None:
        self._typing = object()

    def _on_typing(self, event: Js) -> None:
        box = event.target
        old, box.dataset.saved = box.dataset.saved, box.value.strip()
        self._panel.do(actions.write_comment, self._commented, old, box.dataset.saved, self._typing)

    def _on_marking(self, event: Js) -> None:
        is_shape = event.target.name == "shape"
        shape = AnnotationShape(event.target.value) if is_shape else AnnotationShape.LABEL
        self._panel.do(actions.choose_mark, shape, node("label-text").element.value)

    def _on_study(self, button: Js) -> None:
        action = {
            "open": studies.open_listed,
            "merge": studies.merge_into,
            "delete": studies.delete,
        }
        self._panel.do(action[button.value], button.closest("li").dataset.id)
        if button.value != "delete":
            node("board").element.scrollIntoView(block="nearest")


def _comment_box(text: str) -> Js:
    box = create("textarea", text, rows=2, placeholder=words.comment())
    box.setAttribute("aria-label", words.comment())
    box.dataset.saved = text
    return box


def _study_row(entry: StudyEntry, is_open: bool, origin: Origin | None) -> Js:
    row = from_template("study-row")
    row.dataset.id, day = entry.id, entry.date or local_day(entry.changed)
    title, detail = view.describe(entry)
    row.querySelector("i").innerHTML = drawings.thumbnail(entry.rules, *view.stones(entry))
    row.querySelector("b").textContent = labelled(title, origin)
    row.querySelector("small").textContent = f"{detail} · {dates.spell(day)}"
    row.firstElementChild.setAttribute("aria-pressed", str(is_open).lower())
    row.querySelector("[value=merge]").hidden = is_open
    return row
