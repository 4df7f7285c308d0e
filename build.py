#!/usr/bin/env python3
"""Sets up, builds, serves and tests Inarow. Run `python3 build.py --help`."""

import sys

if sys.version_info < (3, 11):  # noqa: UP036 - this is the check that says so
    sys.exit(f"Inarow needs Python 3.11 or newer, and this is {sys.version.split()[0]}.")

from tools.commands import main

main()
