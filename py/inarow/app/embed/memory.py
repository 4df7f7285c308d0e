"""Stores that end with the page. An embed has these in place of the browser's."""

from collections.abc import Callable, Sequence

from inarow.app.ports import Change, Rows, matching


class MemoryStorage:
    def __init__(self) -> None:
        self._texts: dict[str, str] = {}

    def names(self) -> list[str]:
        return list(self._texts)

    def read(self, key: str) -> str | None:
        return self._texts.get(key)

    def write(self, key: str, text: str) -> None:
        self._texts[key] = text

    def remove(self, key: str) -> None:
        self._texts.pop(key, None)


class MemoryDatabase:
    def __init__(self) -> None:
        self._rows: dict[str, str] = {}

    def transact(
        self, keys: Sequence[str], change: Change | None, done: Callable[[Rows | None], None]
    ) -> None:
        found = matching(self._rows, keys)
        changed = {**self._rows, **(change(found) if change else {})}
        self._rows = {key: text for key, text in changed.items() if text}
        done(found)

    def close(self) -> None:
        """There is no connection to drop."""

    def read_version_1(self, done: Callable[[list[str] | None], None]) -> None:
        done([])
