"""Marks the moment at which a game ends, with a tune and, for a win, confetti."""

import math
from typing import Final

from inarow.screens.play.results import OwnResult
from inarow.web import sound
from inarow.web.browser import BrowserTimer
from inarow.web.dom import Js, create, node

_TUNES: Final = {
    OwnResult.WIN: sound.RISING,
    OwnResult.LOSS: sound.FALLING,
    OwnResult.DRAW: sound.LEVEL,
}
_PIECES: Final = 40
_GOLDEN_ANGLE: Final = math.pi * (3 - math.sqrt(5))
_SECONDS: Final = 2.0

_timer = BrowserTimer()


def mark_the_end(result: OwnResult, *, aloud: bool) -> None:
    if aloud:
        sound.play_tune(_TUNES[result])
    if result is OwnResult.WIN:
        burst = _confetti()
        node("confetti").element.replaceChildren(burst)
        # It would otherwise be thrown again each time that Play comes back into view.
        _timer.set(_SECONDS, burst.remove)


def _confetti() -> Js:
    """Make pieces that are spread evenly over a disc. The style sheet throws them there."""
    burst = create("div")
    for index in range(_PIECES):
        angle, reach = index * _GOLDEN_ANGLE, math.sqrt((index + 4) / (_PIECES + 4))
        piece = create("i")
        piece.style.setProperty("--x", f"{reach * math.cos(angle):.2f}")
        piece.style.setProperty("--y", f"{reach * math.sin(angle):.2f}")
        burst.append(piece)
    return burst
