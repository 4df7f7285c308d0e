"""Whole studies: opening one, bringing a game along, and naming, copying, merging and deleting."""

from dataclasses import replace

from inarow.app.documents.study import Study, StudyEntry
from inarow.app.editing import deleting, open_studies
from inarow.app.frame import notices
from inarow.app.games import game_links
from inarow.app.routing import table
from inarow.app.routing.routes import Place, Route
from inarow.app.state import AnyState, Notice
from inarow.app.storage.kinds import STUDIES
from inarow.app.storage.library import Absent
from inarow.game import Game, Rules
from inarow.game.contest import Contest
from inarow.records.links.link import Link, make_link
from inarow.records.names import tidy_title
from inarow.screens.analysis import words
from inarow.screens.analysis.actions import open_panel
from inarow.screens.analysis.reviewing import Reviewing
from inarow.screens.analysis.state import AnalyseState, Analysing, PanelKind, PositionDraft, panel
from inarow.screens.analysis.state import study as open_study
from inarow.screens.analysis.view import describe
from inarow.words.notices import Topic


def enter(state: AnyState) -> AnyState:
    """Bring along what the last screen had. If that is nothing, return to the last study."""
    if brought := table.current(state).to_analyse(state):
        return open_studies.analyse(state, study_of(state, brought))
    last = state.profile.last_study
    if last and state.library.get(STUDIES, last) is Absent.DAMAGED:
        return open_listed(state, last)
    return _last_or_empty(state)


def resume(state: AnyState, route: Route) -> AnyState | None:
    """Begin a visit with the route's study. From one study to the next, the explorer stays."""
    study = state.library.get(STUDIES, route.document)
    state.library.index(STUDIES)  # The screen lists them, so they have to be loaded.
    if study in (Absent.UNKNOWN, Absent.UNAVAILABLE):
        return None
    if isinstance(study, Absent):
        topic = Topic.STUDY_GONE if study is Absent.DELETED else Topic.STUDY_DAMAGED
        return notices.tell(_last_or_empty(state), Notice(topic))
    is_here = state.visit.screen is Place.ANALYSE
    own = Analysing(
        Reviewing.of(state, study),
        state.own.exploring if is_here else None,
        PositionDraft(study.draft) if study.draft else None,
        atlas=state.own.atlas if is_here else None,
    )
    kind = PanelKind(route.panel) if route.panel in tuple(PanelKind) else _next_panel(state)
    return open_panel(state.with_profile(last_study=study.id).visiting(route, own), kind)


def address(state: AnalyseState) -> str:
    """The coach's address has the whole game and its players. The others have the position."""
    study, kind = open_study(state), panel(state)
    place = Place.EXPLORER if kind is PanelKind.EXPLORER else Place.ANALYSE
    link = Link(Contest(study.game), screen=place)
    if kind is PanelKind.COACH:
        link = replace(game_links.link_of(state.own.reviewing.played), screen=Place.REVIEW)
    return make_link(replace(link, study=study.id if study.kept else ""))


def open_link(state: AnyState, link: Link) -> AnyState:
    """A study's own address opens that study at the link's position, and no copy."""
    if own := addressed(state, link):
        return open_studies.analyse(state, own)
    last = _last(state)
    is_last = last and last.game == link.game
    return open_studies.analyse(state, last if last and is_last else Study.of_game(link.game))


def addressed(state: AnyState, link: Link) -> Study | None:
    """Return the study that a link names, if it is here. It may have lost the link's position."""
    study = state.library.get(STUDIES, link.study) if link.study.isalnum() else Absent.UNKNOWN
    if isinstance(study, Absent):
        return None
    there = replace(study, game=link.game)
    return there if study.game.rewind(0) == link.game.rewind(0) and there.occurrences else study


def open_listed(state: AnyState, study_id: str) -> AnyState:
    study = state.library.get(STUDIES, study_id)
    absent = study if isinstance(study, Absent) else Absent.DAMAGED
    opened = resume(state, Route(Place.ANALYSE, study_id))
    return opened or notices.cannot_open(state, absent, Topic.STUDY_DAMAGED)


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


def _next_panel(state: AnyState) -> PanelKind:
    """Another study opens in the same panel, unless that is the coach's, where no move is made."""
    is_kept = state.visit.screen is Place.ANALYSE and panel(state) is not PanelKind.COACH
    return panel(state) if is_kept else PanelKind.ENGINE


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


def study_of(state: AnyState, brought: Study) -> Study:
    """Find the study of a game, and add the game's latest moves to it. Each game has its own."""
    for study in open_studies.of_game(state, brought.source, brought.tree.main_line()):
        if study.game.rewind(0) == brought.game.rewind(0):
            if not study.kept:
                return replace(brought, id=study.id, draft=study.draft)
            tree = study.tree.with_line(brought.tree.main_line())
            if tree.main_line() != brought.tree.main_line():  # The result is not the main line's.
                brought = replace(brought, winner=study.winner, reason=study.reason)
            brought = replace(brought, draft=study.draft, title=study.title)
            return replace(brought, id=study.id, tree=tree, kept=True, changed=study.changed)
    return brought
