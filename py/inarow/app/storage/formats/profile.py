"""The profile as JSON data, and back. A part that cannot be read costs only itself."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import Any, Final

from inarow.app.documents.profile import CHOICES, Profile, Settings
from inarow.app.documents.score import Baseline, Score
from inarow.app.storage.formats import fields
from inarow.app.storage.formats.fields import SEATS, VERSION, Data, field
from inarow.app.storage.formats.progress import read_progress, write_progress


def write_profile(profile: Profile) -> Data:
    return {
        "version": VERSION,
        "settings": vars(profile.settings),
        "names": fields.write_names(profile.names, SEATS),
        "solved": sorted(profile.solved),
        "lessons": sorted(profile.lessons),
        "progress": write_progress(profile.progress),
        "bot_steps": sorted(profile.bot_steps),
        "baselines": [
            {**fields.write_pairing(pairing), **baseline.score._asdict(), "since": baseline.since}
            for pairing, baseline in profile.baselines.items()
        ],
        "open_games": list(profile.open_games),
        "last_study": profile.last_study,
        "last_puzzle": profile.last_puzzle,
        "migrated": profile.migrated,
        "chosen": dict(profile.chosen),
    }


def read_profile(stored: object) -> tuple[Profile, list[str]]:
    """Return the profile, and the names of the parts that were damaged.

    A part that is missing has its default, so adding one needs no new version.
    Raises ValueError if the data is no profile at all.
    """
    data, damaged = fields.versioned(stored), list[str]()

    @contextmanager
    def part(name: str) -> Iterator[None]:
        try:
            yield
        except ValueError:
            damaged.append(name)

    values: Data = {}
    for name in _READERS.keys() & data.keys():
        with part(name):
            values[name] = _READERS[name](data, name)
    settings, given = Settings(), values.pop("settings", {})
    for name in vars(settings).keys() & given.keys():
        with part(name):
            settings = replace(settings, **{name: _read_setting(given, name)})
    baselines = {}
    for row in values.pop("baselines", ()):
        with part("baselines"):
            score = Score(*(field(row, name, int) for name in Score._fields))
            baselines[fields.read_pairing(row)] = Baseline(score, fields.seconds(row, "since"))
    values["progress"] = read_progress(values.get("progress", {}), lambda: part("progress"))
    counts = values.pop("chosen", {})
    # A release that did not count the changes shows a choice only by its value.
    profile = Profile().changed(settings=settings, baselines=baselines, **values)
    chosen = dict(profile.chosen)
    for name in profile.choices.keys() & counts.keys():
        with part("chosen"):
            chosen[name] = fields.count(counts, name)
    return replace(profile, chosen=chosen), sorted(set(damaged))


def _read_setting(settings: Data, name: str) -> Any:
    value = field(settings, name, type(getattr(Settings(), name)))
    if name in CHOICES and value not in CHOICES[name]:
        raise ValueError(f"{name} is out of range")
    return value


def _texts(data: Data, name: str) -> list[str]:
    return [each for each in field(data, name, list) if isinstance(each, str) and each.isalnum()]


def _text(data: Data, name: str) -> str:
    return field(data, name, str)


_READERS: Final[dict[str, Callable[[Data, str], object]]] = {
    "settings": lambda data, name: field(data, name, dict),
    "names": lambda data, _: fields.read_names(data, SEATS),
    "solved": lambda data, name: frozenset(_texts(data, name)),
    "lessons": lambda data, name: frozenset(_texts(data, name)),
    "progress": lambda data, name: field(data, name, dict),
    "bot_steps": lambda data, name: frozenset(_texts(data, name)),
    "baselines": lambda data, name: field(data, name, list),
    "open_games": lambda data, name: tuple(_texts(data, name)),
    "last_study": _text,
    "last_puzzle": _text,
    "migrated": _text,
    "chosen": lambda data, name: field(data, name, dict),
}
