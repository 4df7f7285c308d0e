"""`build.py serve --live`. The site is built outside dist/, since it names a relay on loopback."""

import sys
import tempfile
from contextlib import suppress
from pathlib import Path

from inarow.cli.server import SiteServer
from tools.local_relay import LocalRelay
from tools.site.assemble import build_site


def main(port: int) -> None:
    with tempfile.TemporaryDirectory() as folder, LocalRelay() as relay:
        site = Path(folder) / "site"
        try:
            server = SiteServer(site, port)
        except (OSError, OverflowError) as error:
            sys.exit(f"Cannot serve on port {port} ({error}). Choose another with --port.")
        build_site(site, relays=[relay.url])
        print(
            f"Inarow is at {server.url} (Ctrl+C stops it), with a relay on this computer.",
            f"To try a live game, open {server.url}#vs=live and press Invite.",
            "Then open the invitation in a private window or another browser, and press Join.",
            sep="\n",
            flush=True,
        )
        with server.socket, suppress(KeyboardInterrupt):
            server.serve_forever()


if __name__ == "__main__":
    main(int(sys.argv[1]))
