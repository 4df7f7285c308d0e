"""The process in which a bot runs outside the page. It has the rights of whoever started it."""

import _thread
import os
import signal
import threading
from contextlib import suppress

from inarow.bots.runner import Runner


class Interrupter:
    """Interrupts the main thread. Unlike `signal.alarm`, this also works on Windows."""

    def __init__(self) -> None:
        self._timer: threading.Timer | None = None
        # A process started in the background would otherwise ignore the interruption.
        signal.signal(signal.SIGINT, signal.default_int_handler)

    def set(self, seconds: float) -> None:
        if self._timer:
            self._timer.cancel()
        if seconds:
            self._timer = threading.Timer(
                min(seconds, threading.TIMEOUT_MAX), _thread.interrupt_main
            )
            self._timer.start()


def main() -> None:
    # The bot must not come upon the pipes by reading its input or writing past `print`.
    with (
        os.fdopen(os.dup(0), encoding="utf-8") as requests,
        os.fdopen(os.dup(1), "w", encoding="utf-8") as replies,
    ):
        os.dup2(2, 1)
        runner = Runner(Interrupter().set)
        print("ready", file=replies, flush=True)
        for request in requests:
            print(runner.answer(request), file=replies, flush=True)


if __name__ == "__main__":
    with suppress(KeyboardInterrupt, BrokenPipeError):
        main()
