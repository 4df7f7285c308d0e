"""The engine: one source that runs interpreted, as a native extension and as WebAssembly.

A module with a `.pxd` file beside it is compiled, and has to mean the same in C as in Python.
docs/engine.md lists what that rules out.
"""

import os
import sys
from importlib.machinery import ExtensionFileLoader, ModuleSpec
from importlib.util import spec_from_loader
from pathlib import Path
from typing import Final

# This file has the name of the compiled library beside it, and then the library's modules.
_CONTENTS: Final = "CONTENTS"

# The library lives apart from the source, so that either can be chosen.
_NATIVE = Path(__file__).parent / "_native"


class _LibraryFinder:
    """Finds the compiled modules, which all share one library so that they can be inlined."""

    def __init__(self, folder: Path) -> None:
        library, *modules = (folder / _CONTENTS).read_text(encoding="utf-8").split()
        self._library = str(folder / library)
        self._names = {f"{__name__}.{module}" for module in modules}

    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        if name not in self._names:
            return None
        return spec_from_loader(name, ExtensionFileLoader(name, self._library))


def use_extensions(folder: Path) -> None:
    """Import the engine's modules from `folder`. Call this before any of them is imported."""
    sys.meta_path.insert(0, _LibraryFinder(folder))


if (_NATIVE / _CONTENTS).exists() and not os.environ.get("INAROW_INTERPRETED"):
    use_extensions(_NATIVE)
