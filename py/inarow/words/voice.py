"""Who a review speaks to, and of whom."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from inarow.game import Colour, Rules
from inarow.words.rules import colour_name


@dataclass(frozen=True)
class Voice:
    rules: Rules
    reader: Colour | None = None
    """The player with this colour is called "you"."""
    names: Mapping[Colour, str] = field(default_factory=dict)
    """A player who has no name is called by their colour."""

    def name(self, colour: Colour) -> str:
        return self.names.get(colour) or colour_name(self.rules, colour)

    def say(self, colour: Colour, *forms: str, **facts: object) -> str:
        """Fill in a sentence about a player, who is `{name}` and whose opponent is `{other}`.

        If there are two forms, the first speaks to the reader and the second names the player.
        """
        text = forms[0] if colour is self.reader else forms[-1]
        return text.format(name=self.name(colour), other=self.name(colour.other), **facts)
