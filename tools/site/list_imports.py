"""Runs inside Pyodide. Imports every module under /in, and lists the library files that took."""

import codecs
import importlib
import sys
from pathlib import Path

import js

# Node lacks these, and no module uses them until the page starts.
for name in (
    "document",
    "history",
    "location",
    "matchMedia",
    "navigator",
    "window",
    "Image",
    "Audio",
):
    if not hasattr(js, name):
        setattr(js, name, js.Object.new())

sys.dont_write_bytecode = True
sys.path.insert(0, "/in")
for path in sorted(Path("/in").rglob("*.py")):
    name = ".".join(path.relative_to("/in").with_suffix("").parts)
    importlib.import_module(name.removesuffix(".__init__"))

# Imported on first use, so not seen above: to read a zip's names, and to report an error.
for name in ("encodings.cp437", "encodings.ascii", "traceback", "linecache", "_colorize"):
    importlib.import_module(name)

for name in (*sys.modules["inarow.records.charsets"].KNOWN, "utf-16", "utf-16-le", "utf-16-be"):
    codecs.lookup(name)


def files_in_use() -> set[str]:
    specs = (getattr(module, "__spec__", None) for module in list(sys.modules.values()))
    files = (spec.origin for spec in specs if spec and spec.origin)
    return {file.partition(".zip/")[2] for file in files if ".zip/" in file}


ours = files_in_use()
Path("/out/stdlib.txt").write_text("\n".join(sorted(ours)))

# A bot may import these as well. docs/bots.md lists them.
for name in (
    *("random", "math", "itertools", "functools", "collections", "heapq", "copy", "dataclasses"),
    *("time", "__future__", "bisect", "enum", "json", "operator", "pprint", "re", "statistics"),
    *("string", "typing"),
):
    importlib.import_module(name)
Path("/out/bots.txt").write_text("\n".join(sorted(files_in_use() - ours)))
