import lzma
import os
import re
import subprocess
import sys
import zipfile
from fnmatch import fnmatchcase

import grimp
import pytest

from tools import DIST, ROOT
from tools.extensions import compiled_modules
from tools.site import archives, splitting

IMPORT_APP = """
import importlib, sys, traceback
sys.path.insert(0, "/in/app.zip")
import js
for name in "document history location matchMedia navigator window Image Audio".split():
    if not hasattr(js, name):
        setattr(js, name, js.Object.new())
def import_all(names):
    for name in (name[:-4].replace("/", ".") for name in names if name.endswith(".pyc")):
        importlib.import_module(name.removesuffix(".__init__"))
import_all(names := open("/in/app.txt").read().split())
"""
EXERCISE = """
from pathlib import Path
assert not importlib.util.find_spec("inarow.bots")
assert not importlib.util.find_spec("inarow.engine")
importlib.import_module("inarow.mounting").mount("/in/rest.zip")
import zipfile
load_engine = importlib.import_module("inarow.worker.startup").load_engine
load_engine(Path("/in/engine.zip").read_bytes(), Path("/engine"))
import_all(later := zipfile.ZipFile("/in/rest.zip").namelist())
importlib.import_module("inarow.mounting").mount("/in/live.zip")
import_all(live := zipfile.ZipFile("/in/live.zip").namelist())
names += [name for name in later + live if name.startswith(("inarow", "segno"))]
assert importlib.import_module("inarow.records.links.puzzle_book").book()
load_chardet = importlib.import_module("inarow.worker.startup").load_chardet
load_chardet(Path("/in/chardet.zip").read_bytes(), Path("/chardet.zip"))
read = importlib.import_module("inarow.records.reading").read
for encoding in ("gbk", "shift_jis", "cp1251", "utf-16"):
    assert read("(;B[hh]C[Ход белых])".encode(encoding)).records[0].tree.comments
for encoding in importlib.import_module("inarow.records.encodings").ENCODINGS:
    assert read(f"(;CA[{encoding}];B[hh]C[§ 1])".encode(encoding, "replace")).records[0].tree
for label, comment in (("cp950", "許功蓋"), ("windows-1258", "Đen"), ("iso-2022-jp", "黒")):
    declared = f"(;CA[{label}];B[hh]C[{comment}])".encode(label)
    assert read(declared).records[0].tree.comments == {1: comment}
polish = Path("/in/words-pl.mo").read_bytes()
importlib.import_module("inarow.words.catalogue").use_catalogue(polish)
try:
    importlib.import_module("inarow.records.links.link").parse_link("#black=%E6%B4%BB&moves=h8h8")
except ValueError:
    open("/out/report.txt", "wb").write(f"{len(names)} {traceback.format_exc()}".encode())
"""


def unpacked(role):
    (path,) = DIST.glob(f"{role}-*.xz")
    return lzma.decompress(path.read_bytes())


def run_with(folder, script, *roles):
    """Run a script in Pyodide, with only these archives and the trimmed library."""
    for role in ("stdlib", *roles):
        (folder / f"{role}.zip").write_bytes(unpacked(role))
    with zipfile.ZipFile(folder / "app.zip") as app:  # The first library has no zipfile.
        (folder / "app.txt").write_text("\n".join(app.namelist()), encoding="utf-8")
    (folder / "script.py").write_text(script, encoding="utf-8")
    archives.run_in_pyodide(folder / "script.py", folder, folder, folder / "stdlib.zip")


def test_nothing_that_comes_first_imports_from_the_rest(tmp_path):
    run_with(tmp_path, IMPORT_APP, "app")


def test_not_even_a_function_that_comes_first_imports_from_the_rest():
    first, rest = (
        {path.removesuffix(".py").removesuffix("/__init__").replace("/", ".") for path in part}
        for part in map(splitting.split_code(archives.app_sources()).get, ("app", "rest"))
    )
    graph = grimp.build_graph("inarow", exclude_type_checking_imports=True, cache_dir=None)
    imported = map(graph.find_modules_directly_imported_by, first & graph.modules)
    assert set().union(*imported) & rest == {"inarow.web.sandbox"}  # Only Bots asks for that.


def test_every_shipped_module_imports_against_the_trimmed_library(tmp_path):
    (tmp_path / "words-pl.mo").write_bytes(unpacked("words-pl"))
    live = splitting.split_code(archives.app_sources())["live"]
    (tmp_path / "live.zip").write_bytes(archives.code_archive("live", live))
    run_with(tmp_path, IMPORT_APP + EXERCISE, "app", "rest", "engine", "chardet")
    count, report = (tmp_path / "report.txt").read_text(encoding="utf-8").split(" ", 1)
    assert int(count) == len(archives.app_sources()) - len(compiled_modules())
    assert "IllegalMoveError" in report


@pytest.mark.parametrize("pattern", splitting.REST + splitting.LIVE)
def test_each_pattern_of_the_rest_still_names_a_file(pattern):
    assert any(fnmatchcase(path, pattern) for path in archives.app_sources())


def test_the_site_suits_github_pages():
    assert (DIST / ".nojekyll").exists()
    assert not re.search(r'(src|href)="(/|http)', (DIST / "index.html").read_text(encoding="utf-8"))
    licences = (DIST / "licences.txt").read_text(encoding="utf-8")
    for name in (
        "Inarow",
        "Mozilla Public License",
        "PYTHON SOFTWARE FOUNDATION",
        "Emscripten",
        "Segno",
        "chardet",
        "webencodings",
        "xz-decompress",
    ):
        assert name in licences


def test_the_lock_files_hold_no_download_addresses():
    for name in ("package-lock.json", "requirements.lock"):
        assert "://" not in (ROOT / name).read_text(encoding="utf-8")


def test_a_missing_prerequisite_gets_one_line(tmp_path):
    command = [sys.executable, ROOT / "build.py"]
    no_node = os.environ | {"PATH": str(tmp_path)}
    run = subprocess.run(command, env=no_node, capture_output=True, encoding="utf-8", check=False)
    assert (run.returncode, run.stdout) == (1, "")
    assert run.stderr == "Inarow needs Node 20 or newer, with npm, on the PATH.\n"
