"""Set-up, the site build, matches and benchmarks. None of it ships in the page."""

from pathlib import Path
from typing import Final

ROOT: Final = Path(__file__).resolve().parent.parent
PACKAGE: Final = ROOT / "py" / "inarow"
PYODIDE: Final = ROOT / "node_modules" / "pyodide"
CACHE: Final = ROOT / ".cache"
DIST: Final = ROOT / "dist"
REFERENCE_DATA: Final = ROOT / "tests" / "data"
