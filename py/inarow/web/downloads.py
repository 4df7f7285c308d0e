"""Hands the player a file."""

import asyncio

from pyodide.ffi import create_once_callable, to_js

from inarow.web.dom import Js, create
from inarow.web.errors import guarded
from js import URL, Blob, Image

_PNG_SCALE = 2
_LINK_LIFE = 60  # Seconds. Safari reads the address only after the player has agreed.


def blob_of(content: str | bytes, kind: str) -> Js:
    return Blob.new(to_js([content]), type=kind)


def download(blob: Js, name: str) -> None:
    address = URL.createObjectURL(blob)
    create("a", href=address, download=name).click()
    asyncio.get_event_loop().call_later(_LINK_LIFE, URL.revokeObjectURL, address)


async def download_as_png(svg: Js, name: str) -> None:
    image = Image.new()
    image.src = URL.createObjectURL(svg)
    await image.decode()
    width, height = _PNG_SCALE * image.width, _PNG_SCALE * image.height
    canvas = create("canvas", width=width, height=height)
    canvas.getContext("2d").drawImage(image, 0, 0, width, height)
    URL.revokeObjectURL(image.src)
    canvas.toBlob(create_once_callable(guarded(lambda blob: download(blob, name))))
