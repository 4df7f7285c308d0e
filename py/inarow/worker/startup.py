"""Chooses between the compiled engine and its source."""

import io
import zipfile
from importlib import import_module
from pathlib import Path

from inarow import engine


def load_engine(archive: bytes | None, folder: Path) -> None:
    """Unpack the extensions, which Python would ignore in a zip. If they fail, use the source."""
    if archive is None:
        return
    try:
        with zipfile.ZipFile(io.BytesIO(archive)) as extensions:
            extensions.extractall(folder)
        engine.use_extensions(folder)
        for module in ("analysis", "solver"):
            import_module(f"{engine.__name__}.{module}")
    except Exception:  # noqa: BLE001 - a browser that refuses an extension may raise anything
        engine.use_source()
