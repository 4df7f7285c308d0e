"""Keeps the second tap of a double tap from landing on whatever has replaced a button."""

import math
from typing import Final, NamedTuple

from inarow.web.dom import Js

_MILLISECONDS: Final = 400
_FINGER: Final = 24
_MOUSE: Final = 8
"""How many pixels apart the two taps of a double tap may be."""


class _Tap(NamedTuple):
    button: Js
    time: float
    place: tuple[float, float]


class DoubleTaps:
    def __init__(self) -> None:
        self._last: _Tap | None = None

    def is_stray(self, click: Js, button: Js) -> bool:
        """Whether a click repeats one on a button, but has landed on something else.

        Tapping the same button again and again, as on Undo, is no mistake.
        """
        last, self._last = self._last, None
        if not (last or button) or not click.detail:  # A key's click has no count and no place.
            return False
        tap = _Tap(button, click.timeStamp, (click.clientX, click.clientY))
        if last and not (button and button == last.button):
            reach = _FINGER if click.view.matchMedia("(pointer: coarse)").matches else _MOUSE
            near = math.dist(tap.place, last.place) <= reach
            # Safari does not count taps, so the time has to tell too.
            if near and (click.detail > 1 or tap.time - last.time < _MILLISECONDS):
                self._last = last
                return True
        self._last = tap if button else None
        return False
