"""The evidence of a review as JSON, to keep with its game.

A probe's position is the game `after` so many moves, and `then` any others.
"""

import json
from collections.abc import Mapping
from contextlib import suppress
from functools import partial
from typing import Any, Final

from inarow.coach.memory import Memory
from inarow.coach.probes import Evaluate, Evaluation, Probe, Solve
from inarow.engine.budget import Work, map_in_slices
from inarow.game import Game, Move, Point, parse_move
from inarow.game.contest import Contest
from inarow.messages import json_text
from inarow.messages.results import Win, WinType
from inarow.records.links.link import Link, make_link

_VERSION: Final = 1


def write_evidence(game: Game, evidence: Mapping[Probe, Any]) -> Work[str]:
    probes = yield from map_in_slices(lambda item: _write_probe(game, *item), evidence.items())
    data = {"version": _VERSION, "game": make_link(Link(Contest(game))), "probes": probes}
    return json.dumps(data, separators=(",", ":"))


def restore_evidence(memory: Memory, game: Game, text: str) -> Work[bool]:
    """Put kept evidence into the memory, and return whether there was any for this game.

    Evidence that cannot be read is no loss, since the review can find it again.
    """
    with suppress(ValueError, LookupError, TypeError, AttributeError):
        data = json_text.load(text)
        if (data["version"], data["game"]) == (_VERSION, make_link(Link(Contest(game)))):
            probes = yield from map_in_slices(partial(_read_probe, game), data["probes"])
            for probe, result in probes:
                memory.prober.results[probe] = result
                if isinstance(result, Win):
                    memory.add_win(probe.game, result)
                    yield
            return True
    return False


def _write_probe(game: Game, probe: Probe, result: Any) -> dict[str, object]:
    moves = probe.game.moves
    pairs = zip(moves, game.moves, strict=False)
    after = next((i for i, (a, b) in enumerate(pairs) if a != b), min(len(moves), len(game.moves)))
    fields: dict[str, object] = {
        "after": after,
        "then": _names(moves[after:]),
        "nodes": probe.nodes,
    }
    if isinstance(probe, Evaluate):
        fields |= {"without": _names(probe.without), "score": result.score}
    else:
        fields |= {"first": str(probe.first or ""), "means": result.type if result else ""}
    fields["line"] = _names(result.line if result else ())
    return {name: value for name, value in fields.items() if value != ""}


def _read_probe(game: Game, fields: Mapping[str, Any]) -> tuple[Probe, Evaluation | Win | None]:
    position = game.rewind(fields["after"]).extend(map(parse_move, fields.get("then", "").split()))
    line = tuple(map(parse_move, fields.get("line", "").split()))
    end = position.extend(line)
    if "score" in fields:
        without = tuple(map(Point.parse, fields.get("without", "").split()))
        evaluation = Evaluation(int(fields["score"]), (line[0], *line[1:]))
        return Evaluate(position, fields["nodes"], without), evaluation
    first = Point.parse(fields["first"]) if "first" in fields else None
    if not line:
        return Solve(position, fields["nodes"], first), None
    if not end.outcome or end.outcome.winner is not position.turn:
        raise ValueError("the line does not win")
    points = tuple(map(Point.parse, fields["line"].split()))
    return Solve(position, fields["nodes"], first), Win(
        position.turn, WinType(fields["means"]), points
    )


def _names(moves: tuple[Move, ...]) -> str:
    return " ".join(map(str, moves))
