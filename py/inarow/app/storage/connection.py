"""Asks the database again when it fails or falls silent, and in the end gives up."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, Final

from inarow.app.ports import Change, Database, Rows, Timer

TRIES: Final = 3
PATIENCE: Final = 4.0


@dataclass(eq=False)
class _Call:
    send: Callable[[Callable[[Any], None]], None]
    done: Callable[[Any], None]
    tries: int = 0


class Connection:
    """Each request gets exactly one answer, which is None if it has failed."""

    def __init__(self, database: Database, watchdog: Timer) -> None:
        self._database = database
        self._watchdog = watchdog
        self._waiting: list[_Call] = []

    def transact(
        self, keys: Sequence[str], change: Change | None, done: Callable[[Rows | None], None]
    ) -> None:
        """Do as `Database.transact` does. `change` may be called once for each try."""

        def change_if_wanted(rows: Rows) -> Rows:
            if not change or call not in self._waiting:
                return {}
            changed = change(rows)
            self._watch()  # The time that this took was not the database's.
            return changed

        send = partial(self._database.transact, keys, change and change_if_wanted)
        self._begin(call := _Call(send, done))

    def read_version_1(self, done: Callable[[list[str] | None], None]) -> None:
        self._begin(_Call(self._database.read_version_1, done))

    def _begin(self, call: _Call) -> None:
        self._waiting.append(call)
        if len(self._waiting) == 1:
            self._watch()
        self._send(call)

    def _send(self, call: _Call) -> None:
        call.tries += 1
        call.send(partial(self._on_answer, call, call.tries))

    def _on_answer(self, call: _Call, attempt: int, answer: object) -> None:
        """Take a late answer to an earlier try too, since the database may only be slow."""
        if call not in self._waiting or (answer is None and attempt < call.tries):
            return
        if answer is None and call.tries < TRIES:
            self._database.close()
            self._send(call)
            return
        self._waiting.remove(call)
        self._watch()
        done = call.done
        # This is in a cycle, and must not hold a large document until that is collected.
        del call.send, call.done
        done(answer)

    def _watch(self) -> None:
        if self._waiting:
            self._watchdog.set(PATIENCE, self._on_silence)
        else:
            self._watchdog.cancel()

    def _on_silence(self) -> None:
        self._watch()
        for call in list(self._waiting):
            self._on_answer(call, call.tries, None)
