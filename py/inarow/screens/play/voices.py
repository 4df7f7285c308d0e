"""What each animal says."""

from collections.abc import Callable
from typing import Final, NamedTuple

from inarow.messages.opponent import Opponent
from inarow.screens.play.reactions import Reaction
from inarow.words.catalogue import gettext as _


class Voice(NamedTuple):
    """An animal's own line for each occasion. No two animals share one."""

    greets: str
    blocks: str
    is_blocked: str
    is_forked: str
    declines_draw: str
    loses: str
    wins: str
    draws: str


_VOICES: Final[dict[Opponent, Callable[[], Voice]]] = {
    Opponent.LEVEL_1: lambda: Voice(
        greets=_("Quack! Will you play with me?"),
        blocks=_("Quack! I saw that line!"),
        is_blocked=_("Oh, you blocked my line."),
        is_forked=_("Oh no, two at once."),
        declines_draw=_("No draw! I want to play!"),
        loses=_("Wow, teach me!"),
        wins=_("I won? I won! Again?"),
        draws=_("We both won! Didn’t we?"),
    ),
    Opponent.LEVEL_2: lambda: Voice(
        greets=_("Quick, quick, let’s play!"),
        blocks=_("Hop! Got there first!"),
        is_blocked=_("Hey, that was my carrot!"),
        is_forked=_("Left? Right? Help!"),
        declines_draw=_("A draw? I’m not tired yet!"),
        loses=_("I hopped too soon!"),
        wins=_("Too quick for you! Again?"),
        draws=_("Neck and neck! Race again?"),
    ),
    Opponent.LEVEL_3: lambda: Voice(
        greets=_("You woke me for a game?"),
        blocks=_("My paw goes here."),
        is_blocked=_("I never wanted that line."),
        is_forked=_("Two mice, and one paw."),
        declines_draw=_("A draw? I’m still playing with you."),
        loses=_("I must have dozed off."),
        wins=_("Purr. Now for a nap."),
        draws=_("A draw. Wake me for the next."),
    ),
    Opponent.LEVEL_4: lambda: Voice(
        greets=_("A friendly game? Trust me."),
        blocks=_("Heh! I know that trick."),
        is_blocked=_("So you saw through me."),
        is_forked=_("A fork? That’s my trick!"),
        declines_draw=_("A draw? I have other plans."),
        loses=_("You outfoxed me!"),
        wins=_("Never trust a fox."),
        draws=_("Two foxes, and no hen."),
    ),
    Opponent.LEVEL_5: lambda: Voice(
        greets=_("Take your time. I shall."),
        blocks=_("Hoo! I see everything."),
        is_blocked=_("A sensible defence."),
        is_forked=_("Two threats. How instructive."),
        declines_draw=_("It is too soon for a draw."),
        loses=_("Wisely played."),
        wins=_("Let that be today’s lesson."),
        draws=_("A well-reasoned draw."),
    ),
    Opponent.LEVEL_6: lambda: Voice(
        greets=_("The hunt begins."),
        blocks=_("That trail ends here."),
        is_blocked=_("You slipped away this time."),
        is_forked=_("I am surrounded!"),
        declines_draw=_("A wolf does not leave the hunt."),
        loses=_("You lead the pack now."),
        wins=_("Awoo! The hunt is over."),
        draws=_("We both go home hungry."),
    ),
    Opponent.LEVEL_7: lambda: Voice(
        greets=_("One slip is all I need."),
        blocks=_("Grrr! Not past me."),
        is_blocked=_("You dodged my claws."),
        is_forked=_("Caught between two traps!"),
        declines_draw=_("No draw. Stand and fight."),
        loses=_("You have tamed me."),
        wins=_("One leap, and it was over."),
        draws=_("You held your ground."),
    ),
    Opponent.LEVEL_8: lambda: Voice(
        greets=_("Who dares to wake me?"),
        blocks=_("None shall pass."),
        is_blocked=_("Your shield holds, for now."),
        is_forked=_("Two swords at once!"),
        declines_draw=_("Dragons do not bargain."),
        loses=_("I bow to you, master."),
        wins=_("Roar! The treasure stays mine."),
        draws=_("Few can say that they held me."),
    ),
    Opponent.CLASSIC: lambda: Voice(
        greets=_("Rules loaded. Ready."),
        blocks=_("Beep! Line found. Line blocked."),
        is_blocked=_("Error: path blocked."),
        is_forked=_("Two threats. Overload!"),
        declines_draw=_("Draw request denied."),
        loses=_("That does not compute."),
        wins=_("Task complete. Run again?"),
        draws=_("Result: equal. Run again?"),
    ),
}
"""Each voice is made when it is needed, in the language of that moment."""


def line(opponent: Opponent, reaction: Reaction) -> str:
    voice = _VOICES[opponent]()
    return {
        Reaction.NONE: "",
        Reaction.GREETS: voice.greets,
        Reaction.BLOCKED: voice.blocks,
        Reaction.WAS_BLOCKED: voice.is_blocked,
        Reaction.WAS_FORKED: voice.is_forked,
        Reaction.DECLINES_DRAW: voice.declines_draw,
        Reaction.LOST_TO_FORK: f"{voice.is_forked} {voice.loses}",
        Reaction.LOST: voice.loses,
        Reaction.WON: voice.wins,
        Reaction.DREW: voice.draws,
    }[reaction]
