"""Dates as the page's language writes them."""

from datetime import datetime
from functools import cache

from inarow.web.dom import Js
from js import Intl, document


def spell(day: str) -> str:
    """Write out a year-month-day. A date that lacks a part is left as it is."""
    try:
        noon = datetime.fromisoformat(f"{day}T12:00Z")
    except ValueError:
        return day
    return str(_format(document.documentElement.lang).format(noon.timestamp() * 1000))


@cache
def _format(language: str) -> Js:
    return Intl.DateTimeFormat.new(language, dateStyle="medium", timeZone="UTC")
