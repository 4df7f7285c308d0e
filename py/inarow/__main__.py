"""`python -m inarow` is the `inarow` command."""

from inarow.cli.main import main

main()
