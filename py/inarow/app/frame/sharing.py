"""The state of the Share dialog, and how sending a link can end."""

from dataclasses import dataclass
from enum import Enum, auto

from inarow.app.routing import table
from inarow.app.state import AnyState, Dialog, Own, State
from inarow.game import Game
from inarow.messages.requests import EncodeQr
from inarow.records.links.link import parse_link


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


def puzzle(state: AnyState) -> Game | None:
    """Return the position of the puzzle that is being shared, if one is."""
    dialog = state.visit.dialog
    if isinstance(dialog, Sharing) and "&place=puzzle" in dialog.address:
        return parse_link(dialog.address).game
    return None
