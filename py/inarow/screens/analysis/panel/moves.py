"""The chart and the move list, which every panel shares."""

from collections.abc import Iterator, Sequence

from inarow.app.documents.seat import Seat
from inarow.game import TIC_TAC_TOE, Colour
from inarow.messages.review import Review
from inarow.screens.analysis import actions
from inarow.screens.analysis.coach import state as review
from inarow.screens.analysis.coach.view import chart_text
from inarow.screens.analysis.move_list import ListedMove, graded, move_list
from inarow.screens.analysis.state import AnalyseState, study
from inarow.web import drawings
from inarow.web.dom import Js, create, node
from inarow.web.panel import BasePanel
from inarow.words.play import default_name
from inarow.words.review import grade_mark, grade_name


class Moves:
    def __init__(self, panel: BasePanel) -> None:
        self._moves: list[ListedMove] = []
        node("move-list").on_button(
            lambda button: panel.do(actions.go_to, self._moves[int(button.value)].moves)
        )
        # A slider lies over the chart, which gives it clicks, drags and keys.
        node("chart-slider").on(
            "input", lambda event: panel.do(actions.go_to_move, int(event.target.value))
        )

    def draw(self, state: AnalyseState) -> None:
        found = review.found(state)
        has_chart = bool(found or review.is_wanted(state))
        node("chances").visible(has_chart)
        node("chart").visible(study(state).game.rules != TIC_TAC_TOE)
        if has_chart:
            _draw_chart(state, found)
        self._draw_list(state, found)

    def _draw_list(self, state: AnalyseState, found: Review | None) -> None:
        shown, grades, listed = (
            study(state),
            found.telling_grades if found else (),
            node("move-list").element,
        )
        facts = shown.id, shown.game, shown.version, grades, state.settings.language
        if not node("move-list").changed("#study", facts):
            return
        moves = list(graded(move_list(shown), state.own.reviewing.game.moves, grades))
        had_focus = listed.matches(":focus-within")
        if node("move-list").changed("#moves", (moves, state.settings.language)):
            self._moves = moves
            listed.replaceChildren(*_rows(moves))
        if moves:
            lines = [entry.moves for entry in moves]
            index = lines.index(shown.game.moves) if shown.game.moves in lines else None
            _mark_current(listed, index, focus=had_focus)


def _draw_chart(state: AnalyseState, found: Review | None) -> None:
    """In a variation, the chart shows the move at which that left the game."""
    game, current, voice = (
        state.own.reviewing.game,
        review.moves_in_common(state),
        review.voice(state),
    )
    chances = found.chances if found else (None,) * (len(game.moves) + 1)
    node("chart-drawing").markup(
        drawings.chart(chances, found.telling_grades if found else (), current)
    )
    node("chart-slider").attribute("max", str(len(game.moves)))
    node("chart-slider").element.value = current
    node("chart-slider").attribute("aria-valuetext", chart_text(state, current))
    you = default_name(Seat.HOME, state.own.reviewing.played.opponent)
    for colour in Colour:
        accuracy = found.accuracy(colour) if found else None
        node(f"name-{colour}").text(you if colour is voice.reader else voice.name(colour))
        node(f"accuracy-{colour}").text("–" if accuracy is None else f"{accuracy}%")


def _mark_current(listed: Js, index: int | None, *, focus: bool) -> None:
    """The list is one stop for the Tab key, and the arrows step through it."""
    if before := listed.querySelector('[tabindex="0"]'):
        before.removeAttribute("aria-current")
        before.tabIndex = -1
    button = listed.querySelector(f'[value="{index or 0}"]')
    button.tabIndex = 0
    if index is not None:
        button.setAttribute("aria-current", "step")
    if focus:
        button.focus(preventScroll=True)
    top, bottom = button.offsetTop, button.offsetTop + button.offsetHeight
    if not listed.scrollTop <= top < bottom <= listed.scrollTop + listed.clientHeight:
        listed.scrollTop = (top + bottom - listed.clientHeight) / 2


def _rows(entries: Sequence[ListedMove]) -> Iterator[Js]:
    """Yield a row for each stretch of moves at one depth."""
    row, depth = None, -1
    for index, entry in enumerate(entries):
        if row is None or entry.opens or entry.depth != depth:
            row, depth = create("div"), entry.depth
            row.dataset.depth = min(depth, 4)
            yield row
        button = create(
            "button", f"{len(entry.moves)}. {entry.moves[-1]}", value=index, tabIndex=-1
        )
        if grade := entry.grade:
            button.append(grade_mark(grade))
            button.dataset.grade, button.title = grade.value, grade_name(grade)
        row.append(button)
