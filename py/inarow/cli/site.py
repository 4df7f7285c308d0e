"""`inarow serve` and `inarow export`, which use the built site that a wheel includes."""

import argparse
import shutil
import sys
from contextlib import suppress
from pathlib import Path

from inarow.cli.server import SiteServer

_PACKAGE = Path(__file__).parent.parent
# The site is in the first folder in a wheel, and in the second in a checkout.
_PLACES = (_PACKAGE / "_site", _PACKAGE.parent.parent / "dist")


def serve(arguments: argparse.Namespace) -> None:
    try:
        server = SiteServer(_site(), arguments.port)
    except (OSError, OverflowError) as error:
        sys.exit(f"Cannot serve on port {arguments.port} ({error}). Choose another with --port.")
    print(f"Inarow is at {server.url} (Ctrl+C stops it)", flush=True)
    with server.socket, suppress(KeyboardInterrupt):
        server.serve_forever()


def export(arguments: argparse.Namespace) -> None:
    """Copy the site to a folder. This overwrites only an earlier export, and deletes nothing."""
    folder: Path = arguments.folder
    try:
        index = folder / "index.html"
        if index.exists() and b"<title>Inarow</title>" not in index.read_bytes():
            sys.exit(f"inarow: {folder} holds another site. Choose an empty folder.")
        shutil.copytree(_site(), folder, dirs_exist_ok=True)
    except OSError as error:
        sys.exit(f"inarow: cannot write to {folder}: {error.strerror or error}")
    print(f"The site is in {folder}. Any static host can serve it, under any path.")


def _site() -> Path:
    found = next((folder for folder in _PLACES if (folder / "index.html").exists()), None)
    return found or sys.exit("inarow: the site has not been built. Run `python3 build.py`.")
