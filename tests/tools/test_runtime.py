import json
import re
import shutil
import subprocess

import pytest

from inarow.bots.path import PathStep
from tools import PYODIDE, ROOT
from tools.comparison import Comparison, compare_as_a_bot, compare_own_tests
from tools.extensions import wasm_extensions
from tools.site import archives, runtime

if_trimmed = pytest.mark.skipif(
    runtime.sha256_of(PYODIDE) != runtime.STOCK_SHA256, reason="this Pyodide ships untrimmed"
)

IMPORT_BUILT_INS = """
import importlib, json, sys
outcomes = {}
for name in json.load(open("/in/names.json")) or sys.builtin_module_names:
    try:
        outcomes[name] = importlib.import_module(name) and "imported"
    except ImportError as error:
        outcomes[name] = type(error).__name__
with open("/out/outcomes.json", "w") as file:
    json.dump(outcomes, file)
"""
NAMES_IN_WASM = """
const [kind, path] = process.argv.slice(1);
const entries = WebAssembly.Module[kind](new WebAssembly.Module(fs.readFileSync(path)));
console.log(JSON.stringify(entries.map(({ name }) => name)));
"""


def import_built_ins(folder, pyodide, names=()):
    (folder / "names.json").write_text(json.dumps(list(names)), encoding="utf-8")
    (folder / "script.py").write_text(IMPORT_BUILT_INS, encoding="utf-8")
    archives.run_in_pyodide(folder / "script.py", folder, folder, pyodide=pyodide)
    return json.loads((folder / "outcomes.json").read_bytes())


def names_in(wasm, kind):
    return set(json.loads(subprocess.check_output(["node", "-e", NAMES_IN_WASM, kind, wasm])))


def test_any_other_pyodide_is_shipped_as_it_is_with_a_notice(tmp_path, capsys):
    other = shutil.copytree(PYODIDE, tmp_path / "other")
    with (other / "pyodide.asm.wasm").open("ab") as wasm:
        wasm.write(b"\0\2\1x")  # An empty section named x.
    assert runtime.shipped_pyodide(other) == other
    assert "untrimmed" in capsys.readouterr().out


@if_trimmed
def test_a_removed_module_raises_and_the_licences_name_it(tmp_path):
    stock = import_built_ins(tmp_path, PYODIDE)
    trimmed = import_built_ins(tmp_path, runtime.shipped_pyodide(), stock)
    removed = {name for name in stock if trimmed[name] != stock[name]}
    assert {"_sqlite3", "_ctypes", "_testcapi"} < removed
    assert {trimmed[name] for name in removed} == {"ModuleNotFoundError"}
    notice = (ROOT / "assets/licences/1-pyodide.txt").read_text(encoding="utf-8")
    unnamed = removed - set(re.findall(r"\w+", notice))
    assert all(re.match("_?(test|xx)", name) for name in unnamed), unnamed


@if_trimmed
def test_every_export_that_the_engine_imports_is_kept():
    (engine,) = wasm_extensions().glob("*.so")
    wanted = names_in(engine, "imports") & names_in(PYODIDE / "pyodide.asm.wasm", "exports")
    assert "PyLong_FromLong" in wanted
    assert not wanted - names_in(runtime.shipped_pyodide() / "pyodide.asm.wasm", "exports")


def test_a_comparison_reports_what_differs_and_what_is_missing():
    comparison = Comparison({"same": "1", "other": "2", "lost": "3"}, {"same": "1", "other": "4"})
    assert [line.partition(":")[0] for line in comparison.differences()] == ["lost", "other"]


@if_trimmed
@pytest.mark.slow
def test_every_module_that_a_bot_may_import_behaves_as_on_stock_pyodide():
    comparison = compare_as_a_bot("modules.py")
    assert not comparison.differences()
    manual = (ROOT / "docs" / "bots.md").read_text(encoding="utf-8")
    allowed = re.findall(r"`(\w+)`", re.search(r"You can import (.*?)\.\n", manual, re.DOTALL)[1])
    assert set(allowed) < {name.partition(".")[0] for name in comparison.stock}


@if_trimmed
@pytest.mark.slow
def test_every_solution_makes_the_same_moves_as_on_stock_pyodide():
    comparison = compare_as_a_bot("solutions.py")
    assert not comparison.differences()
    assert [comparison.trimmed[step].split()[0] for step in PathStep] == ["passed"] * len(PathStep)


@if_trimmed
@pytest.mark.slow
def test_our_own_tests_can_be_compared():
    """`python -m tools.comparison` runs them all, which takes too long for here."""
    comparison = compare_own_tests(["tests/engine/test_bench.py", "tests/records/test_xml.py"])
    assert not comparison.differences()
    assert "passed" in comparison.trimmed.values()
    assert set(comparison.trimmed.values()) <= {"passed", "skipped"}
