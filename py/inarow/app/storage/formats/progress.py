"""A learner's progress as JSON data, and back. It is a part of the profile."""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager
from datetime import date
from typing import TypeVar

from inarow.app.documents.progress import ByDay, DayPlan, FirstTry, MissedLine, OwnMistake, Progress
from inarow.app.storage.formats import fields
from inarow.app.storage.formats.fields import Data, field
from inarow.game import Point
from inarow.messages.review import Idea

_Value = TypeVar("_Value")


def write_progress(progress: Progress) -> Data:
    mistakes = progress.mistakes.items()
    optional = {
        "lines": {key: each._asdict() for key, each in mistakes if isinstance(each, MissedLine)},
        "dailies_shown": _write_dailies(progress.dailies_shown),
        "start": progress.start,
        "plan": progress.plan and _write_plan(progress.plan),
    }
    return {
        "first_tries": {key: list(each) for key, each in progress.first_tries.items()},
        "mistakes": {
            key: _write_mistake(each) for key, each in mistakes if isinstance(each, OwnMistake)
        },
        "dailies": _write_dailies(progress.dailies),
        "rules": progress.game and fields.write_rules(progress.game),
        **{name: value for name, value in optional.items() if value},
    }


def read_progress(data: Data, guard: Callable[[], AbstractContextManager[None]]) -> Progress:
    """Each entry is read inside `guard`, which takes the ValueError of one that is damaged."""

    def entries(name: str, read: Callable[[str, object], _Value]) -> Iterator[tuple[str, _Value]]:
        stored: Data = {}
        with guard():
            stored = field(data, name, dict) if name in data else {}
        for key, value in stored.items():
            with guard():
                yield key, read(key, value)

    game, start, plan = None, "", None
    with guard():
        game = fields.read_rules(data) if data.get("rules") else None
    with guard():
        start = field(data, "start", str) if "start" in data else ""
    with guard():
        plan = _read_plan(data["plan"]) if data.get("plan") else None
    return Progress(
        dict(entries("first_tries", _read_first_try)),
        dict([*entries("mistakes", _read_mistake), *entries("lines", _read_line)]),
        dict(entries("dailies", _read_dailies)),
        game,
        dict(entries("dailies_shown", _read_dailies)),
        start,
        plan,
    )


def _write_dailies(dailies: ByDay) -> Data:
    return {day: sorted(difficulties) for day, difficulties in dailies.items()}


def _write_plan(plan: DayPlan) -> Data:
    return plan._asdict() | {"mistakes": list(plan.mistakes), "puzzles": list(plan.puzzles)}


def _read_plan(data: object) -> DayPlan:
    return DayPlan(
        fields.seconds(data, "begun"),
        tuple(map(str, field(data, "mistakes", list))),
        tuple(map(str, field(data, "puzzles", list))),
        fields.count(data, "passed"),
        field(data, "game", str),
    )


def _write_mistake(mistake: OwnMistake) -> Data:
    points = {"played": str(mistake.played), "answer": str(mistake.answer)}
    return mistake._asdict() | points | {"idea": str(mistake.idea or "")}


def _read_mistake(_id: str, data: object) -> OwnMistake:
    idea = field(data, "idea", str)
    return OwnMistake(
        field(data, "link", str),
        Idea(idea) if idea else None,
        Point.parse(field(data, "played", str)),
        Point.parse(field(data, "answer", str)),
        fields.count(data, "quick_win"),
        *_read_schedule(data),
    )


def _read_line(_id: str, data: object) -> MissedLine:
    return MissedLine(field(data, "link", str), field(data, "study", str), *_read_schedule(data))


def _read_schedule(data: object) -> tuple[int, str, float]:
    due = field(data, "due", str)
    day = due and date.fromisoformat(due).isoformat()
    return fields.count(data, "successes"), day, fields.seconds(data, "changed")


def _read_first_try(_id: str, data: object) -> FirstTry:
    match data:
        case [int(time), int(rating), bool(solved)] if time >= 0 and 0 <= rating < 10_000:
            return FirstTry(min(time, fields.LAST_TIME), rating, solved)
    raise ValueError("not a first try")


def _read_dailies(day: str, data: object) -> frozenset[str]:
    if date.fromisoformat(day).isoformat() != day or not isinstance(data, list):
        raise ValueError("not a day's puzzles")
    return frozenset(map(str, data))
