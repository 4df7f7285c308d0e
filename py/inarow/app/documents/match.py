"""A *match* is a run of games between the same two people. A live one also has their keys."""

from enum import StrEnum, auto
from typing import NamedTuple


class Round(NamedTuple):
    """A game's place in a match."""

    match: str
    """The id of the match, which in a live one is that of its first game."""
    number: int = 0
    first_to: int = 0
    """How many wins take a series, or 0 if the score just runs on."""

    @property
    def live_id(self) -> str:
        """The id that both devices give a live game, so that two rematches are one."""
        return f"{self.match}r{self.number}" if self.number else self.match

    @property
    def next(self) -> "Round":
        return self._replace(number=self.number + 1)


class Seating(StrEnum):
    """How far the two players of a live match have got. It only ever goes forward."""

    INVITED = auto()
    """An invitation has been opened, and Join has not been pressed."""
    WAITING = auto()
    """The host waits for a guest, or a guest for the host's answer."""
    SEATED = auto()
    TAKEN = auto()
    """The host has given the seat to someone else."""


class Live(NamedTuple):
    """One player's side of a live match. Each key is 64 hex digits, or empty until it is known."""

    seating: Seating
    secret: str = ""
    """It encrypts the messages. Everyone who has the invitation knows it."""
    host: str = ""
    """The host's public key."""
    private: str = ""
    public: str = ""
    friend: str = ""
    """The public key of the other seat, once both are seated."""
    delivered: bool = False
    """Whether the friend's device has shown that it has this game as it stands."""
    unseen: bool = False
    """Whether the game ended while it was not on the screen, and has not been opened since."""

    @property
    def is_host(self) -> bool:
        return self.host == self.public


def is_live(game_id: str, live: Live | None, round_: Round | None) -> bool:
    """Whether Invite or Join was pressed for this game. A copy has the keys, but not the id."""
    is_joined = live is not None and live.seating in (Seating.WAITING, Seating.SEATED)
    return is_joined and round_ is not None and game_id == round_.live_id
