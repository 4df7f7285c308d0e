"""A class as JSON data, and back. The readers raise ValueError for what they cannot read."""

from inarow.app.documents.classroom import ClassEntry, Classroom, Grade, Student
from inarow.app.storage.formats import fields
from inarow.app.storage.formats.fields import VERSION, Data, Parts, field
from inarow.game import Colour, Game, Point
from inarow.game.standings import PairedGame
from inarow.records.links.assignment import Assignment
from inarow.records.names import tidy_name


def write(classroom: Classroom, _saved: Classroom | None) -> Parts:
    header = {"version": VERSION, "id": classroom.id, "changed": classroom.changed}
    return {"class": header | contents(classroom)}


def contents(classroom: Classroom) -> Data:
    return {
        "assignment": write_assignment(classroom.assignment),
        "students": [student._asdict() for student in classroom.students],
        "grades": list(map(_write_grade, classroom.grades)),
        "games": list(map(_write_paired_game, classroom.games)),
    }


def read(parts: Parts, _known: Classroom | None = None) -> Classroom:
    entry, data = read_entry(parts["class"]), parts["class"]
    students = (
        Student(_name(each), field(each, "source", str)) for each in field(data, "students", list)
    )
    classroom = Classroom(
        entry.id,
        read_assignment(data["assignment"]),
        tuple(students),
        tuple(map(_read_grade, field(data, "grades", list))),
        tuple(map(_read_paired_game, field(data, "games", list))),
        entry.changed,
    )
    names = set(classroom.names)
    players = {each.player(colour) for each in classroom.games for colour in Colour}
    if len(names) < len(classroom.students) or not players <= names:
        raise ValueError("the names do not match")
    return classroom


def read_entry(stored: object) -> ClassEntry:
    data = fields.versioned(stored)
    title = read_assignment(data.get("assignment")).title
    return ClassEntry(fields.read_id(data), title, fields.seconds(data, "changed"))


def write_assignment(assignment: Assignment) -> Data:
    return {
        "title": assignment.title,
        "rules": fields.write_rules(assignment.rules),
        "steps": list(assignment.steps),
        "hides_solutions": assignment.hides_solutions,
    }


def read_assignment(data: object) -> Assignment:
    if not all(type(step) is int for step in field(data, "steps", list)):
        raise ValueError("a step is not a number")
    return Assignment(
        _name(data, "title"),
        fields.read_rules(data),
        tuple(field(data, "steps", list)),
        field(data, "hides_solutions", bool),
    )


def _write_grade(grade: Grade) -> Data:
    facts = {"name": grade.name, "step": grade.step, "passed": grade.passed}
    why = {"right": fields.write_actions(grade.right), "reason": grade.reason}
    return facts | _write_game(grade.game) | why


def _read_grade(data: object) -> Grade:
    game, right = _read_game(data), tuple(map(Point.parse, field(data, "right", str).split()))
    if not all(map(game.rules.on_board, right)):
        raise ValueError("a point is off the board")
    step, passed = field(data, "step", int), field(data, "passed", bool)
    return Grade(_name(data), step, passed, game, right, field(data, "reason", str))


def _write_paired_game(paired: PairedGame) -> Data:
    players = {"black": paired.black, "white": paired.white}
    forfeit = {"forfeited": " ".join(sorted(paired.forfeited)), "reason": paired.reason}
    return players | _write_game(paired.game) | forfeit


def _read_paired_game(data: object) -> PairedGame:
    forfeited = frozenset(map(Colour, field(data, "forfeited", str).split()))
    black, white, reason = _name(data, "black"), _name(data, "white"), field(data, "reason", str)
    return PairedGame(black, white, _read_game(data), forfeited, reason)


def _write_game(game: Game) -> Data:
    return {"rules": fields.write_rules(game.rules), "moves": fields.write_actions(game.moves)}


def _read_game(data: object) -> Game:
    return Game(fields.read_rules(data), field(data, "moves", str).split())


def _name(data: object, key: str = "name") -> str:
    return tidy_name(field(data, key, str))
