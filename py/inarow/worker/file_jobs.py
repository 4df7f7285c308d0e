"""Reads files and encodes QR codes. The modules for each are imported on first use."""

from collections.abc import Callable
from dataclasses import replace
from importlib.util import find_spec
from typing import Final

from inarow.engine.budget import Work
from inarow.messages.reading import Reading
from inarow.messages.record import RecordError
from inarow.messages.requests import ReadFile

_RECORDS_SENT: Final = 1_000
"""Many more records than this would cost the page seconds, and hundreds of megabytes."""
_GAMES_A_SLICE: Final = 2_000
_READING_SHARE: Final = 0.8


def read_file(request: ReadFile, on_progress: Callable[[Reading], None]) -> Work[Reading]:
    while not (request.is_pasted or find_spec("chardet")):
        yield  # The worker is downloading it.
    from inarow.records.reading import read_in_steps
    from inarow.records.several import read_files

    if request.files:
        steps = read_files(request)
    else:
        steps = read_in_steps(request.data, request.name, request.size, request.encoding)
    try:
        while True:
            on_progress(Reading(_READING_SHARE * next(steps)))
            yield
    except StopIteration as end:
        reading: Reading = end.value
    except RecordError as error:
        return Reading(error=error)
    return (yield from _with_collection(reading, on_progress)) if reading.records[1:] else reading


def _with_collection(reading: Reading, on_progress: Callable[[Reading], None]) -> Work[Reading]:
    from inarow.messages.reading import Collected
    from inarow.records.caveats import joined
    from inarow.records.collecting import collect, row_of

    records, rows = reading.records, []
    for index, record in enumerate(records):
        if not record.is_unreadable:
            rows.append(row_of(record))
        if index % _GAMES_A_SLICE == 0:
            on_progress(Reading(_READING_SHARE + (1 - _READING_SHARE) * index / len(records)))
            yield
    faults = tuple((index, each.problem) for index, each in enumerate(records) if each.problem)
    collected = Collected(collect(rows), joined(each.caveats for each in records), faults)
    faulty = tuple(index for index in reading.faulty if index < _RECORDS_SENT)
    return replace(reading, records=records[:_RECORDS_SENT], faulty=faulty, collected=collected)


def encode_qr(text: str) -> Work[tuple[bytes, ...]]:
    # The page ships this module of segno alone: its writers would bring in half the library.
    from segno import encoder

    yield
    try:
        code = encoder.encode(text, error="L", mask=2, micro=False)  # type: ignore[no-untyped-call]
    except encoder.DataOverflowError:
        return ()
    return tuple(map(bytes, code.matrix))
