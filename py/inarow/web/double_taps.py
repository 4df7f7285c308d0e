"""Keeps the second tap of a double tap from landing on whatever has replaced a button."""

import math
from typing import Final, NamedTuple

from inarow.web.dom import Js

_MILLISECONDS: Final = 400
_PIXELS: Final = 24
"""How far apart the two taps of a double tap may be."""


class _Tap(NamedTuple):
    button: Js
    time: float
    place: tuple[float, float]


class DoubleTaps:
    def __init__(self) -> None:
        self._last: _Tap | None = None

    def is_stray(self, click: Js, button: Js) -> bool:
        """Whether a click repeats one on a button, but has landed on something else.

        Tapping the same button again and again, as on Undo, is no mistake, unless the button has
        `data-once`: one that deletes would go on to delete the next document.
        """
        last, self._last = self._last, None
        if not (last or button) or not click.detail:  # A key's click has no count and no place.
            return False
        tap = _Tap(button, click.timeStamp, (click.clientX, click.clientY))
        may_repeat = button and not button.hasAttribute("data-once")
        if last and not (may_repeat and button == last.button):
            # Every browser counts a mouse's clicks, but Safari does not count taps.
            is_quick = tap.time - last.time < _MILLISECONDS
            is_near = math.dist(tap.place, last.place) <= _PIXELS
            is_touch = click.view.matchMedia("(pointer: coarse)").matches
            if is_near and (click.detail > 1 or (is_touch and is_quick)):
                self._last = last
                return True
        self._last = tap if button else None
        return False
