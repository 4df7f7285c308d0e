"""Large arrays as texts in JSON: little-endian, compressed by zlib, and then in Base64."""

import binascii
import sys
import zlib
from array import array
from typing import Final

from inarow.app.storage.formats.fields import TooLargeError, field
from inarow.records.limits import MAX_BYTES

_FASTEST: Final = 1
MOST_BYTES: Final = 3 * MAX_BYTES
"""A byte of a file's text may become three in UTF-8."""


def write_bytes(data: bytes) -> str:
    return binascii.b2a_base64(zlib.compress(data, _FASTEST), newline=False).decode()


def read_bytes(data: object, name: str, most: int = MOST_BYTES) -> bytes:
    """Unpack a field. Raises ValueError if it is damaged, or holds more than `most` bytes."""
    inflater = zlib.decompressobj()
    try:
        content = inflater.decompress(binascii.a2b_base64(field(data, name, str)), most + 1)
    except zlib.error as error:
        raise ValueError(f"{name} is damaged") from error
    if len(content) > most:
        raise TooLargeError(name)
    if not inflater.eof:
        raise ValueError(f"{name} is cut short")
    return content


def write_array(numbers: "array[int]") -> str:
    return write_bytes(_little_endian(numbers).tobytes())


def read_array(data: object, name: str, type_code: str, most: int) -> "array[int]":
    content = read_bytes(data, name, most * array(type_code).itemsize)
    return _little_endian(array(type_code, content))


def _little_endian(numbers: "array[int]") -> "array[int]":
    if sys.byteorder == "big":
        numbers = numbers[:]
        numbers.byteswap()
    return numbers
