"""Loads what the worker downloads: the compiled engine, its weights, and chardet."""

import importlib
import io
import sys
import zipfile
from pathlib import Path

from inarow import engine


def load_engine(archive: bytes | None, folder: Path) -> None:
    """Unpack the extensions, which Python would ignore in a zip. If they fail, use the source."""
    if archive is None:
        return
    try:
        unpack(archive, folder)
    except (OSError, zipfile.BadZipFile):
        return
    link_engine(folder)


def link_engine(folder: Path) -> None:
    try:
        engine.use_extensions(folder)
        for module in ("analysis", "solver"):
            importlib.import_module(f"{engine.__name__}.{module}")
    except Exception:  # noqa: BLE001 - a browser that refuses an extension may raise anything
        engine.use_source()


def load_weights(archive: bytes, folder: Path) -> None:
    from inarow.engine import weights  # noqa: PLC0415 - only now is the engine chosen

    unpack(archive, folder)
    weights.folder = folder


def load_chardet(archive: bytes, path: Path) -> None:
    """The archive also has the parts of the standard library that only chardet uses."""
    path.write_bytes(archive)
    sys.path.append(str(path))
    importlib.__path__.append(str(path / "importlib"))


def unpack(archive: bytes, folder: Path) -> None:
    with zipfile.ZipFile(io.BytesIO(archive)) as files:
        files.extractall(folder)
