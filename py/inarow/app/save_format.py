"""The state as JSON text, and back. docs/formats.md describes the format."""

import json
from collections.abc import Container
from dataclasses import asdict, replace
from typing import Final

from inarow.app.model.score import Score
from inarow.app.model.state import CONFIRM_TAPS, LINE_COUNTS, THINKING_TIMES, Settings, State
from inarow.app.model.study import Study
from inarow.app.table_format import (
    read_game,
    read_names,
    read_pairing,
    read_table,
    write_game,
    write_rules,
    write_table,
)
from inarow.game import parse_move
from inarow.game.tree import Tree
from inarow.records.builder import RecordBuilder

VERSION: Final = 1
LARGEST_STUDY: Final = 3_000
"""In moves. Of a larger tree, which came from a file, only the line on the board is saved."""

_ALLOWED: Final[dict[str, Container[object]]] = {
    "thinking_time": THINKING_TIMES,
    "lines": LINE_COUNTS,
    "confirm_taps": CONFIRM_TAPS,
}


class DamagedSaveError(ValueError):
    """The text is no save of any version."""


class NewerSaveError(ValueError):
    """A later version of Inarow wrote the text."""


def write_save(state: State) -> str:
    return json.dumps(
        {
            "version": VERSION,
            "tables": [write_table(table) for table in state.tables],
            "last_id": state.last_id,
            "names": state.own_names,
            "scores": [
                {"rules": write_rules(rules), "opponent": opponent, "score": score}
                for (rules, opponent), score in state.scores.items()
            ],
            "study": state.study and _write_study(state.study),
            "solved": sorted(state.solved),
            "settings": vars(state.settings),
        },
        separators=(",", ":"),
    )


def read_save(text: str) -> State:
    """The inverse of `write_save`. Raises DamagedSaveError or NewerSaveError."""
    try:
        return _read_state(json.loads(text))
    except NewerSaveError:
        raise
    except (ValueError, RecursionError) as error:
        raise DamagedSaveError(error) from error


def _write_study(study: Study) -> dict[str, object]:
    tree = study.tree if len(study.tree) <= LARGEST_STUDY else Tree.of(study.line)
    if sum(map(len, tree.comments.values())) > 20 * LARGEST_STUDY:
        tree = replace(tree, comments={})
    nodes = [f"{number}.{tree.move(node)}" for node, number in tree.walk()]
    comments = {str(node): text for node, text in tree.comments.items()}
    return {
        **write_game(study.game),
        "tree": " ".join(nodes),
        "comments": comments,
        "names": study.names,
    }


def _read_state(data: object) -> State:
    match data:
        case {"version": int(version)} if version > VERSION:
            raise NewerSaveError(version)
        case {
            "version": 1,
            "tables": [table, *shelf],
            "last_id": int(last_id),
            "names": names,
            "scores": [*scores],
            "study": study,
            "solved": [*solved],
            "settings": settings,
        } if all(isinstance(puzzle, str) for puzzle in solved):
            return State(
                table=read_table(table),
                shelf=tuple(map(read_table, shelf)),
                last_id=last_id,
                own_names=read_names(names),
                scores={read_pairing(score): _read_score(score) for score in scores},
                study=None if study is None else _read_study(study),
                solved=frozenset(solved),
                settings=_read_settings(settings),
            )
    raise ValueError("not a save")


def _read_study(data: object) -> Study:
    match data:
        case {"tree": str(nodes), "comments": dict(comments), "names": names}:
            game = read_game(data)
            builder = RecordBuilder(game.rules, game.start)
            for number, _, move in (node.partition(".") for node in nodes.split()):
                if int(number) < 1:
                    raise ValueError("moves count from 1")
                builder.add(int(number), parse_move(move))
            tree = replace(
                builder.record().tree, comments={int(n): str(t) for n, t in comments.items()}
            )
            if not builder.problem and tree.has(game.moves):
                return Study(game, tree, read_names(names))
    raise ValueError("not a study")


def _read_score(data: object) -> Score:
    match data:
        case {"score": [int(home), int(away), int(draws)]} if min(home, away, draws) >= 0:
            return Score(home, away, draws)
    raise ValueError("not a score")


def _read_settings(data: object) -> Settings:
    """A setting that is missing has its default, so that adding one needs no new version."""
    if isinstance(data, dict):
        defaults = asdict(Settings())
        values = {name: data.get(name, default) for name, default in defaults.items()}
        well_typed = all(type(values[name]) is type(defaults[name]) for name in defaults)
        if well_typed and all(values[name] in allowed for name, allowed in _ALLOWED.items()):
            return Settings(**values)
    raise ValueError("not settings")
