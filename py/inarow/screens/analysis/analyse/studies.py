"""Whole studies: opening one, bringing a game along, and naming, copying, merging and deleting."""

from dataclasses import replace

from inarow.app.documents.copies import original_id
from inarow.app.documents.study import Study, StudyEntry
from inarow.app.editing import deleting, open_studies
from inarow.app.frame import notices
from inarow.app.routing import table
from inarow.app.routing.routes import Place, Route
from inarow.app.state import AnyState, Notice
from inarow.app.storage.kinds import STUDIES
from inarow.app.storage.library import Absent
from inarow.game import Game, Rules
from inarow.game.contest import Contest
from inarow.game.tree import Line
from inarow.records.links.link import Link, make_link
from inarow.records.names import tidy_title
from inarow.screens.analysis.analyse import words
from inarow.screens.analysis.analyse.state import AnalyseState, Analysing, PositionDraft
from inarow.screens.analysis.analyse.state import study as open_study
from inarow.screens.analysis.analyse.view import describe
from inarow.words.notices import Topic


def enter(state: AnyState) -> AnyState:
    """Bring along what the last screen had. If that is nothing, return to the last study."""
    if brought := table.current(state).to_analyse(state):
        return open_studies.analyse(state, _study_of(state, brought))
    last = state.profile.last_study
    if last and state.library.get(STUDIES, last) is Absent.DAMAGED:
        return open_listed(state, last)
    return _last_or_empty(state)


def resume(state: AnyState, study_id: str) -> AnyState | None:
    study = state.library.get(STUDIES, study_id)
    state.library.index(STUDIES)  # The screen lists them, so they have to be loaded.
    if isinstance(study, Study):
        state = state.with_profile(last_study=study_id)
        draft = PositionDraft(study.draft) if study.draft else None
        return state.visiting(Route(Place.ANALYSE, study_id), Analysing(tool=draft))
    if study in (Absent.UNKNOWN, Absent.UNAVAILABLE):
        return None
    topic = Topic.STUDY_GONE if study is Absent.DELETED else Topic.STUDY_DAMAGED
    return notices.tell(_last_or_empty(state), Notice(topic))


def address(study: Study) -> str:
    return make_link(Link(Contest(study.game), screen=Place.ANALYSE))


def open_link(state: AnyState, link: Link) -> AnyState:
    """The last study's own address, as in a second tab, opens that study and no copy."""
    last = _last(state)
    if last and last.game == link.game:
        return open_studies.analyse(state, last)
    return open_studies.analyse(state, Study.of_game(link.game))


def open_listed(state: AnyState, study_id: str) -> AnyState:
    study = state.library.get(STUDIES, study_id)
    absent = study if isinstance(study, Absent) else Absent.DAMAGED
    return resume(state, study_id) or notices.cannot_open(state, absent, Topic.STUDY_DAMAGED)


def begin_empty(state: AnyState, rules: Rules) -> AnyState:
    return open_studies.analyse(state, Study.of_game(Game(rules)))


def listed(state: AnyState) -> list[StudyEntry]:
    """Return the kept studies, the latest changed first."""
    entries = (entry for entry in state.library.index(STUDIES).by_id.values() if entry.kept)
    return sorted(entries, key=lambda entry: (-entry.changed, entry.id))


def rename(state: AnalyseState, title: str) -> AnalyseState:
    study = open_study(state)
    return open_studies.edit(state, study, replace(study, title=tidy_title(title)), typing="title")


def duplicate(state: AnalyseState) -> AnyState:
    study = open_study(state)
    title = tidy_title(words.copy_of(describe(study.entry)[0]))
    copy = open_studies.keep(state, replace(study, id="", source="", title=title))
    return open_studies.analyse(state, copy)


def merge_into(state: AnalyseState, study_id: str) -> AnyState:
    """Add all that the open study has to another, and open that."""
    if not isinstance(other := state.library.get(STUDIES, study_id), Study):
        return open_listed(state, study_id)
    return open_studies.merge(state, other, open_study(state).record)


def delete(state: AnyState, study_id: str) -> AnyState:
    if isinstance(study := state.library.get(STUDIES, study_id), Absent):
        return state if study is Absent.DELETED else open_listed(state, study_id)
    state = open_studies.without_offer(state)
    if state.visit.document != study_id:
        return deleting.delete(state, STUDIES, study, Topic.STUDY_DELETED)
    return deleting.delete(
        state,
        STUDIES,
        study,
        Topic.STUDY_DELETED,
        leave=_last_or_empty,
        come_back=open_studies.analyse,
    )


def _last(state: AnyState) -> Study | None:
    last = (
        state.library.get(STUDIES, state.profile.last_study) if state.profile.last_study else None
    )
    return last if isinstance(last, Study) else None


def _last_or_empty(state: AnyState) -> AnyState:
    last = _last(state)
    if last and (last.kept or last.draft or last.tree or last.game.stones):
        return open_studies.analyse(state, last)
    if last:  # It is empty, so it may as well have the board of the current game.
        empty = Study.of_game(Game(state.current_game.game.rules))
        return open_studies.analyse(state, replace(empty, id=last.id))
    others = (state.library.get(STUDIES, entry.id) for entry in listed(state))
    other = next((study for study in others if isinstance(study, Study)), None)
    return (
        open_studies.analyse(state, other)
        if other
        else begin_empty(state, state.current_game.game.rules)
    )


def _study_of(state: AnyState, brought: Study) -> Study:
    """Find the study of a game, and add the game's latest moves to it. Each game has its own."""
    for study in _studies_of(state, brought):
        if study.game.rewind(0) == brought.game.rewind(0):
            if not study.kept:
                return replace(brought, id=study.id, draft=study.draft)
            tree = study.tree.with_line(brought.tree.main_line())
            if tree.main_line() != brought.tree.main_line():  # The result is not the main line's.
                brought = replace(brought, winner=study.winner, reason=study.reason)
            brought = replace(brought, draft=study.draft, title=study.title)
            return replace(brought, id=study.id, tree=tree, kept=True, changed=study.changed)
    return brought


def _studies_of(state: AnyState, brought: Study) -> list[Study]:
    """Return the studies that may be a game's own, the likeliest first.

    Two versions of a game have each other's ids on two devices, so there the moves decide.
    """
    family, line = original_id(brought.source), brought.tree.main_line()
    entries = state.library.index(STUDIES).by_id.values()
    found = (state.library.get(STUDIES, e.id) for e in entries if original_id(e.source) == family)
    studies = [study for study in found if isinstance(study, Study)]
    if family in state.library.summaries.copied:
        studies = [each for each in studies if _begins_one_another(each.tree.main_line(), line)]
    return sorted(studies, key=lambda each: (not each.kept, -len(each.tree.path(line)), each.id))


def _begins_one_another(one: Line, other: Line) -> bool:
    return one[: len(other)] == other[: len(one)]
