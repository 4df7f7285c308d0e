"""A study as JSON data, and back. Every reader raises ValueError for what it cannot read.

The tree is stored apart from the rest, because it may be large and a step does not change it.
"""

from typing import Final

from inarow.app.documents.study import Study, StudyEntry
from inarow.app.documents.study_opening import StudyOpening
from inarow.app.storage.formats import fields
from inarow.app.storage.formats.fields import COLOURS, VERSION, Data, Parts, field
from inarow.app.storage.formats.tree import check_depth, read_tree, write_edits, write_tree
from inarow.game import PASS, parse_move
from inarow.game.actions import Reason, parse_decision
from inarow.game.openings import Opening
from inarow.game.tree import SMALL_TREE, Tree
from inarow.messages.record import Winner
from inarow.records.names import tidy_title

_CONTENTS: Final = (
    *("title", "rules", "start", "names", "date", "winner", "reason", "kept", "opening"),
)


def write(study: Study, saved: Study | None) -> Parts:
    """Return the parts that differ from those of the study that is `saved`."""
    parts = {"study": _write_study(study)}
    if not saved or saved.tree is not study.tree:
        parts["edits"] = write_edits(study.tree)
    if not saved or saved.tree.base != study.tree.base:
        parts["tree"] = write_tree(study.tree)
    return parts


def read(parts: Parts, known: Study | None = None) -> Study:
    """Read a study. The tree of one that is `known` is used again, if it is still the same."""
    if known and known.tree.base and parts["edits"] == write_edits(known.tree):
        return _read_study(parts["study"], known.tree)
    return _read_study(parts["study"], read_tree(parts["tree"], parts["edits"]))


def check(parts: Parts) -> Parts:
    tree = read_tree(parts["tree"], parts["edits"])
    check_depth(tree)
    _read_study(parts["study"], tree)
    return parts


def contents(study: Study) -> object:
    return _facts(study), study.tree.checksum


def revision(study: Study) -> object:
    """The checksum of a large tree would take longer than the edit itself."""
    tree = study.tree
    return _facts(study), (tree.base, len(tree.edits)) if len(tree) > SMALL_TREE else tree.checksum


def _facts(study: Study) -> list[object]:
    data = _write_study(study)
    facts = [data[name] for name in _CONTENTS]
    return [*facts, study.event] if study.event else facts


def _write_study(study: Study) -> Data:
    return {
        "version": VERSION,
        "id": study.id,
        "title": study.title,
        "rules": fields.write_rules(study.game.rules),
        "start": fields.write_setup(study.game.start),
        "position": fields.write_actions(study.game.moves),
        "line": fields.write_actions(study.tree.main_line()),
        "size": len(study.tree),
        "base": study.tree.base,
        "names": fields.write_names(study.names, COLOURS),
        "date": study.date,
        "event": study.event,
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


def _read_study(stored: object, tree: Tree) -> Study:
    data, entry = fields.versioned(stored), read_entry(stored)
    if not all(move is PASS or entry.rules.on_board(move) for move in tree.moves()):
        raise ValueError("a move is off the board")
    study = Study(
        id=entry.id,
        game=fields.read_start(data),
        tree=tree,
        names=entry.names,
        date=entry.date,
        event=fields.read_event(data),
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
    return StudyEntry(
        id=fields.read_id(data),
        rules=fields.read_rules(data),
        names=fields.read_names(data, COLOURS),
        date=field(data, "date", str),
        size=fields.count(data, "size"),
        changed=fields.seconds(data, "changed"),
        kept=field(data, "kept", bool),
        source=field(data, "source", str),
        title=tidy_title(field(data, "title", str)),
        start=fields.read_setup(field(data, "start", dict)),
        line=tuple(
            map(parse_move, field(data, "line" if "line" in data else "position", str).split())
        ),
    )


def _read_opening(data: object) -> StudyOpening:
    return StudyOpening(
        Opening(field(data, "rule", str)),
        tuple(map(parse_move, field(data, "moves", str).split())),
        tuple(map(parse_decision, field(data, "decisions", str).split())),
    )
