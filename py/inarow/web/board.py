"""The board: it draws cells and reports which was chosen. It knows no rules of play."""

import math
import time
from collections.abc import Callable, Mapping

from inarow.app.scene.scene import Cell
from inarow.game import Colour, Point, Rules
from inarow.records.links.link import write_size
from inarow.web import board_markup
from inarow.web.dom import Js, Node, node, when_settled
from inarow.web.drawings import cross_hairs
from inarow.words import play
from inarow.words.speech import tap_again
from js import matchMedia

_STATES = ("data-stone", "data-last", "data-foul", "data-ghost", "data-aim", "aria-disabled")
_PAUSE_BEFORE_PLAYING = 1.0


class Board:
    def __init__(self, on_choose: Callable[[Point], None]) -> None:
        self.confirm_below = 0.0
        """In cells narrower than this many pixels, a touch aims and a second one plays."""
        self._on_choose = on_choose
        self._aimed: Point | None = None
        self._touched = False
        self._caught_at = -math.inf
        self._frame = node("board")
        self._rules = Rules()
        self._shown: Mapping[Point, Cell] = {}
        self._tab_stop = self._rules.centre
        self._hovered: Point | None = None
        self._to_place: Colour | None = None
        self._cells: dict[Point, Node] = {}
        self._drawing = self._hairs = self._frame
        self._frame.on("click", self._on_click)
        self._frame.on("pointerdown", self._on_press)
        self._frame.on("keydown", self._on_key)
        self._frame.on("focusin", self._on_focus)
        # Every touch would pay for this listener, so it waits until there is a mouse.
        mouse = matchMedia("(any-hover: hover)")
        if mouse.matches:
            self._frame.on("pointerover", self._on_hover)
        else:
            when_settled(mouse, ["change"], lambda _: self._frame.on("pointerover", self._on_hover))

    def draw(
        self, rules: Rules, cells: Mapping[Point, Cell], drawing: str, to_place: Colour | None
    ) -> None:
        """`to_place` is the colour of the ghost stone: None when no move can be made."""
        if node("board").changed("#layout", (rules.width, rules.height, rules.uses_stones)):
            self._lay_out(rules)
        for point in self._shown.keys() | cells.keys():
            if self._shown.get(point) != cells.get(point):
                self._draw_cell(point, cells.get(point, Cell()))
        aim_holds = cells == self._shown and to_place is self._to_place
        self._shown, self._to_place = cells, to_place
        self._drawing.markup(drawing)
        self._aim(self._aimed if aim_holds else None)
        self._draw_ghosts()

    @property
    def focused_point(self) -> Point:
        return self._tab_stop

    def focus(self) -> None:
        self._cell(self._tab_stop).element.focus(preventScroll=True)

    def catch_focus(self) -> None:
        """Take the focus from a control that has gone.

        A key that was meant for that control must not play a stone, so Enter and Space do nothing
        until another key has been pressed or they have been left alone for a moment.
        """
        self.focus()
        self._caught_at = time.monotonic()

    def _lay_out(self, rules: Rules) -> None:
        frame = self._frame.element
        had_focus = frame.matches(":focus-within")
        self._rules, self._shown, self._tab_stop = rules, {}, rules.centre
        self._cells, self._hovered, self._aimed = {}, None, None
        frame.innerHTML = board_markup.board(rules)
        frame.style.setProperty("--columns", rules.width)
        frame.style.setProperty("--rows", rules.height)
        node("page").attribute("data-size", write_size(rules))
        node("page").attribute("data-look", board_markup.look(rules))
        self._drawing = Node(frame.querySelector(".drawing"))
        self._hairs = Node(frame.querySelector(".aim"))
        if had_focus:
            self.focus()

    def _draw_cell(self, point: Point, cell: Cell) -> None:
        shown = self._cell(point)
        shown.attribute("data-stone", cell.stone)
        shown.attribute("data-last", cell.last)
        shown.attribute("data-foul", cell.foul)
        shown.attribute("aria-disabled", "true" if cell.fixed else None)
        label = play.cell(self._rules, point, cell.stone, last=cell.last, foul=cell.foul)
        shown.attribute("aria-label", f"{label} {cell.label}".rstrip())

    def _aim(self, point: Point | None) -> None:
        if self._aimed:
            self._cell(self._aimed).attribute("data-aim", None)
        if point:
            self._cell(point).attribute("data-aim", f"{point} · {tap_again()}")
        self._aimed = point
        self._hairs.attribute("d", cross_hairs(self._rules, point) if point else None)

    def _draw_ghosts(self, left: Point | None = None) -> None:
        """Mark the cells under the pointer and the focus. A rule for all would restyle them all."""
        wanted = (self._hovered, self._tab_stop)
        for point in filter(None, (left, *wanted)):
            ghost = point in wanted and point not in self._shown
            self._cell(point).attribute("data-ghost", self._to_place if ghost else None)

    def _cell(self, point: Point) -> Node:
        if point not in self._cells:
            element = self._frame.element.querySelector(f'[data-point="{point}"]')
            self._cells[point] = Node(element, lacks=_STATES)
        return self._cells[point]

    def _choose(self, point: Point) -> None:
        self._aim(None)
        self._on_choose(point)

    def _on_click(self, event: Js) -> None:
        touched, self._touched = self._touched, False
        if not (point := _point_of(event)):
            return
        free = self._to_place and not self._shown.get(point, Cell()).stone
        if (
            touched
            and free
            and point != self._aimed
            and event.target.offsetWidth < self.confirm_below
        ):
            self._cell(point).element.focus(preventScroll=True)  # Which gives it the ghost stone.
            self._aim(point)
        else:
            self._choose(point)

    def _on_press(self, event: Js) -> None:
        self._touched = event.pointerType == "touch"  # Safari's click says "mouse" regardless.

    def _on_focus(self, event: Js) -> None:
        if not (point := _point_of(event)):  # The board itself has been given the focus.
            self.catch_focus()
        elif point != self._tab_stop:
            self._caught_at = -math.inf
            left, self._tab_stop = self._tab_stop, point
            self._cell(left).attribute("tabindex", "-1")
            self._cell(point).attribute("tabindex", "0")
            self._draw_ghosts(left)

    def _on_hover(self, event: Js) -> None:
        if event.pointerType != "touch":
            left, self._hovered = self._hovered, _point_of(event)
            self._draw_ghosts(left)

    def _on_key(self, event: Js) -> None:
        if event.altKey or not (point := _point_of(event)):
            return
        just_caught = time.monotonic() - self._caught_at < _PAUSE_BEFORE_PLAYING
        self._caught_at = -math.inf
        if event.key in ("Enter", " "):
            event.preventDefault()
            if just_caught:
                self._caught_at = time.monotonic()
            elif not event.repeat:
                self._choose(point)
        elif target := self._destination(point, event.key, ctrl=event.ctrlKey or event.metaKey):
            event.preventDefault()
            if self._rules.on_board(target):
                self._cell(target).element.focus()

    def _destination(self, point: Point, key: str, *, ctrl: bool) -> Point | None:
        right, top = self._rules.width - 1, self._rules.height - 1
        return {
            "ArrowLeft": point.step((-1, 0)),
            "ArrowRight": point.step((1, 0)),
            "ArrowUp": point.step((0, 1)),
            "ArrowDown": point.step((0, -1)),
            "Home": Point(0, top if ctrl else point.row),
            "End": Point(right, 0 if ctrl else point.row),
            "PageUp": Point(point.column, top),
            "PageDown": Point(point.column, 0),
        }.get(key)


def _point_of(event: Js) -> Point | None:
    name = event.target.getAttribute("data-point")  # What is inside a cell takes no events.
    return Point.parse(name) if name else None
