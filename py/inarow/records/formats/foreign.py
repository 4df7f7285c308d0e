"""Names the kinds of file that people bring, and that hold no record which can be read."""

import re
from typing import Final

from inarow.messages.record import Fault, RecordError

_HEAD: Final = 300
_SIGNATURES: Final = (
    (
        rb"PK\x03\x04.{26}(?:\[Content_Types\]|_rels/|docProps/|mimetype)",
        Fault.OTHER_FORMAT,
        "Office",
    ),
    (rb"\xd0\xcf\x11\xe0", Fault.OTHER_FORMAT, "Office"),
    (rb"PK(?:\x03\x04|\x05\x06)", Fault.ARCHIVE, "ZIP"),
    (rb"Rar!\x1a", Fault.ARCHIVE, "RAR"),
    (rb"7z\xbc\xaf", Fault.ARCHIVE, "7z"),
    (rb"\x1f\x8b\x08", Fault.ARCHIVE, "gzip"),
    (rb"BZh[1-9]1AY", Fault.ARCHIVE, "bzip2"),
    (rb"\xfd7zXZ", Fault.ARCHIVE, "xz"),
    (rb"\x28\xb5\x2f\xfd", Fault.ARCHIVE, "Zstandard"),
    (rb".{257}ustar", Fault.ARCHIVE, "tar"),
    (rb'.{0,40}\x00.{0,9}charset="', Fault.ENGINE_DATABASE, ""),
    (rb"\x04\x22\x4d\x18", Fault.ENGINE_DATABASE, ""),  # Rapfi packs its databases with LZ4.
    (rb"%PDF-", Fault.OTHER_FORMAT, "PDF"),
    (rb"\{\\rtf", Fault.OTHER_FORMAT, "RTF"),
    (rb"\x89PNG", Fault.OTHER_FORMAT, "PNG"),
    (rb"\xff\xd8\xff", Fault.OTHER_FORMAT, "JPEG"),
    (rb"GIF8[79]a", Fault.OTHER_FORMAT, "GIF"),
    (rb"RIFF.{4}WEBP", Fault.OTHER_FORMAT, "WebP"),
    (rb"SQLite format 3", Fault.OTHER_FORMAT, "SQLite"),
)


def refuse(data: bytes) -> None:
    """Raise RecordError if the data begins as one of these kinds of file does."""
    for signature, fault, name in _SIGNATURES:
        if re.match(signature, data[:_HEAD], re.DOTALL):
            raise RecordError(fault, text=name)
