"""The relays of a site with live games. Its owner names them, and without any there are none."""

import os
import re
import sys
from typing import Final
from urllib.parse import urlsplit

VARIABLE: Final = "INAROW_RELAYS"


def from_environment() -> list[str]:
    """Return the addresses in the variable, which commas or spaces separate."""
    addresses = re.findall(r"[^\s,]+", os.environ.get(VARIABLE, ""))
    for address in addresses:
        parts = urlsplit(address)
        if parts.scheme not in ("ws", "wss") or not parts.netloc:
            sys.exit(f"{VARIABLE} has to list addresses that start with wss://, and not {address}.")
    return list(dict.fromkeys(addresses))
