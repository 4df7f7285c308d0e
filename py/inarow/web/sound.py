"""The sounds of a stone and of a game's end, which are made here instead of downloaded."""

import math
import struct
from collections.abc import Iterator, Sequence
from functools import cache
from typing import Final, TypeAlias

from pyodide.ffi import to_js

from inarow.web.browser import BrowserTimer
from inarow.web.dom import Js
from js import URL, Audio, Blob, navigator

Tune: TypeAlias = tuple[tuple[int, float], ...]
"""Each note is a pitch in hertz and a length in seconds."""

RISING: Final[Tune] = ((523, 0.1), (659, 0.1), (784, 0.1), (1047, 0.45))
FALLING: Final[Tune] = ((392, 0.18), (349, 0.18), (311, 0.4))
LEVEL: Final[Tune] = ((440, 0.16), (440, 0.3))

_CLICK_RATE: Final = 16_000
_CLICK_SAMPLES: Final = 900
_TUNE_RATE: Final = 8_000
_LOUDNESS: Final = 3_500
_AS_IT_LANDS: Final = 0.06  # Any sooner, and starting the sound would hold up drawing the stone.
_AFTER_THE_CLICK: Final = 0.2

_click_timer, _tune_timer = BrowserTimer(), BrowserTimer()


def click() -> None:
    _click_timer.set(_AS_IT_LANDS, lambda: _play(_click_audio()))


def play_tune(tune: Tune) -> None:
    _tune_timer.set(_AFTER_THE_CLICK, lambda: _play(_tune_audio(tune)))


def _play(audio: Js) -> None:
    audio.currentTime = 0
    audio.play().add_done_callback(lambda played: played.exception())  # It may be refused.


@cache
def _click_audio() -> Js:
    times = (index / _CLICK_RATE for index in range(_CLICK_SAMPLES))
    wave = [math.exp(-110 * t) * (math.sin(5_200 * t) + 0.5 * math.sin(13_900 * t)) for t in times]
    return _audio(wave, _CLICK_RATE)


@cache
def _tune_audio(tune: Tune) -> Js:
    return _audio([level for note in tune for level in _chime(*note)], _TUNE_RATE)


def _chime(pitch: int, seconds: float) -> Iterator[float]:
    """Yield a note that starts softly and fades to nothing, so that neither end crackles."""
    samples, step = int(seconds * _TUNE_RATE), math.tau * pitch / _TUNE_RATE
    for index in range(samples):
        envelope = min(index / 40, 1) * (1 - index / samples) ** 2
        yield envelope * (math.sin(step * index) + 0.3 * math.sin(2 * step * index))


def _audio(wave: Sequence[float], rate: int) -> Js:
    """Make an audio element. A Web Audio context would keep running between moves."""
    if session := getattr(navigator, "audioSession", None):
        session.type = "ambient"  # An iPhone then obeys its silent switch, and its music plays on.
    data = struct.pack(f"<{len(wave)}h", *(int(_LOUDNESS * level) for level in wave))
    form = struct.pack("<IHHIIHH", 16, 1, 1, rate, 2 * rate, 2, 16)  # Mono, in 16 bits.
    body = b"WAVEfmt " + form + b"data" + struct.pack("<I", len(data)) + data
    file = b"RIFF" + struct.pack("<I", len(body)) + body
    return Audio.new(URL.createObjectURL(Blob.new(to_js([file]), type="audio/wav")))
