"""The results of a long run, in a file from which it can resume."""

import json
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any, Final, TypeVar, cast

from inarow.engine import weights
from tools import PACKAGE
from tools.caching import digest

_Result = TypeVar("_Result")

FORMULA: Final = PACKAGE / "coach" / "formula.py"


def fingerprint() -> str:
    """Return a hash of the weights, and of the code that searches, plays and reviews by them.

    The coach's formula is left out, because it is made from the rest.
    """
    folders = (PACKAGE / name for name in ("game", "engine", "players", "coach"))
    files = (path for folder in folders for path in folder.rglob("*") if path != FORMULA)
    code = (path for path in files if path.suffix in {".py", ".so", ".pyd"})
    return digest(map(Path.read_bytes, [*sorted(weights.folder.glob("*.bin")), *sorted(code)]))


def whole_lines(path: Path) -> list[str]:
    """Return the lines of a log. A last line that was cut short is left out."""
    lines = path.read_bytes().decode().splitlines(keepends=True) if path.exists() else []
    return [line for line in lines if line.endswith("\n")]


def resume(path: Path) -> list[str]:
    """Return the whole lines of a log, and leave the file ready to take more."""
    lines = whole_lines(path)
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("ab") as file:
        file.truncate(sum(len(line.encode()) for line in lines))
    return lines


class Log:
    """One line of JSON for each result.

    A result is reused only with the same fingerprint and the same `inputs`, which are further
    files and settings that it depends on.
    """

    def __init__(self, path: Path, *inputs: Path | str) -> None:
        contents = (
            each.read_bytes() if isinstance(each, Path) else each.encode() for each in inputs
        )
        self._path, self._origin = path, digest([fingerprint().encode(), *contents])
        self._results: dict[str, Any] = {
            entry["name"]: entry["result"]
            for entry in map(json.loads, resume(path))
            if entry.get("origin") == self._origin
        }

    def result(self, name: str, run: Callable[[], _Result]) -> _Result:
        """Return the result with this name, and call `run` only if it is new."""
        if name not in self._results:
            result = self._results[name] = run()
            entry = {"origin": self._origin, "name": name, "result": result}
            with self._path.open("a", encoding="utf-8") as file:
                print(json.dumps(entry), file=file)
        return cast("_Result", self._results[name])

    def results(
        self, seeds: Sequence[int], run: Callable[[list[int]], Iterable[_Result]]
    ) -> Iterator[_Result]:
        """Yield the result for each seed. `run` gets the new seeds, and yields theirs in order."""
        new = iter(run([seed for seed in seeds if str(seed) not in self._results]))
        return (self.result(str(seed), new.__next__) for seed in seeds)
