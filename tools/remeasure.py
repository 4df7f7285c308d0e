"""Makes and measures again all that depends on the network, the search or the levels.

Run it again to resume. A step that has finished shows what it printed then.
"""

import subprocess
import sys
from argparse import ArgumentParser
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Final

from tools import CACHE, ROOT
from tools.benchmarks.openings import RULES
from tools.caching import digest
from tools.log import fingerprint

_LEVELS: Final = range(1, 8)


def steps(release: str | None, engine: str | None) -> Iterator[list[str]]:
    """Yield each step as a module and its arguments. The coach is fitted before it is measured."""
    yield ["inarow", "bench"]
    if release:
        yield from (["tools.benchmarks.levels_kept", release, str(level)] for level in _LEVELS)
    yield from (["tools.benchmarks.ladder", str(level)] for level in _LEVELS[1:])
    yield from (["tools.benchmarks.openings", opening] for opening in RULES)
    yield ["tools.training.practical"]
    yield ["tools.benchmarks.advice"]
    yield ["tools.benchmarks.review", *(["--engine", engine] if engine else [])]
    yield ["tools.puzzles", "regrade"]
    yield ["tools.atlas"]
    if engine:
        yield ["tools.benchmarks.atlas", "--engine", engine]


def run_once(step: Sequence[str], folder: Path) -> str:
    """Return what a step prints. It runs only if the folder has no report of it yet."""
    report = folder / f"{step[0]}-{digest(map(str.encode, step))}.txt"
    if not report.exists():
        folder.mkdir(parents=True, exist_ok=True)
        printed = subprocess.check_output([sys.executable, "-X", "utf8", "-m", *step], cwd=ROOT)
        lines = printed.replace(b"\r\n", b"\n").split(b"\n")
        # A line that shows progress is written over and over, and only its last state counts.
        report.write_bytes(b"\n".join(line.rpartition(b"\r")[2] for line in lines))
    return report.read_text(encoding="utf-8")


def main() -> None:
    parser = ArgumentParser(prog="python3 build.py remeasure", description=__doc__)
    parser.add_argument("--release", help="a Python with a release, to compare the levels with")
    parser.add_argument("--engine", help="another engine's command, to check the coach and atlas")
    arguments = parser.parse_args()

    folder = CACHE / "measured" / fingerprint()
    for step in steps(arguments.release, arguments.engine):
        print("==", *step, flush=True)
        try:
            print(run_once(step, folder), flush=True)
        except subprocess.CalledProcessError:
            sys.exit(f"{step[0]} failed. Run this command again to go on from there.")


if __name__ == "__main__":
    main()
