"""The state of the Share dialog, and how sending a link can end."""

from dataclasses import dataclass
from enum import Enum, auto

from inarow.app.routing import table
from inarow.app.state import Dialog, Own, State
from inarow.messages.requests import EncodeQr


class Delivery(Enum):
    """What became of a link that the browser was given to send."""

    SHARED = auto()
    COPIED = auto()
    CANCELLED = auto()
    FAILED = auto()


@dataclass(frozen=True)
class Sharing(Dialog):
    address: str = ""


def share(state: State[Own], link: str = "") -> State[Own]:
    """Open the dialog with a link, or else with the address of what is on screen."""
    address = state.site + (link or table.current(state).address(state))
    return state.with_visit(dialog=Sharing(EncodeQr(address), address))
