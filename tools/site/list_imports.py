"""Runs inside Pyodide. Imports every module under /in, and lists the library files that took."""

import codecs
import encodings
import importlib
import pkgutil
import sys
from collections.abc import Iterable
from contextlib import suppress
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

# Modules import these if they can, and we use neither TLS nor these codecs.
for name in ("ssl", "bz2", "lzma", "compression.zstd"):
    sys.modules[name] = None  # type: ignore[assignment]


def import_files(paths: Iterable[str]) -> None:
    for path in sorted(paths):
        if path.endswith(".py") and not path.startswith("chardet"):
            name = path.removesuffix(".py").removesuffix("/__init__")
            importlib.import_module(name.replace("/", "."))


def library_in_use() -> set[str]:
    specs = (getattr(module, "__spec__", None) for module in list(sys.modules.values()))
    files = (spec.origin for spec in specs if spec and spec.origin)
    return {file.partition(".zip/")[2] for file in files if ".zip/" in file}


def write_list(name: str, files: set[str]) -> None:
    Path("/out", name).write_text("\n".join(sorted(files)), encoding="utf-8")


sys.dont_write_bytecode = True
sys.path.insert(0, "/in")
rest = set(Path("/in/rest.txt").read_text(encoding="utf-8").split())
import_files({path.relative_to("/in").as_posix() for path in Path("/in").rglob("*.py")} - rest)

# Imported on first use, so not seen above: to read a zip's names, and to report an error.
for name in ("encodings.cp437", "encodings.ascii", "traceback", "linecache", "_colorize"):
    importlib.import_module(name)

# The page writes a library in any of these, and reads a backup in any form of Unicode.
code_pages = sys.modules["inarow.records.encodings"]
unicode = ("utf-8-sig", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be")
for name in (*code_pages.ENCODINGS, *code_pages.REPERTOIRES, *unicode, "latin-1"):
    codecs.lookup(name)
write_list("used.txt", first := library_in_use())

import_files(rest)
used, started_with = library_in_use(), set(sys.modules)
write_list("used-by-rest.txt", used - first)

sys.modules["inarow.records.reading"].read("(;B[hh]C[黑棋必胜])".encode("gbk"))
importlib.import_module("importlib.resources.readers")  # It reads chardet's data from a zip.
importlib.import_module("importlib.readers")
# A file may declare any encoding. Two of the codecs exist only on Windows.
for module in pkgutil.iter_modules(encodings.__path__):
    with suppress(ImportError):
        importlib.import_module(f"encodings.{module.name}")
write_list("used-by-chardet.txt", library_in_use() - used)

# A bot has no chardet, so whatever the two share is listed for both.
for name in sys.modules.keys() - started_with:
    del sys.modules[name]
# A bot may import these as well. docs/bots.md lists them.
for name in (
    *("random", "math", "itertools", "functools", "collections", "heapq", "copy", "dataclasses"),
    *("time", "__future__", "bisect", "enum", "json", "operator", "pprint", "re", "statistics"),
    *("string", "typing"),
):
    importlib.import_module(name)
importlib.import_module("_strptime")  # `time.strptime` imports it on first use.
write_list("used-by-bots.txt", library_in_use() - used)
