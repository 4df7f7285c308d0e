"""Joins the coach's ideas and the lessons to the themes of puzzles."""

from collections import Counter
from typing import Final

from inarow.app.documents.progress import OwnMistake, Progress
from inarow.app.learning.own_mistakes import is_playable
from inarow.game import Rules
from inarow.game.threats import ThreatKind, made_by
from inarow.lessons.course import lessons
from inarow.messages.review import Idea
from inarow.records.links.puzzle_book import book
from inarow.records.links.puzzles import Puzzle, Theme

_THEME_OF_LESSON: Final = {
    "win": Theme.WIN_AT_ONCE,
    "block": Theme.BLOCK,
    "fork": Theme.FORK,
    "stopfork": Theme.STOP_FORK,
    "neverlose": Theme.DEFENCE,
    "fourinarow": Theme.FORK,
    "five": Theme.WIN_AT_ONCE,
    "four": Theme.BLOCK,
    "openfour": Theme.OPEN_FOUR,
    "openthree": Theme.BLOCK_THREE,
    "gappedthree": Theme.GAPPED_THREE,
    "whichend": Theme.RIGHT_END,
    "doublethree": Theme.DOUBLE_THREE,
    "fourthree": Theme.FOUR_THREE,
    "doublefour": Theme.DOUBLE_FOUR,
    "fours": Theme.FOURS,
    "threats": Theme.THREATS,
    "savefours": Theme.FOURS,
    "forkpoint": Theme.STOP_FORK,
    "counterattack": Theme.COUNTER_ATTACK,
    "stopfours": Theme.DEFENCE,
    "defendwithfour": Theme.COUNTER_ATTACK,
    "initiative": Theme.THREATS,
    "forcingafoul": Theme.FOUL,
}

_THEME_OF_IDEA: Final = {
    Idea.FOUR_IGNORED: Theme.BLOCK,
    Idea.THREE_IGNORED: Theme.BLOCK_THREE,
    Idea.GAPPED_THREE: Theme.GAPPED_THREE,
    Idea.WRONG_END: Theme.RIGHT_END,
    Idea.COUNTER_ATTACK: Theme.COUNTER_ATTACK,
    Idea.FORK_POINT: Theme.STOP_FORK,
    Idea.FOURS_ALLOWED: Theme.DEFENCE,
    Idea.THREATS_ALLOWED: Theme.DEFENCE,
    Idea.FOUL_TRAP: Theme.FOUL,
    Idea.FOUL: Theme.FOUL,
    Idea.WINNING_MOVE: Theme.WIN_AT_ONCE,
    Idea.OPEN_FOUR: Theme.OPEN_FOUR,
    Idea.FORK: Theme.FORK,
    Idea.FOURS: Theme.FOURS,
    Idea.THREATS: Theme.THREATS,
    Idea.FORCING_A_FOUL: Theme.FOUL,
    Idea.FOUR_WASTED: Theme.FOURS,
    Idea.INITIATIVE: Theme.THREATS,
    Idea.CROSSING_LINES: Theme.STOP_FORK,
    Idea.LINE_LEFT: Theme.DEFENCE,
    Idea.THREE_WASTED: Theme.DEFENCE,
    Idea.BUILDING: Theme.THREATS,
    Idea.ROOM: Theme.THREATS,
}
_THEME_OF_FORK: Final = {
    ThreatKind.DOUBLE_THREE: Theme.DOUBLE_THREE,
    ThreatKind.FOUR_THREE: Theme.FOUR_THREE,
    ThreatKind.DOUBLE_FOUR: Theme.DOUBLE_FOUR,
}


def theme_of_lesson(lesson: str) -> Theme | None:
    return _THEME_OF_LESSON.get(lesson)


def lesson_on(theme: Theme, rules: Rules) -> str:
    """Return the id of the first lesson on a theme, from this kind of game if it has one."""
    on_theme = (lesson for lesson in lessons() if theme_of_lesson(lesson.id) is theme)
    is_five = rules.is_five_in_a_row
    return min(on_theme, key=lambda lesson: lesson.rules.is_five_in_a_row != is_five).id


def most_missed(progress: Progress) -> list[tuple[Theme, int]]:
    """Count the mistakes in reviewed games and the failed first tries, by theme."""
    failed = {key for key, first_try in progress.first_tries.items() if not first_try.solved}
    counts = Counter(puzzle.themes[0] for puzzle in book() if puzzle.id in failed)
    counts.update(filter(None, map(_theme_of, progress.game_mistakes)))
    return counts.most_common()


def _theme_of(mistake: OwnMistake) -> Theme | None:
    """The coach has one word for every fork, and in five in a row each kind has its own theme."""
    if mistake.idea is Idea.FORK and is_playable(mistake):
        game = Puzzle(mistake.link).game
        if game.rules.has_named_threats and (fork := made_by(game, mistake.answer, game.turn)):
            return _THEME_OF_FORK.get(fork.kind)
    return _THEME_OF_IDEA[mistake.idea] if mistake.idea else None
