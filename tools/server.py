"""A static server on this computer that behaves as GitHub Pages does: gzip, and a sub-path."""

import argparse
import gzip
import mimetypes
import sys
import threading
from contextlib import suppress
from functools import lru_cache
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Self
from urllib.parse import unquote, urlsplit

from tools import DIST

_COMPRESSED = (".html", ".js", ".mjs", ".json", ".svg", ".txt", ".wasm")
_TYPES = {".js": "text/javascript", ".mjs": "text/javascript", ".wasm": "application/wasm"}


class SiteServer(ThreadingHTTPServer):
    """As a context manager it serves from a thread. `sent` logs each file and its size."""

    def __init__(self, folder: Path, port: int = 0, prefix: str = "/", max_age: int = 0) -> None:
        super().__init__(("127.0.0.1", port), Handler)
        self.folder = folder
        self.prefix = prefix
        self.max_age = max_age
        self.extras: dict[str, bytes] = {}
        self.sent: list[tuple[str, int]] = []

    @property
    def url(self) -> str:
        return f"http://localhost:{self.server_port}{self.prefix}"

    def __enter__(self) -> Self:
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()

    def stop(self) -> None:
        self.shutdown()
        self.server_close()

    def content(self, name: str) -> bytes | None:
        path = (self.folder / name).resolve()
        inside = path.is_relative_to(self.folder.resolve())
        return path.read_bytes() if inside and path.is_file() else self.extras.get(name)


class Handler(BaseHTTPRequestHandler):
    server: SiteServer

    def do_GET(self) -> None:
        path = unquote(urlsplit(self.path).path)
        name = path.removeprefix(self.server.prefix) or "index.html"
        body = self.server.content(name) if path.startswith(self.server.prefix) else None
        if body is None:
            self.send_error(HTTPStatus.NOT_FOUND)
            return
        self.send_response(HTTPStatus.OK)
        kind = _TYPES.get(Path(name).suffix) or mimetypes.guess_type(name)[0]
        self.send_header("Content-Type", kind or "application/octet-stream")
        self.send_header("Cache-Control", f"max-age={self.server.max_age}")
        if name.endswith(_COMPRESSED) and "gzip" in self.headers.get("Accept-Encoding", ""):
            body = _gzipped(body)
            self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.server.sent.append((name, len(body)))
        with suppress(ConnectionError):
            self.wfile.write(body)

    def log_message(self, *_: object) -> None:
        """Say nothing."""


@lru_cache(maxsize=64)
def _gzipped(body: bytes) -> bytes:
    return gzip.compress(body, compresslevel=6)


def main() -> None:
    parser = argparse.ArgumentParser(description="Serve dist/ on this computer.")
    parser.add_argument("--port", type=int, default=8000)
    port = parser.parse_args().port
    try:
        server = SiteServer(DIST, port)
    except (OSError, OverflowError) as error:
        sys.exit(f"Cannot serve on port {port} ({error}). Choose another with --port.")
    print(f"Inarow is at {server.url} (Ctrl+C stops it)", flush=True)
    with suppress(KeyboardInterrupt):
        server.serve_forever()


if __name__ == "__main__":
    main()
