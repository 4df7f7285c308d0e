"""An unexpected error gets a short message with details to copy, and the page goes on."""

from collections.abc import Callable
from typing import ParamSpec

from inarow import __version__
from js import console, document, location, navigator

_Arguments = ParamSpec("_Arguments")


def guarded(callback: Callable[_Arguments, object]) -> Callable[_Arguments, None]:
    """Wrap a callback that the browser calls, so that its error is reported."""

    def call(*args: _Arguments.args, **kwargs: _Arguments.kwargs) -> None:
        try:
            callback(*args, **kwargs)
        except Exception as error:  # noqa: BLE001 - this is the last place to catch it
            report_error(error)

    return call


def report_error(error: BaseException) -> None:
    from traceback import format_exception

    report("".join(format_exception(error)))


def report(details: str) -> None:
    """Write straight to the page, since the state may be what is at fault."""
    console.error(details)
    facts = (f"Inarow {__version__}", navigator.userAgent, location.hash, details)
    document.getElementById("crash-details").value = "\n".join(facts)
    document.getElementById("crash").hidden = False
