"""The engine: one source that runs interpreted, as a native extension and as WebAssembly.

A module with a `.pxd` file beside it is compiled, and has to mean the same in C as in Python.
docs/engine.md lists what that rules out.
"""

import os
import sys
from pathlib import Path

# The extensions live apart from the source, so that either can be chosen.
_NATIVE = Path(__file__).parent / "_native"


def use_extensions(folder: Path) -> None:
    """Import the engine's modules from `folder`. Call this before any of them is imported."""
    __path__.insert(0, str(folder))


def use_source() -> None:
    """Import the engine's modules from source again, and forget those already imported."""
    del __path__[:-1]
    for name in [name for name in sys.modules if name.startswith(f"{__name__}.")]:
        del sys.modules[name]
        globals().pop(name.rpartition(".")[2], None)


if _NATIVE.is_dir() and not os.environ.get("INAROW_INTERPRETED"):
    use_extensions(_NATIVE)
