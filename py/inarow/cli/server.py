"""A static server on this computer that behaves as GitHub Pages does: gzip, and a sub-path."""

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

_COMPRESSED = (".html", ".js", ".mjs", ".json", ".svg", ".txt", ".wasm")
_TYPES = {".js": "text/javascript", ".mjs": "text/javascript", ".wasm": "application/wasm"}


class SiteServer(ThreadingHTTPServer):
    """Serves a folder on the loopback address. As a context manager, it serves from a thread."""

    # On Windows, this option would let a second server take a port that is in use.
    allow_reuse_address = sys.platform != "win32"

    def __init__(self, folder: Path, port: int = 0, prefix: str = "/", max_age: int = 0) -> None:
        super().__init__(("127.0.0.1", port), Handler)
        self.folder = folder
        self.prefix = prefix
        self.max_age = max_age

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
        path = (self.folder / name.replace("\0", "")).resolve()
        inside = path.is_relative_to(self.folder.resolve())
        return path.read_bytes() if inside and path.is_file() else None

    def on_sent(self, name: str, size: int) -> None:
        """Do nothing. Tests and benchmarks override this to see each file that is sent."""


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
        self.server.on_sent(name, len(body))
        with suppress(ConnectionError):
            self.send_body(body)

    def send_body(self, body: bytes) -> None:
        self.wfile.write(body)

    def log_message(self, *_: object) -> None:
        """Turn off the log of requests."""


@lru_cache(maxsize=64)
def _gzipped(body: bytes) -> bytes:
    return gzip.compress(body, compresslevel=6)
