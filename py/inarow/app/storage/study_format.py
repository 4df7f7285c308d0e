"""A study as JSON data, and back. Every reader raises ValueError for what it cannot read.

The tree is stored apart from the rest, because it may be large and a step does not change it.
"""

from inarow.app.documents.study import Study, StudyEntry
from inarow.app.documents.study_opening import StudyOpening
from inarow.app.storage import fields
from inarow.app.storage.fields import COLOURS, VERSION, Data, field
from inarow.game import PASS, parse_move
from inarow.game.actions import Reason, parse_decision
from inarow.game.openings import Opening
from inarow.game.tree import Tree
from inarow.messages.record import Winner
from inarow.records.names import tidy_title


def write_study(study: Study) -> Data:
    return {
        "version": VERSION,
        "id": study.id,
        "title": study.title,
        "rules": fields.write_rules(study.game.rules),
        "start": fields.write_setup(study.game.start),
        "position": fields.write_actions(study.game.moves),
        "size": len(study.tree),
        "names": fields.write_names(study.names, COLOURS),
        "date": study.date,
        "winner": study.winner.value,
        "reason": study.reason.value,
        "kept": study.kept,
        "changed": study.changed,
        "source": study.source,
        "draft": study.draft and fields.write_setup(study.draft),
        "opening": {
            "rule": study.opening.rule.value,
            "moves": fields.write_actions(study.opening.moves),
            "decisions": fields.write_actions(study.opening.decisions),
        },
    }


def read_study(stored: object, tree: Tree) -> Study:
    data, entry = fields.versioned(stored), read_entry(stored)
    if not all(move is PASS or entry.rules.on_board(move) for move in tree.moves()):
        raise ValueError("a move is off the board")
    study = Study(
        id=entry.id,
        game=fields.read_start(data),
        tree=tree,
        names=entry.names,
        date=entry.date,
        winner=Winner(field(data, "winner", str)),
        reason=Reason(field(data, "reason", str)),
        kept=entry.kept,
        changed=entry.changed,
        source=entry.source,
        title=entry.title,
        draft=fields.read_setup(data["draft"]) if data.get("draft") else None,
        opening=_read_opening(field(data, "opening", dict)),
    )
    return study.at(tuple(map(parse_move, field(data, "position", str).split())))


def read_entry(stored: object) -> StudyEntry:
    data = fields.versioned(stored)
    if not (study_id := field(data, "id", str)).isalnum():
        raise ValueError("not an id")
    return StudyEntry(
        id=study_id,
        rules=fields.read_rules(data),
        names=fields.read_names(data, COLOURS),
        date=field(data, "date", str),
        size=fields.count(data, "size"),
        changed=fields.seconds(data, "changed"),
        kept=field(data, "kept", bool),
        source=field(data, "source", str),
        title=tidy_title(field(data, "title", str)),
    )


def _read_opening(data: object) -> StudyOpening:
    return StudyOpening(
        Opening(field(data, "rule", str)),
        tuple(map(parse_move, field(data, "moves", str).split())),
        tuple(map(parse_decision, field(data, "decisions", str).split())),
    )
