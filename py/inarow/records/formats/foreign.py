"""Names the kinds of file that people bring, and that hold no record which can be read."""

import re
from typing import Final

from inarow.messages.record import RecordError, RecordFault

_HEAD: Final = 300
_SIGNATURES: Final = (
    (
        rb"PK\x03\x04.{26}(?:\[Content_Types\]|_rels/|docProps/|mimetype)",
        RecordFault.OTHER_FORMAT,
        "Office",
    ),
    (rb"\xd0\xcf\x11\xe0", RecordFault.OTHER_FORMAT, "Office"),
    (rb"PK(?:\x03\x04|\x05\x06)", RecordFault.ARCHIVE, "ZIP"),
    (rb"Rar!\x1a", RecordFault.ARCHIVE, "RAR"),
    (rb"7z\xbc\xaf", RecordFault.ARCHIVE, "7z"),
    (rb"\x1f\x8b\x08", RecordFault.ARCHIVE, "gzip"),
    (rb"BZh[1-9]1AY", RecordFault.ARCHIVE, "bzip2"),
    (rb"\xfd7zXZ", RecordFault.ARCHIVE, "xz"),
    (rb"\x28\xb5\x2f\xfd", RecordFault.ARCHIVE, "Zstandard"),
    (rb".{257}ustar", RecordFault.ARCHIVE, "tar"),
    (rb'.{0,40}\x00.{0,9}charset="', RecordFault.ENGINE_DATABASE, ""),
    (rb"\x04\x22\x4d\x18", RecordFault.ENGINE_DATABASE, ""),  # Rapfi packs its databases with LZ4.
    (rb"%PDF-", RecordFault.OTHER_FORMAT, "PDF"),
    (rb"\{\\rtf", RecordFault.OTHER_FORMAT, "RTF"),
    (rb"\x89PNG", RecordFault.OTHER_FORMAT, "PNG"),
    (rb"\xff\xd8\xff", RecordFault.OTHER_FORMAT, "JPEG"),
    (rb"GIF8[79]a", RecordFault.OTHER_FORMAT, "GIF"),
    (rb"RIFF.{4}WEBP", RecordFault.OTHER_FORMAT, "WebP"),
    (rb"SQLite format 3", RecordFault.OTHER_FORMAT, "SQLite"),
)


def refuse(data: bytes) -> None:
    """Raise RecordError if the data begins as one of these kinds of file does."""
    for signature, fault, name in _SIGNATURES:
        if re.match(signature, data[:_HEAD], re.DOTALL):
            raise RecordError(fault, text=name)
