"""Runs inside Pyodide, whose bytecode no other Python can write.

Compiles the sources under /in to /out/bytecode.zip, the same bytes every time. Data is copied.
"""

import importlib.util
import marshal
import zipfile
from pathlib import Path

UNCHECKED = (1).to_bytes(4, "little") + bytes(8)  # The header of a .pyc that has no source.

with zipfile.ZipFile("/out/bytecode.zip", "w") as archive:
    for path in sorted(Path("/in").rglob("*.*")):
        name = path.relative_to("/in").as_posix()
        if path.suffix != ".py":
            archive.writestr(zipfile.ZipInfo(name), path.read_bytes())
            continue
        # Pyodide reads its own docstrings at start-up, so those have to stay.
        level = 1 if name.startswith(("pyodide", "_pyodide")) else 2
        code = compile(path.read_bytes(), name, "exec", dont_inherit=True, optimize=level)
        data = importlib.util.MAGIC_NUMBER + UNCHECKED + marshal.dumps(code)
        archive.writestr(zipfile.ZipInfo(f"{name}c"), data)
