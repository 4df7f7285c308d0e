"""Turns a file's bytes into text, in the encoding that the user chose or that chardet detects."""

import re
from collections.abc import Sequence
from typing import Final

from inarow.messages.record import RecordDoubt, RecordError, RecordFault
from inarow.records.caveats import Caveats
from inarow.records.encodings import ENCODINGS, UNICODE
from inarow.records.names import one_line

_SAMPLE: Final = 100
_LEAD_IN: Final = 20
_CONTROL: Final = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]")
_NOT_ASCII: Final = re.compile(r"[^\x00-\x7f]")
# RenLib ends a comment's title with a backspace, and chardet takes such bytes for binary data.
_WITHOUT_CONTROLS: Final = bytes(0x20 if 0 < byte < 0x20 else byte for byte in range(256))


def encoding_of(data: bytes, candidates: Sequence[str]) -> str | None:
    """Return the likeliest candidate, the last if none fits, or None if this is not text."""
    import chardet  # noqa: PLC0415 - the page downloads it only when a file is read

    return chardet.detect(
        data.translate(_WITHOUT_CONTROLS),
        max_bytes=len(data) + 1,
        include_encodings=("ascii", *candidates),
        no_match_encoding=candidates[-1],
        empty_input_encoding="ascii",
        compat_names=False,
    )["encoding"]


class Decoder:
    """Decodes the texts of one file, and keeps a sample of them."""

    def __init__(self, chosen: str, caveats: Caveats) -> None:
        self.chosen = chosen
        self.sample = ""
        self._caveats = caveats

    def decode(self, data: bytes, candidates: Sequence[str]) -> str:
        """Return text whose only control characters are tabs and line feeds."""
        if not (encoding := self.chosen or encoding_of(data, candidates)):
            raise RecordError(RecordFault.UNKNOWN_FORMAT)
        if not (self.chosen or encoding in ("ascii", *UNICODE)):
            self._caveats.add(RecordDoubt.ENCODING, ENCODINGS[encoding].split()[0])
        text = data.decode(encoding, "replace").lstrip("\ufeff")
        if "\ufffd" in text:
            self._caveats.add(RecordDoubt.UNDECODABLE)
        for line_break in ("\r\n", "\r", "\b"):
            text = text.replace(line_break, "\n")
        text, count = _CONTROL.subn(" ", text)
        if count:
            self._caveats.add(RecordDoubt.CONTROL_CHARACTERS)
        self._add_to_sample(text)
        return text

    def _add_to_sample(self, text: str) -> None:
        """Only letters outside ASCII can show that the encoding is wrong, so those come first."""
        if not text.isascii() and (found := _NOT_ASCII.search(text)):
            start = max(0, found.start() - _LEAD_IN)
            before = "" if self.sample.isascii() else self.sample
            self.sample = one_line(f"{before} {text[start : start + _SAMPLE]}")[:_SAMPLE]
        elif not self.sample:
            self.sample = one_line(text[:_SAMPLE])
