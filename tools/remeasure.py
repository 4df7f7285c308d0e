"""Makes and measures again all that depends on the network, the search or the levels.

Run it again to resume. A step that has finished shows what it printed then.
"""

import subprocess
import sys
from argparse import ArgumentParser
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Final, NamedTuple

from inarow.screens.analysis.atlas import book
from tools import CACHE, ROOT
from tools.benchmarks.openings import RULES
from tools.caching import digest
from tools.log import FORMULA, fingerprint
from tools.puzzles.writing import PUZZLE_BOOK

_LEVELS: Final = range(1, 8)


class Step(NamedTuple):
    command: Sequence[str]
    """This is a module and its arguments."""
    files: Sequence[Path] = ()
    """The step writes or measures these files."""


def steps(release: str | None, engine: str | None) -> Iterator[Step]:
    """Yield the steps in order. The coach is fitted before it is measured."""
    yield Step(["inarow", "bench"])
    for level in _LEVELS if release else ():
        yield Step(["tools.benchmarks.levels_kept", str(release), str(level)])
    yield from (Step(["tools.benchmarks.ladder", str(level)]) for level in _LEVELS[1:])
    yield from (Step(["tools.benchmarks.openings", opening]) for opening in RULES)
    yield Step(["tools.training.practical"], [FORMULA])
    yield Step(["tools.benchmarks.advice"], [FORMULA])
    yield Step(["tools.benchmarks.review", *(["--engine", engine] if engine else [])], [FORMULA])
    yield Step(["tools.puzzles", "regrade"], [PUZZLE_BOOK])
    yield Step(["tools.atlas"], [book.FILE])
    if engine:
        yield Step(["tools.benchmarks.atlas", "--engine", engine], [book.FILE])


def run_once(step: Step, folder: Path) -> str:
    """Return what a step prints. It runs again only if its files or the tools have changed."""
    if not _report(step, folder).exists():
        folder.mkdir(parents=True, exist_ok=True)
        command = [sys.executable, "-X", "utf8", "-m", *step.command]
        lines = subprocess.check_output(command, cwd=ROOT).replace(b"\r\n", b"\n").split(b"\n")
        # A line that shows progress is written over and over, and only its last state counts.
        _report(step, folder).write_bytes(b"\n".join(line.rpartition(b"\r")[2] for line in lines))
    return _report(step, folder).read_text(encoding="utf-8")


def _report(step: Step, folder: Path) -> Path:
    """Return the path of the step's report, for the files as they are now."""
    files = [*step.files, *sorted((ROOT / "tools").rglob("*.py"))]
    key = digest([*map(str.encode, step.command), *map(Path.read_bytes, files)])
    return folder / f"{step.command[0]}-{key}.txt"


def main() -> None:
    parser = ArgumentParser(prog="python3 build.py remeasure", description=__doc__)
    parser.add_argument("--release", help="a Python with a release, to compare the levels with")
    parser.add_argument("--engine", help="another engine's command, to check the coach and atlas")
    arguments = parser.parse_args()

    folder = CACHE / "measured" / fingerprint()
    for step in steps(arguments.release, arguments.engine):
        print("==", *step.command, flush=True)
        try:
            print(run_once(step, folder), flush=True)
        except subprocess.CalledProcessError:
            sys.exit(f"{step.command[0]} failed. Run this command again to go on from there.")


if __name__ == "__main__":
    main()
