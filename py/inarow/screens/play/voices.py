"""What each animal says."""

from inarow.messages.opponent import Opponent
from inarow.screens.play.reactions import Reaction
from inarow.words.catalogue import gettext as _


def line(opponent: Opponent, reaction: Reaction) -> str:
    cry, greeting, concession = _own_words(opponent)
    sentences = {
        Reaction.NONE: (),
        Reaction.GREETS: (greeting,),
        Reaction.BLOCKED_THREE: (cry, _("I spotted your three!")),
        Reaction.BLOCKED_WIN: (cry, _("I saw that line!")),
        Reaction.WAS_BLOCKED: (_("Oh, you blocked my line."),),
        Reaction.WAS_FORKED: (_("Oh no, two at once."),),
        Reaction.LOST_TO_FORK: (_("Oh no, two at once."), concession),
        Reaction.LOST: (concession,),
        Reaction.WON: (cry, _("That one is mine. Again?")),
        Reaction.DREW: (cry, _("Nobody wins. Again?")),
    }
    return " ".join(sentences[reaction])


def _own_words(opponent: Opponent) -> tuple[str, str, str]:
    """Return an animal's cry, its greeting, and what it says when it is beaten."""
    return {
        Opponent.LEVEL_1: (_("Quack!"), _("Quack! Will you play with me?"), _("Wow, teach me!")),
        Opponent.LEVEL_2: (_("Hop!"), _("Quick, quick, let’s play!"), _("I hopped too soon!")),
        Opponent.LEVEL_3: (_("Meow!"), _("You woke me for a game?"), _("I must have dozed off.")),
        Opponent.LEVEL_4: (_("Heh!"), _("A friendly game? Trust me."), _("You outfoxed me!")),
        Opponent.LEVEL_5: (_("Hoo!"), _("Take your time. I shall."), _("Wisely played.")),
        Opponent.LEVEL_6: (_("Awoo!"), _("The hunt begins."), _("You lead the pack now.")),
        Opponent.LEVEL_7: (_("Grrr!"), _("One slip is all I need."), _("You have tamed me.")),
        Opponent.LEVEL_8: (_("Roar!"), _("Who dares to wake me?"), _("I bow to you, master.")),
        Opponent.CLASSIC: (_("Beep!"), _("Rules loaded. Ready."), _("That does not compute.")),
    }[opponent]
