"""Loads what the worker downloads: the compiled engine, its weights, and chardet."""

import importlib
import io
import zipfile
from pathlib import Path

from inarow import engine
from inarow.mounting import mount


def load_engine(archive: bytes, folder: Path) -> None:
    """Unpack the engine, which Python would ignore in a zip, and link it. Raises RuntimeError."""
    unpack(archive, folder)
    link_engine(folder)


def link_engine(folder: Path) -> None:
    """Import the compiled engine from `folder`. Raises RuntimeError if that fails."""
    try:
        engine.use_extensions(folder)
        for module in ("analysis", "solving.solver"):
            importlib.import_module(f"{engine.__name__}.{module}")
    except Exception as error:  # A browser that refuses an extension may raise anything.
        raise RuntimeError("this browser could not load the engine") from error


def load_weights(archive: bytes, folder: Path) -> None:
    from inarow.engine import weights  # noqa: PLC0415 - the engine must be linked first

    unpack(archive, folder)
    weights.folder = folder


def load_chardet(archive: bytes, path: Path) -> None:
    """The archive also has Python's rarer codecs, and whatever else only chardet imports."""
    path.write_bytes(archive)
    mount(str(path))


def unpack(archive: bytes, folder: Path) -> None:
    with zipfile.ZipFile(io.BytesIO(archive)) as files:
        files.extractall(folder)
