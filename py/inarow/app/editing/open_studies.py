"""Storing a study, editing it so that the edit can be undone, and opening one from any screen."""

from dataclasses import replace

from inarow.app.documents.copies import original_id
from inarow.app.documents.revisions import Revision, Revisions
from inarow.app.documents.study import Study
from inarow.app.frame import notices
from inarow.app.routing import table
from inarow.app.routing.routes import Place, Route
from inarow.app.state import AnyState, Notice, Own, State
from inarow.app.storage.formats.tree import needs_new_base
from inarow.app.storage.kinds import STUDIES
from inarow.game.tree import Line
from inarow.messages.record import Record
from inarow.records.limits import MAX_MOVES
from inarow.words.notices import Offer, Topic, moves_added


def store(state: State[Own], study: Study) -> State[Own]:
    """A tree is saved as a base and the edits since. It gets a new base if it has left its own."""
    earlier = state.library.in_memory(STUDIES, study.id)
    has_base = earlier and earlier.tree.base == study.tree.base != ""
    if not has_base or needs_new_base(study.tree):
        study = replace(study, tree=study.tree.as_base(state.unused_id))
    return state.with_document(STUDIES, study)


def keep(state: AnyState, study: Study) -> Study:
    """Have the list show a study, as changed just now."""
    return replace(study, kept=True, changed=state.now)


def analyse(state: AnyState, study: Study) -> AnyState:
    """Open a study on the Analyse screen. One that has no id yet is a new study."""
    study = study if study.id else replace(study, id=state.unused_id)
    return table.go_to(store(state, study), Route(Place.ANALYSE, study.id))


def on_screen(state: AnyState) -> Study | None:
    study = state.library.in_memory(STUDIES, state.visit.document)
    return study if state.visit.screen is Place.ANALYSE else None


def revisions(state: AnyState, study: Study) -> Revisions:
    found = state.library.revisions.get(study.id)
    return found if found and found.fit(study) else Revisions()


def edit(state: State[Own], before: Study, after: Study, typing: object = None) -> State[Own]:
    """Store a changed study. It is kept from its first change.

    Each keystroke is an edit. Those in a row that have the same `typing` are undone together.
    """
    if after.tree is before.tree and after.title == before.title:
        return store(state, after)
    return _revise(state, after, revisions(state, before).with_edit(before, after, typing))


def undo(state: State[Own], study: Study) -> State[Own]:
    undos, redos, *_ = revisions(state, study)
    if not undos:
        return state
    earlier = undos[0].restored(study)
    return _revise(state, earlier, Revisions(undos[1:], (Revision.between(study, earlier), *redos)))


def redo(state: State[Own], study: Study) -> State[Own]:
    undos, redos, *_ = revisions(state, study)
    if not redos:
        return state
    later = redos[0].restored(study)
    return _revise(state, later, Revisions((Revision.between(study, later), *undos), redos[1:]))


def offer_undo(state: State[Own], notice: Notice) -> State[Own]:
    """Report an edit of the open study that is too large to be seen on the board."""

    def accept(state: AnyState) -> AnyState:
        return undo(state, study) if (study := on_screen(state)) else state

    return notices.tell(state, replace(notice, offer=Offer.UNDO, accept=accept))


def can_merge(study: Study, record: Record) -> bool:
    """Whether the two have one board and one starting position. Their rules may differ."""
    ours, theirs = (
        (each.rules.width, each.rules.height, each.rules.in_a_row, each.start)
        for each in (study.game, record)
    )
    return ours == theirs


def merge(state: AnyState, study: Study, record: Record) -> AnyState:
    """Add a record's moves and notes to a study, and open that."""
    from inarow.game.merging import merged  # noqa: PLC0415 - Play starts without it

    if not can_merge(study, record):
        return notices.tell(state, Notice(Topic.NOT_MERGED))
    after = replace(study, tree=merged(study.tree, record.tree))
    if len(after.tree) > MAX_MOVES:
        return notices.tell(state, Notice(Topic.TOO_LARGE_TO_MERGE))
    state = edit(analyse(state, study), study, after)
    added = len(after.tree) - len(study.tree)
    notice = Notice(Topic.MERGED, lambda: moves_added(added))
    return notices.tell(state, notice) if after.tree is study.tree else offer_undo(state, notice)


def without_offer(state: State[Own]) -> State[Own]:
    """End the offer to undo an edit, which holds only until the next change."""
    for notice in state.visit.notices:
        if notice.topic in (Topic.MOVE_DELETED, Topic.MERGED):
            state = notices.close(state, notice)
    return state


def _revise(state: State[Own], study: Study, history: Revisions) -> State[Own]:
    state = store(without_offer(state), keep(state, study))
    stored = state.library.get(STUDIES, study.id)
    history = history.leading_to(stored) if isinstance(stored, Study) else history
    every = {**state.library.revisions, study.id: history}
    return replace(state, library=replace(state.library, revisions=every))


def of_game(state: AnyState, game_id: str, line: Line) -> list[Study]:
    """Return the studies that may be a game's own, the likeliest first.

    Two versions of a game have each other's ids on two devices, so there the moves decide.
    """
    family = original_id(game_id)
    entries = state.library.index(STUDIES).by_id.values()
    found = (state.library.get(STUDIES, e.id) for e in entries if original_id(e.source) == family)
    studies = [study for study in found if isinstance(study, Study)]
    if family in state.library.summaries.copied:
        studies = [each for each in studies if _begins_one_another(each.tree.main_line(), line)]
    return sorted(studies, key=lambda each: (not each.kept, -len(each.tree.path(line)), each.id))


def _begins_one_another(one: Line, other: Line) -> bool:
    return one[: len(other)] == other[: len(one)]
