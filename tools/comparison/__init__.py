"""Runs the same things on stock Pyodide and on the trimmed one, and compares the results.

Each script here runs inside Pyodide, and writes its results by name to /out/results.json.
"""

import json
import sysconfig
import tempfile
from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Final, NamedTuple

from tools import PYODIDE, ROOT
from tools.site import archives, runtime, splitting

_HERE: Final = Path(__file__).parent


class Comparison(NamedTuple):
    stock: dict[str, str]
    trimmed: dict[str, str]

    def differences(self) -> list[str]:
        return [
            f"{name}: {self.stock.get(name)} on stock, {self.trimmed.get(name)} on trimmed"
            for name in sorted(self.stock.keys() | self.trimmed.keys())
            if self.stock.get(name) != self.trimmed.get(name)
        ]


def compare_as_a_bot(script: str) -> Comparison:
    """Run a script with what the sandbox has. The trimmed side has only the site's library."""
    sources = archives.app_sources()
    files = {
        "stdlib.zip": archives.stdlib_archive(sources),
        "app.zip": archives.code_archive("app", splitting.split_code(sources)["app"]),
        "rest.zip": archives.rest_archive(sources),
        "bots.zip": archives.bots_archive(sources),
        "chardet.zip": archives.chardet_archive(sources),
    }
    return _compare(script, files, library="stdlib.zip")


def compare_own_tests(arguments: Sequence[str]) -> Comparison:
    """Run pytest with these arguments. It needs the whole library, so both sides have that."""
    packages = Path(sysconfig.get_path("purelib")).relative_to(ROOT).as_posix()
    files = {
        "settings.json": json.dumps({"packages": packages, "arguments": arguments}).encode(),
        "engine.zip": archives.engine_archive(),
    }
    return _compare("own_tests.py", files)


def _compare(script: str, files: Mapping[str, bytes], library: str | None = None) -> Comparison:
    def results(pyodide: Path, library: str | None) -> dict[str, str]:
        with tempfile.TemporaryDirectory() as scratch:
            archives.write_files(output := Path(scratch), files)
            stdlib = output / library if library else None
            archives.run_in_pyodide(_HERE / script, ROOT, output, stdlib, pyodide)
            return dict(json.loads((output / "results.json").read_bytes()))

    with ThreadPoolExecutor() as pool:
        return Comparison(*pool.map(results, (PYODIDE, runtime.shipped_pyodide()), (None, library)))
