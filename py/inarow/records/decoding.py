"""Turns a file's bytes into text, in the encoding that is chosen, declared or detected."""

import codecs
import io
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import partial
from itertools import islice
from typing import Final

import webencodings

from inarow.messages.record import RecordDoubt, RecordError, RecordFault
from inarow.records.caveats import Caveats
from inarow.records.encodings import CODE_PAGES, short_name
from inarow.records.names import one_line

_HEAD: Final = 40_000
_PIECE: Final = 1_000_000
_SAMPLE: Final = 100
_LEAD_IN: Final = 20
_MOST_WORDS: Final = 20_000
_MOST_DAMAGED_LETTERS: Final = 10
_MOST_CONTROLS: Final = 0.05
_CONTROL: Final = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]")
_CONTROL_BYTE: Final = re.compile(rb"[\x00-\x08\x0e-\x1f]")
_NOT_ASCII: Final = re.compile(r"[^\x00-\x7f]")
_WORD_START: Final = re.compile(r"(?<=[\s\];>])[^\s\];]")
_HIGH_BYTE: Final = re.compile(rb"[\x80-\xff]")
# In East Asian code pages, the second byte of a letter may be in ASCII.
_WORD: Final = re.compile(rb"[A-Za-z]{0,20}+(?:[\x80-\xff][0-9@-\xff]?[A-Za-z]{0,20}+)++")
_DECLARATION: Final = re.compile(
    rb"(?:CA\s?\[|<\?xml[^>]{0,80}?encoding\s*=\s*.)\s*(\w[\w.: -]{0,40})", re.IGNORECASE
)
_BYTE_ORDER_MARKS: Final = {
    codecs.BOM_UTF8: "utf-8",
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
_UTF_16: Final = ("utf-16-le", "utf-16-be")


class Decoder:
    """Decodes the texts of one file, and keeps a sample of them."""

    def __init__(self, chosen: str, caveats: Caveats) -> None:
        # With no byte-order mark, UTF-16 is as Windows writes it.
        self.chosen = "utf-16-le" if chosen == "utf-16" else chosen
        self.sample = ""
        self.doubted = ""
        """The encoding that was used, if it may well be wrong."""
        self._caveats = caveats

    def decode_file(self, data: bytes) -> str:
        """Return a text file's text. Raises RecordError if the data is not text."""
        marked = (name for mark, name in _BYTE_ORDER_MARKS.items() if data.startswith(mark))
        if known := next(marked, self.chosen):
            return self._decode(data, known)
        if declared := _declared_encoding(data):
            # Some programs, and any editor that converts a file, leave an untrue declaration.
            if declared != "utf-8" and _is_utf_8(data):
                self._doubt(declared := "utf-8")
            return self._decode(data, declared)
        if _is_utf_16_or_binary(data):
            return self._guess(data, data, ["utf-8", *_UTF_16, *CODE_PAGES])
        return self._guess(data, _words(data), ["utf-8", *CODE_PAGES])

    def decode_comment(self, data: bytes, candidates: Sequence[str]) -> str:
        """Return the text of a string in a binary file."""
        if self.chosen:
            return self._decode(data, self.chosen)
        return self._guess(data, _words(data), candidates)

    def _guess(self, data: bytes, evidence: bytes, candidates: Sequence[str]) -> str:
        encoding = _detect(evidence, candidates) if evidence else "utf-8"
        if not encoding:
            raise RecordError(RecordFault.UNKNOWN_FORMAT)
        if encoding in CODE_PAGES and not data.isascii():
            self._doubt(encoding)
        return self._decode(data, encoding)

    def _doubt(self, encoding: str) -> None:
        self.doubted = encoding
        self._caveats.add(RecordDoubt.ENCODING, short_name(encoding))

    def _decode(self, data: bytes, encoding: str) -> str:
        """Return stripped text, whose only control characters are tabs and line feeds.

        It is decoded in pieces, since a second copy of a large text would cost too much memory.
        """
        stream = io.TextIOWrapper(io.BytesIO(data), encoding, "replace")
        try:
            decoded = iter(partial(stream.read, _PIECE), "")
            pieces = [self._clean(piece, encoding) for piece in decoded] or [""]
        except UnicodeError:  # A few codecs give up, even when told to replace.
            raise RecordError(RecordFault.UNKNOWN_FORMAT) from None
        pieces[0] = pieces[0].lstrip("\ufeff").lstrip()
        pieces[-1] = pieces[-1].rstrip()
        text = "".join(pieces).strip()
        self._add_to_sample(text)
        return text

    def _clean(self, text: str, encoding: str) -> str:
        if "\ufffd" in text:
            self.doubted = encoding
            self._caveats.add(RecordDoubt.UNDECODABLE)
        text, count = _CONTROL.subn(" ", text.replace("\b", "\n"))
        if count:
            self._caveats.add(RecordDoubt.CONTROL_CHARACTERS)
        return text

    def _add_to_sample(self, text: str) -> None:
        """Only letters outside ASCII can show that the encoding is wrong, so those come first."""
        if not text.isascii() and (found := _NOT_ASCII.search(text)):
            start = max(0, found.start() - _LEAD_IN)
            if start:
                word = _WORD_START.search(text, start, found.end())
                start = word.start() if word else found.start()
            before = "" if self.sample.isascii() else self.sample
            self.sample = one_line(f"{before} {text[start : start + _SAMPLE]}")[:_SAMPLE]
        elif not self.sample:
            self.sample = one_line(text[:_SAMPLE])


def rival_code_pages(data: bytes, used: str) -> Iterator[str]:
    """Yield the code pages that fit the data, and in which it might hold other moves.

    In some code pages a letter's second byte may be a bracket or a letter of ASCII, so they differ
    on where a comment ends or a move begins. Only a short text is likely to have typed moves or
    stones outside ASCII.
    """

    def syntax(text: str) -> int:
        return hash(text if len(data) < _HEAD else text.encode("ascii", "ignore"))

    seen = {syntax(data.decode(used, "replace"))}
    for code_page in CODE_PAGES:
        text = data.decode(code_page, "replace")
        if text.count("\ufffd") <= _MOST_DAMAGED_LETTERS and (key := syntax(text)) not in seen:
            seen.add(key)
            yield code_page


def _is_utf_16_or_binary(data: bytes) -> bool:
    """Both have many control bytes, and zeros among them. Other text may have a stray few."""
    head = data[:_HEAD].rstrip(b"\0")
    return b"\0" in head and len(_CONTROL_BYTE.findall(head)) > _MOST_CONTROLS * len(head)


def _is_utf_8(data: bytes) -> bool:
    """Whether the data has letters outside ASCII, and all of them are well formed."""
    return not data.isascii() and "\ufffd" not in _words(data).decode(errors="replace")


def _declared_encoding(data: bytes) -> str:
    """Return Python's name for the encoding that a file declares, or an empty string.

    Latin-1 and ASCII count as undeclared, since some programs write them whatever the text.
    """
    if not (found := _DECLARATION.search(data, 0, _HEAD)):
        return ""
    label = name = found[1].decode()
    with suppress(LookupError):
        name = codecs.lookup(label).name
    # Browsers take an old set's label for its successor, whose extra letters files often use.
    known = webencodings.lookup(label) or webencodings.lookup(name)
    if known and known.name != "replacement":  # Browsers refuse a few that Python reads.
        name = "gb18030" if known.name == "gbk" else known.codec_info.name
    if name == "cp1252" and "1252" not in label:
        return ""
    with suppress(LookupError, ValueError):
        if found[1].decode(name, "replace") == label:  # A label in ASCII cannot mean UTF-16.
            return name
    return ""


def _detect(evidence: bytes, candidates: Sequence[str]) -> str | None:
    """Return the likeliest candidate, or None if this is not text."""
    import chardet  # noqa: PLC0415 - in a browser, only the worker has it

    return chardet.detect(
        evidence,
        include_encodings=candidates,
        no_match_encoding="cp1252",
        empty_input_encoding=None,
        compat_names=False,
    )["encoding"]


def _words(data: bytes) -> bytes:
    """Return the words that have a byte above 127. Moves and English would only mislead."""

    def each_word() -> Iterator[bytes]:
        end = 0
        while (high := _HIGH_BYTE.search(data, end)) and (
            word := _WORD.search(data, max(end, high.start() - _LEAD_IN))
        ):
            yield word[0]
            end = word.end()

    return b"" if data.isascii() else b" ".join(islice(each_word(), _MOST_WORDS))
