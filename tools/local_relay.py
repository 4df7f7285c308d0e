"""A real Nostr relay on loopback, for the tests and for `build.py serve --live`."""

import asyncio
import json
import socket
import subprocess
import sys
from typing import Any, Final, Self

from nostr_sdk import LocalRelayBuilder
from websocket import create_connection

from tools import ROOT

_LOOPBACK: Final = "127.0.0.1"


class LocalRelay:
    """It keeps its port from one start to the next, and loses its events."""

    def __init__(self) -> None:
        with socket.create_server((_LOOPBACK, 0)) as probe:
            self.port: int = probe.getsockname()[1]
        self.url = f"ws://{_LOOPBACK}:{self.port}"
        self._process: subprocess.Popen[bytes] | None = None

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()

    def start(self) -> None:
        """A process of its own lets `stop` drop every connection at once, as a crash would."""
        command = [sys.executable, "-m", "tools.local_relay", str(self.port)]
        pipe = subprocess.PIPE
        self._process = process = subprocess.Popen(command, cwd=ROOT, stdin=pipe, stdout=pipe)
        if not (process.stdout and process.stdout.readline()):
            raise OSError(f"The relay did not start on port {self.port}.")

    def stop(self) -> None:
        if self._process:
            self._process.kill()
            self._process.communicate()
        self._process = None


class Watcher:
    """Sees every event that a local relay takes, as anyone could."""

    def __init__(self, relay: LocalRelay) -> None:
        connected = socket.create_connection((_LOOPBACK, relay.port), timeout=120)
        self._socket = create_connection(relay.url, socket=connected)
        self._socket.send(json.dumps(["REQ", "all", {}]))

    def next(self) -> dict[str, Any]:
        """Wait for an event."""
        while (message := json.loads(self._socket.recv()))[0] != "EVENT":
            pass
        return dict(message[2])

    def so_far(self) -> list[dict[str, Any]]:
        """Return the events that came before the answer to a request that is made now."""
        self._socket.send(json.dumps(["REQ", "mark", {"kinds": [0]}]))
        messages = iter(lambda: json.loads(self._socket.recv()), ["EOSE", "mark"])
        return [message[2] for message in messages if message[0] == "EVENT"]

    def close(self) -> None:
        self._socket.close()


async def _run(port: int) -> None:
    """Run until standard input closes, so that the relay never outlives whoever started it."""
    relay = LocalRelayBuilder().addr(_LOOPBACK).port(port).build()
    await relay.run()
    print("ready", flush=True)
    await asyncio.to_thread(sys.stdin.read)


if __name__ == "__main__":
    asyncio.run(_run(int(sys.argv[1])))
