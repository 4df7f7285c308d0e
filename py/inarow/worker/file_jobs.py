"""Reads files and encodes QR codes. The modules for each are imported on first use."""

from collections.abc import Callable

from inarow.engine.budget import Work
from inarow.messages.questions import ReadFile
from inarow.messages.record import Reading, RecordError


def read_file(question: ReadFile, on_progress: Callable[[Reading], None]) -> Work[Reading]:
    from inarow.records.reading import read_in_steps

    steps = read_in_steps(question.data, question.name, question.size, question.encoding)
    try:
        while True:
            on_progress(Reading(next(steps)))
            yield
    except StopIteration as end:
        reading: Reading = end.value
        return reading
    except RecordError as error:
        return Reading(error=error)


def encode_qr(text: str) -> Work[tuple[bytes, ...]]:
    # The page ships this module of segno alone: its writers would bring in half the library.
    from segno import encoder

    yield
    try:
        code = encoder.encode(text, error="L", mask=2, micro=False)  # type: ignore[no-untyped-call]
    except encoder.DataOverflowError:
        return ()
    return tuple(map(bytes, code.matrix))
