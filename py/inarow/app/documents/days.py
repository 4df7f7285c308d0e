"""Days by the player's own calendar."""

from datetime import datetime


def local_day(timestamp: float) -> str:
    """Return the day at this time, as year-month-day."""
    return datetime.fromtimestamp(max(0, timestamp)).date().isoformat()  # noqa: DTZ006
