"""The server of `inarow serve`, with what tests and benchmarks add to it."""

from pathlib import Path

from inarow.cli import server


class SiteServer(server.SiteServer):
    """A server that logs each file and its size in `sent`, and serves `extras` as files."""

    def __init__(self, folder: Path, prefix: str = "/", max_age: int = 0) -> None:
        super().__init__(folder, 0, prefix, max_age)
        self.extras: dict[str, bytes] = {}
        self.sent: list[tuple[str, int]] = []

    def content(self, name: str) -> bytes | None:
        return self.extras.get(name) or super().content(name)

    def on_sent(self, name: str, size: int) -> None:
        self.sent.append((name, size))
