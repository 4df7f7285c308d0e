"""The state of the Share dialog."""

from dataclasses import dataclass

from inarow.app.screens import table
from inarow.app.state import Dialog, Own, State
from inarow.messages.questions import EncodeQr


@dataclass(frozen=True)
class Sharing(Dialog):
    address: str = ""
    to_friend: bool = False
    """Whether the link is a turn in a game by link."""


def share(state: State[Own], link: str = "", *, to_friend: bool = False) -> State[Own]:
    """Open the dialog with a link, or else with the address of what is on screen."""
    address = state.site + (link or table.current(state).address(state))
    return state.with_visit(dialog=Sharing(EncodeQr(address), address, to_friend))
