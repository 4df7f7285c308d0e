"""Skips a slow build step whose inputs have not changed."""

import hashlib
import shutil
import tempfile
from collections.abc import Callable, Iterable
from pathlib import Path

from tools import CACHE


def digest(parts: Iterable[bytes]) -> str:
    """Return a hash that is short enough for a file name."""
    total = hashlib.sha256()
    for part in parts:
        total.update(hashlib.sha256(part).digest())
    return total.hexdigest()[:12]


def cached(step: str, inputs: Iterable[bytes], make: Callable[[Path], None]) -> Path:
    """Return the folder that `make` filled for these inputs. An interrupted step leaves none."""
    folder = CACHE / f"{step}-{digest(inputs)}"
    if not folder.exists():
        CACHE.mkdir(exist_ok=True)
        for older in sorted(CACHE.glob(f"{step}-*"), key=lambda path: path.stat().st_mtime)[:-3]:
            shutil.rmtree(older, ignore_errors=True)
        with tempfile.TemporaryDirectory(dir=CACHE) as scratch:
            (result := Path(scratch) / "result").mkdir()
            make(result)
            if not folder.exists():  # Another build may have got there first.
                result.rename(folder)
    return folder
