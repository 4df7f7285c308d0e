"""Reads several files as if they were one file of many games."""

from collections.abc import Generator, Sequence
from itertools import accumulate

from inarow.messages.reading import Reading
from inarow.messages.record import RecordDoubt, RecordError, RecordFault
from inarow.messages.requests import ReadFile
from inarow.records.caveats import Caveats, joined
from inarow.records.limits import count_games
from inarow.records.reading import read_in_steps


def read_files(request: ReadFile) -> Generator[float, None, Reading]:
    """Read as `read_in_steps` does. A file with no game is named, and the others are read."""
    readings, unread = list[Reading](), Caveats()
    ends = accumulate(length for _, length in request.files)
    for index, ((name, length), end) in enumerate(zip(request.files, ends, strict=True)):
        steps = read_in_steps(
            request.data[end - length : end], name, request.size, request.encoding
        )
        try:
            while True:
                yield (index + next(steps)) / len(request.files)
        except StopIteration as done:
            readings.append(done.value)
        except RecordError:
            unread.add(RecordDoubt.UNREAD_FILES, name)
        yield (index + 1) / len(request.files)
    if not readings:
        raise RecordError(RecordFault.NO_FILE_READ)
    return _as_one(readings, unread)


def _as_one(readings: Sequence[Reading], unread: Caveats) -> Reading:
    records = tuple(record for reading in readings for record in reading.records)
    count_games(records)
    samples = [reading.sample for reading in readings]
    return Reading(
        format=", ".join(dict.fromkeys(reading.format for reading in readings if reading.format)),
        records=records,
        caveats=unread.all() + joined(reading.caveats for reading in readings),
        faulty=tuple(index for index, record in enumerate(records) if record.problem),
        sample=min(samples, key=str.isascii),  # Only other letters can show a wrong encoding.
    )
