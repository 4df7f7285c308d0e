"""Reads several files as if they were one file of many games."""

from collections.abc import Generator, Sequence
from dataclasses import replace

from inarow.messages.reading import Part, Reading
from inarow.messages.record import RecordDoubt, RecordError, RecordFault
from inarow.messages.requests import ReadFiles
from inarow.records.caveats import Caveats
from inarow.records.limits import count_games
from inarow.records.reading import read_in_steps


def read_files(request: ReadFiles) -> Generator[float, None, Reading]:
    """Read as `read_in_steps` does. Of several files, any that gives no game is named."""
    (first, *others), size = request.files, request.size
    if not others:
        return (yield from read_in_steps(first.data, first.name, size, first.encoding))
    readings, unread = list[Reading](), Caveats()
    for index, (data, name, encoding) in enumerate(request.files):
        steps = read_in_steps(data, name, size, encoding)
        try:
            while True:
                yield (index + next(steps)) / len(request.files)
        except StopIteration as done:
            readings.append(done.value)
        except RecordError:
            readings.append(Reading())
            unread.add(RecordDoubt.UNREAD_FILES, name)
        yield (index + 1) / len(request.files)
    return _as_one(readings, unread)


def _as_one(readings: Sequence[Reading], unread: Caveats) -> Reading:
    """The caveats of each file go with its own games."""
    records = tuple(
        replace(record, caveats=record.caveats + reading.caveats) if reading.caveats else record
        for reading in readings
        for record in reading.records
    )
    if not records:
        raise RecordError(RecordFault.NO_FILE_READ)
    count_games(records)
    return Reading(
        format=", ".join(dict.fromkeys(reading.format for reading in readings if reading.format)),
        records=records,
        caveats=unread.all(),
        faulty=tuple(index for index, record in enumerate(records) if record.problem),
        parts=tuple(Part(len(reading.records), reading.sample) for reading in readings),
    )
