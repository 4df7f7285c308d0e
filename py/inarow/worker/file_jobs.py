"""Reads files and encodes QR codes. The modules for each are imported on first use."""

from collections import deque
from collections.abc import Callable
from dataclasses import replace
from importlib.util import find_spec
from typing import Final

from inarow.engine.budget import Work
from inarow.messages.reading import Collected, Reading
from inarow.messages.record import Record, RecordError
from inarow.messages.requests import ReadFiles

_RECORDS_SENT: Final = 1_000
"""Many more records than this would cost the page seconds, and hundreds of megabytes."""
_GAMES_A_SLICE: Final = 2_000
_READING_SHARE: Final = 0.8


def read_file(request: ReadFiles, on_progress: Callable[[Reading], None]) -> Work[Reading]:
    while not (request.is_pasted or find_spec("chardet")):
        yield  # The worker is downloading it.
    from inarow.records.several import read_files

    steps = read_files(request)
    try:
        while True:
            on_progress(Reading(_READING_SHARE * next(steps)))
            yield
    except StopIteration as end:
        reading: Reading = end.value
    except RecordError as error:
        return Reading(error=error)
    if len(reading.records) == 1:
        return reading
    records = deque(reading.records)
    faulty = tuple(index for index in reading.faulty if index < _RECORDS_SENT)
    reading = replace(reading, records=reading.records[:_RECORDS_SENT], faulty=faulty)
    return replace(reading, collected=(yield from _collected(records, on_progress)))


def _collected(records: deque[Record], on_progress: Callable[[Reading], None]) -> Work[Collected]:
    """The records are used up one by one, so that their memory can serve for the collection."""
    from inarow.records.caveats import joined
    from inarow.records.collecting import collect, row_of

    count, rows = len(records), []
    caveats = joined(each.caveats for each in records)
    faults = tuple((index, each.problem) for index, each in enumerate(records) if each.problem)
    for index in range(count):
        if not (record := records.popleft()).is_unreadable:
            rows.append(row_of(record))
        if index % _GAMES_A_SLICE == 0:
            on_progress(Reading(_READING_SHARE + (1 - _READING_SHARE) * index / count))
            yield
    return Collected(collect(rows), caveats, faults)


def encode_qr(text: str) -> Work[tuple[bytes, ...]]:
    # The page ships this module of segno alone: its writers would bring in half the library.
    from segno import encoder

    yield
    try:
        code = encoder.encode(text, error="L", mask=2, micro=False)  # type: ignore[no-untyped-call]
    except encoder.DataOverflowError:
        return ()
    return tuple(map(bytes, code.matrix))
