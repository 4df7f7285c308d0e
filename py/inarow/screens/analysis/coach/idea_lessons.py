"""The lesson in Learn that teaches each of the coach's ideas."""

from typing import Final

from inarow.game import Colour, Rule, Rules
from inarow.messages.review import Idea

_GOMOKU: Final = {
    Idea.FOUR_IGNORED: "four",
    Idea.THREE_IGNORED: "openthree",
    Idea.GAPPED_THREE: "gappedthree",
    Idea.WRONG_END: "whichend",
    Idea.COUNTER_ATTACK: "counterattack",
    Idea.FORK_POINT: "forkpoint",
    Idea.FOURS_ALLOWED: "stopfours",
    Idea.THREATS_ALLOWED: "longwin",
    Idea.FOUL_TRAP: "forcingafoul",
    Idea.FOUL: "fouls",
    Idea.WINNING_MOVE: "five",
    Idea.OPEN_FOUR: "openfour",
    Idea.FORK: "doublethree",
    Idea.FOURS: "fours",
    Idea.THREATS: "threats",
    Idea.FORCING_A_FOUL: "forcingafoul",
    Idea.FOUR_WASTED: "savefours",
    Idea.THREE_WASTED: "whentostop",
    Idea.INITIATIVE: "initiative",
    Idea.CROSSING_LINES: "crossinglines",
    Idea.LINE_LEFT: "countingtwos",
    Idea.BUILDING: "quietmove",
    Idea.ROOM: "roomtogrow",
}

_SHORTER_GAMES: Final = {
    Idea.WINNING_MOVE: "win",
    Idea.FOUR_IGNORED: "block",
    Idea.OPEN_FOUR: "fork",
    Idea.FORK: "fork",
    Idea.FOURS: "fork",
    Idea.THREATS: "fork",
    Idea.INITIATIVE: "fork",
}


def lesson_for(idea: Idea, rules: Rules, colour: Colour) -> str:
    """Return the id of the lesson on this idea, for a game that is played by these rules."""
    if not rules.has_named_threats:
        return _SHORTER_GAMES.get(idea, "stopfork")
    if idea is Idea.FORK and rules.rule is Rule.RENJU:  # Black may not make a double three.
        return "fourthree"
    if idea is Idea.LINE_LEFT and colour is Colour.WHITE:
        return "defendingaswhite"
    return _GOMOKU[idea]
