"""Dates as the page's language writes them."""

from datetime import datetime
from functools import cache

from inarow.web.dom import Js
from js import Intl, document


def spell(day: str) -> str:
    """Write out a year-month-day. A date that lacks a part is left as it is."""
    return _written(day, dateStyle="medium")


def spellings(day: str) -> str:
    """Write a date in each way that someone may search for it, such as with the month in full."""
    return " ".join((spell(day), _written(day, dateStyle="long"), _written(day, month="long")))


def _written(day: str, **style: str) -> str:
    try:
        noon = datetime.fromisoformat(f"{day}T12:00Z")
    except ValueError:
        return day
    return str(_format(document.documentElement.lang, **style).format(noon.timestamp() * 1000))


@cache
def _format(language: str, **style: str) -> Js:
    return Intl.DateTimeFormat.new(language, timeZone="UTC", **style)
