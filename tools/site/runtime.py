"""The Pyodide that the site ships: the stock one, without what neither we nor a bot can use.

The trimming fits one build of Pyodide. Any other is shipped as it is, so an upgrade is never
blocked. `python -m tools.comparison` checks that the two behave alike.
"""

import hashlib
import shutil
import subprocess
import zipfile
from functools import cache
from pathlib import Path
from typing import Final

from tools import PYODIDE, ROOT
from tools.caching import cached

LIBRARY: Final = "python_stdlib.zip"
FILES: Final = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", LIBRARY, "pyodide-lock.json")
STOCK_SHA256: Final = "16dd5f9ce0a4dcafea23c04fb7b3379fb6b5843113bd8b8872ef912b3ab90d59"
"""Of those files, one after another, in the Pyodide that the trimming was written for."""

_TRIMMER: Final = Path(__file__).with_name("trim_pyodide.mjs")

# Pyodide imports these modules as it starts. Each edit spares it an import that serves only
# threads, sockets, processes or installing packages. Code that wants one gets a Python error.
_EDITS: Final = {
    # This one is different: zipimport reads each module twice in a row, first only for its name.
    "_pyodide/__init__.py": {
        "from . import _base": "import functools, zipimport\n"
        "zipimport._get_module_code = functools.lru_cache(1)(zipimport._get_module_code)\n"
        "from . import _base"
    },
    "asyncio/events.py": {
        "import socket\nimport subprocess\n": "",
        "=socket.AF_UNSPEC": "=0",
        "=socket.AI_PASSIVE": "=1",
        "=subprocess.PIPE": "=-1",
    },
    "asyncio/futures.py": {"import logging\n": "", "logging.DEBUG": "10"},
    "concurrent/futures/_base.py": {
        "import logging\n": "",
        'LOGGER = logging.getLogger("concurrent.futures")': "",
    },
    "pyodide/_package_loader.py": {
        "import shutil\n": "",
        "from tempfile import NamedTemporaryFile\n": "",
        "from zipfile import ZipFile\n": "",
        "if IN_PYODIDE:\n    shutil.": "if False:\n    shutil.",
    },
    "pyodide/common.py": {"import shutil\n": ""},
    "urllib/parse.py": {
        "import ipaddress\n": "",
        "        ip = ipaddress.": "        import ipaddress\n        ip = ipaddress.",
    },
}
_ASYNCIO_PARTS: Final = ("coroutines", "events", "exceptions", "futures", "runners", "tasks")
_REPLACEMENTS: Final = {
    "asyncio/__init__.py": "".join(f"from .{part} import *\n" for part in _ASYNCIO_PARTS)
    + "DefaultEventLoopPolicy = events._BaseDefaultEventLoopPolicy\n",
    "pickle.py": "from _pickle import *\n",  # The rest of it is the same again, written in Python.
}


@cache
def sha256_of(pyodide: Path) -> str:
    return hashlib.sha256(b"".join((pyodide / name).read_bytes() for name in FILES)).hexdigest()


@cache
def shipped_pyodide(stock: Path = PYODIDE) -> Path:
    """Return a folder with the `FILES` to ship. It is `stock` itself if that cannot be trimmed."""
    if sha256_of(stock) != STOCK_SHA256:
        print("This is not the Pyodide that tools/site/runtime.py can trim, so it ships untrimmed.")
        return stock

    def make(output: Path) -> None:
        print("Trimming Pyodide", flush=True)
        for name in FILES:
            shutil.copy(stock / name, output)
        subprocess.run(["node", _TRIMMER, stock, output], check=True)
        _edit_library(stock / LIBRARY, output / LIBRARY)

    tools = (Path(__file__), _TRIMMER, ROOT / "package-lock.json")
    return cached("pyodide", (path.read_bytes() for path in tools), make)


def _edit_library(stock: Path, output: Path) -> None:
    with zipfile.ZipFile(stock) as before, zipfile.ZipFile(output, "w") as after:
        for name in before.namelist():
            content = _REPLACEMENTS.get(name, "").encode() or before.read(name)
            for old, new in _EDITS.get(name, {}).items():
                content = content.replace(old.encode(), new.encode())
            after.writestr(zipfile.ZipInfo(name), content)
