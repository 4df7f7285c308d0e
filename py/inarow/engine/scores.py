"""What a score means."""

from typing import Final

WIN: Final = 30_000
"""Less the number of moves, both sides' together, up to and including the five."""

DECIDED: Final = 29_000
"""Any score beyond this, either way, is a win or a loss that the search believes it has seen."""
