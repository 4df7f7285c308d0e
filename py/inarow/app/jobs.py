"""Runs coroutines one after another, so that nothing overtakes a job that waits for storage.

Unlike an asyncio task, a job starts at once. One that never has to wait, such as a move, is then
over before the click that started it returns.
"""

from collections import deque
from collections.abc import Callable, Coroutine, Generator
from typing import Any, Generic, TypeVar

_Value = TypeVar("_Value")


class WaitFor(Generic[_Value]):
    """Awaiting this calls `ask` with a callback, and gives the value that the callback gets."""

    def __init__(self, ask: Callable[[Callable[[_Value], None]], None]) -> None:
        self.ask = ask

    def __await__(self) -> Generator["WaitFor[_Value]", _Value, _Value]:
        return (yield self)


class JobQueue:
    def __init__(self) -> None:
        self._jobs: deque[Coroutine[WaitFor[Any], Any, None]] = deque()

    def add(self, job: Coroutine[Any, Any, None]) -> None:
        self._jobs.append(job)
        if len(self._jobs) == 1:
            self._resume(None)

    def _resume(self, value: object) -> None:
        wait = None
        try:
            wait = self._jobs[0].send(value)
        except StopIteration:
            pass
        finally:
            if wait is None:  # The job has ended, perhaps with an error. The next one still runs.
                self._jobs.popleft().close()
                if self._jobs:
                    self._resume(None)
        if wait:
            wait.ask(self._resume)
