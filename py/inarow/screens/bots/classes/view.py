"""What a class shows: the board, the grid of students by steps, the table, and all that as CSV."""

import csv
import io
from collections import Counter, defaultdict
from dataclasses import replace
from math import comb
from typing import NamedTuple

from inarow.app.documents.classroom import Classroom, Grade
from inarow.app.documents.copies import origin_of
from inarow.app.scene.marks import number_marks
from inarow.app.scene.scene import Scene
from inarow.app.storage.kinds import CLASSES
from inarow.bots.grading import Grading
from inarow.game import Colour, Game
from inarow.game.standings import PairedGame, Standing, standings
from inarow.screens.bots import words as bot_words
from inarow.screens.bots.classes import words
from inarow.screens.bots.classes.state import GAMES_A_PAIR, ClassState, open_class, set_steps
from inarow.screens.bots.view import mistake_marks, step_buttons
from inarow.words.backups import labelled


class Entry(NamedTuple):
    """A button in a table, which opens the grade or the game with this number."""

    number: int
    sign: str
    label: str


class Row(NamedTuple):
    name: str
    facts: tuple[str, ...]
    cells: tuple[tuple[Entry, ...], ...]


def scene(state: ClassState) -> Scene:
    own, classroom = state.own, open_class(state)
    if own.shown:
        shown = _shown_scene(own.shown, own.moves)
    else:
        is_partial = classroom.games and not own.job and not _is_finished(classroom)
        remark = words.unfinished() if is_partial else ""
        shown = Scene(Game(classroom.assignment.rules), _status(state), remark, busy=bool(own.job))
    return replace(shown, buttons=_buttons(state))


def class_choices(state: ClassState) -> list[tuple[str, str]]:
    entry = open_class(state).entry
    entries = {**state.library.index(CLASSES).by_id, entry.id: entry}
    return [(key, labelled(each.title, origin_of(key, entries))) for key, each in entries.items()]


def grid(classroom: Classroom) -> list[Row]:
    """Return a row for each student, with a cell for each step."""
    cells = {
        (grade.name, grade.step): (
            Entry(number, "✓" if grade.passed else "✗", words.graded(grade)),
        )
        for number, grade in enumerate(classroom.grades)
    }
    steps = [step.number for step in set_steps(classroom)]
    return [
        Row(name, (), tuple(cells.get((name, step), ()) for step in steps))
        for name in classroom.names
    ]


def table(classroom: Classroom, *, crossed: bool) -> list[Row]:
    """Return the standings. If `crossed`, a row has a cell for each opponent, in the same order."""
    ranked, met = _standings(classroom), defaultdict[tuple[str, str], list[Entry]](list)
    for number, each in enumerate(classroom.games if crossed else ()):
        label = f"{each.black} – {each.white} {score_line(each)}"
        for colour in Colour:
            entry = Entry(number, _points(each.score(colour)), label)
            met[each.player(colour), each.player(colour.other)].append(entry)
    return [
        Row(
            standing.name,
            (str(standing.rank), _points(standing.points)),
            tuple(tuple(met[standing.name, other.name]) for other in ranked if crossed),
        )
        for standing in ranked
    ]


def final(classroom: Classroom) -> PairedGame | None:
    """Return the best game between the first two: one that was won if there is one, and long."""
    top = {standing.name for standing in _standings(classroom)[:2]}
    games = (each for each in classroom.games if {each.black, each.white} == top)
    return max(games, key=_interest, default=None)


def score_line(paired: PairedGame) -> str:
    return "–".join(_points(paired.score(colour)) for colour in Colour)


def as_csv(classroom: Classroom) -> str:
    """Return a row for each student. The headings are for programs too, and so in English."""
    text, steps = io.StringIO(), [step.number for step in set_steps(classroom)]
    passed = {(grade.name, grade.step): int(grade.passed) for grade in classroom.grades}
    results = {
        name: (rank, points if points % 1 else int(points), *tally)
        for rank, name, points, *tally in _standings(classroom)
    }
    columns = ("rank", "points", "wins", "draws", "losses")
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(("name", *(f"step {step}" for step in steps), *columns))
    for name in classroom.names:
        marks = (passed.get((name, step), "") for step in steps)
        writer.writerow((_as_text(name), *marks, *results.get(name, [""] * len(columns))))
    return f"\ufeff{text.getvalue()}"  # Without the mark, Excel does not read UTF-8.


def _as_text(name: str) -> str:
    """A spreadsheet takes other beginnings for a formula, a number or a date."""
    return name if name[:1].isalpha() else f"'{name}"


def _standings(classroom: Classroom) -> list[Standing]:
    players = {each.player(colour) for each in classroom.games for colour in Colour}
    return standings([name for name in classroom.names if name in players], classroom.games)


def _is_finished(classroom: Classroom) -> bool:
    """Whether every two students have met, and all as often. A latecomer makes this false."""
    met = Counter(frozenset((each.black, each.white)) for each in classroom.games)
    is_even = len(set(met.values())) == 1 and min(met.values()) in GAMES_A_PAIR
    return is_even and len(met) == comb(len(classroom.students), 2)


def _interest(paired: PairedGame) -> tuple[bool, int]:
    return bool(paired.game.outcome and paired.game.outcome.winner), len(paired.game.moves)


def _points(points: float) -> str:
    return f"{int(points) or ''}½" if points % 1 else str(int(points))


def _status(state: ClassState) -> str:
    if job := state.own.job:
        done, total = job.progress
        if isinstance(job, Grading):
            return words.checked(done, total)
        return bot_words.game_of(min(done + 1, total), total)
    classroom = open_class(state)
    if _is_finished(classroom):
        return words.first_place([each.name for each in _standings(classroom) if each.rank == 1])
    return words.collected(len(classroom.students)) if classroom.students else words.begin()


def _shown_scene(shown: Grade | PairedGame, moves: int) -> Scene:
    game = shown.game.rewind(moves)
    is_whole = game is shown.game
    if isinstance(shown, Grade):
        marks = mistake_marks(game, shown.right) if shown.right else tuple(number_marks(game))
        return Scene(game, words.graded(shown), shown.reason, marks=marks if is_whole else ())
    players = f"{shown.black} – {shown.white}"
    if not is_whole:
        return Scene(game, players)
    names = (shown.player(colour) for colour in sorted(shown.forfeited))
    forfeits = "\n".join(bot_words.failed(name, forfeits=True) for name in names)
    remark = f"{forfeits}. {shown.reason}" if shown.reason else forfeits
    return Scene(game, f"{players} {score_line(shown)}", remark)


def _buttons(state: ClassState) -> dict[str, bool]:
    own, classroom = state.own, open_class(state)
    if own.job:
        return {"class-stop": True, **_replay_buttons(state)}
    can_run = own.allowed and bool(classroom.students)
    wanted = {
        "class-new": True,
        "class-delete": True,
        "class-leave": True,
        "class-share": True,
        "class-allow": bool(classroom.students) and not own.allowed,
        "class-check": can_run and bool(set_steps(classroom)),
        "class-play": can_run and len(classroom.students) > 1,
        "class-final": _is_finished(classroom),
    }
    return {name: True for name, shown in wanted.items() if shown} | _replay_buttons(state)


def _replay_buttons(state: ClassState) -> dict[str, bool]:
    if not (shown := state.own.shown):
        return {}
    steps = step_buttons(state.own.moves, len(shown.game.moves))
    return steps | ({"class-present": True} if steps and isinstance(shown, PairedGame) else {})
