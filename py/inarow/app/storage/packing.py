"""Large arrays as texts in JSON: little-endian, compressed by zlib, and then in Base64."""

import binascii
import sys
import zlib
from array import array
from typing import Final

from inarow.app.storage.fields import field

_FASTEST: Final = 1
_MOST_BYTES: Final = 200_000_000


def write_bytes(data: bytes) -> str:
    return binascii.b2a_base64(zlib.compress(data, _FASTEST), newline=False).decode()


def read_bytes(data: object, name: str) -> bytes:
    """Raises ValueError if the field is damaged, which zlib's checksum shows."""
    inflater = zlib.decompressobj()
    try:
        content = inflater.decompress(binascii.a2b_base64(field(data, name, str)), _MOST_BYTES)
    except zlib.error as error:
        raise ValueError(f"{name} is damaged") from error
    if not inflater.eof:
        raise ValueError(f"{name} is cut short, or too large")
    return content


def write_array(numbers: "array[int]") -> str:
    return write_bytes(_little_endian(numbers).tobytes())


def read_array(data: object, name: str, type_code: str) -> "array[int]":
    return _little_endian(array(type_code, read_bytes(data, name)))


def _little_endian(numbers: "array[int]") -> "array[int]":
    if sys.byteorder == "big":
        numbers = numbers[:]
        numbers.byteswap()
    return numbers
