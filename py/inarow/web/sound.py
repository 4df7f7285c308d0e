"""The sound of a stone, which is made here instead of downloaded."""

import math
import struct
from functools import cache
from typing import Final

from pyodide.ffi import to_js

from inarow.web.browser import BrowserTimer
from inarow.web.dom import Js
from js import URL, Audio, Blob

_RATE: Final = 16_000
_SAMPLES: Final = 900
_AS_IT_LANDS: Final = 0.06  # Any sooner, and starting the sound would hold up drawing the stone.

_timer = BrowserTimer()


def click() -> None:
    _timer.set(_AS_IT_LANDS, _play)


def _play() -> None:
    audio = _audio()
    audio.currentTime = 0
    audio.play().add_done_callback(lambda played: played.exception())  # It may be refused.


@cache
def _audio() -> Js:
    """Make an audio element. A Web Audio context would keep running between moves."""
    times = (index / _RATE for index in range(_SAMPLES))
    wave = (math.exp(-110 * t) * (math.sin(5_200 * t) + 0.5 * math.sin(13_900 * t)) for t in times)
    data = struct.pack(f"<{_SAMPLES}h", *(int(3_500 * level) for level in wave))
    form = struct.pack("<IHHIIHH", 16, 1, 1, _RATE, 2 * _RATE, 2, 16)  # Mono, in 16 bits.
    body = b"WAVEfmt " + form + b"data" + struct.pack("<I", len(data)) + data
    file = b"RIFF" + struct.pack("<I", len(body)) + body
    return Audio.new(URL.createObjectURL(Blob.new(to_js([file]), type="audio/wav")))
