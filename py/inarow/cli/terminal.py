"""Writes messages to standard error. They may quote a file, so control characters are removed."""

import sys
from typing import NoReturn

from inarow.records.names import one_line


def warn(*sentences: str) -> None:
    print(_line(sentences), file=sys.stderr)


def fail(*sentences: str) -> NoReturn:
    sys.exit(_line(sentences))


def _line(sentences: tuple[str, ...]) -> str:
    return one_line(" ".join(("inarow:", *sentences)))
