"""The results of finished searches, in a file from which a run can resume."""

import json
import zlib
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar, cast

from inarow.engine import weights

_Result = TypeVar("_Result")


class Log:
    """One line of JSON for each search. Those that another network made are passed over."""

    def __init__(self, path: Path) -> None:
        files = sorted(weights.folder.glob("*.bin"))
        self._network = zlib.crc32(b"".join(file.read_bytes() for file in files))
        self._path = path
        path.parent.mkdir(parents=True, exist_ok=True)
        text = path.read_text(encoding="utf-8") if path.exists() else ""
        whole_lines = text[: text.rfind("\n") + 1]  # A run may have been stopped within a line.
        path.write_text(whole_lines, encoding="utf-8")
        self._results: dict[str, Any] = {
            entry["search"]: entry["result"]
            for entry in map(json.loads, whole_lines.splitlines())
            if entry["network"] == self._network
        }

    def result(self, search: str, run: Callable[[], _Result]) -> _Result:
        """Return the result of the search with this name, and call `run` only if it is new."""
        if search not in self._results:
            result = self._results[search] = run()
            entry = {"network": self._network, "search": search, "result": result}
            with self._path.open("a", encoding="utf-8") as file:
                print(json.dumps(entry), file=file)
        return cast("_Result", self._results[search])
