"""Analyse: one board for looking at a game, with the coach, the engine, notes and the explorer."""

from functools import partial

from inarow.app.frame import sharing
from inarow.app.routing.table import Requests, Screen
from inarow.app.scene import overlays
from inarow.app.scene.demo import STEPS
from inarow.app.state import Result
from inarow.app.waiting.computer import WARM_UP
from inarow.app.waiting.lookups import ReadGames
from inarow.game.symmetry import CLOCKWISE, MIRROR
from inarow.messages.requests import ReviewGame
from inarow.screens.analysis import actions, editor, entering, studies, view
from inarow.screens.analysis.atlas import downloading
from inarow.screens.analysis.coach import actions as coach_actions
from inarow.screens.analysis.coach import state as review
from inarow.screens.analysis.engine import actions as engine_actions
from inarow.screens.analysis.engine.state import searches
from inarow.screens.analysis.explorer import actions as explorer_actions
from inarow.screens.analysis.explorer import atlas, collections, own_games, review_all
from inarow.screens.analysis.notes import actions as notes_actions
from inarow.screens.analysis.notes import drill
from inarow.screens.analysis.state import AnalyseState, Analysing, PanelKind, study


def _requests(state: AnalyseState) -> Requests:
    return [
        *searches(state),
        *review.requests(state),
        own_games.request(state),
        downloading.request(state),
        review_all.request(state),
        overlays.survey_request(state.settings, study(state).game),
        drill.alarm(state) or engine_actions.alarm(state),
        WARM_UP,
    ]


def _take_result(state: AnalyseState, result: Result) -> AnalyseState:
    match result.request:
        case ReviewGame():
            return review_all.take_result(coach_actions.take_result(state, result), result)
        case downloading.ReadAtlas():
            return downloading.take_result(state, result)
        case ReadGames():
            return own_games.take_result(state, result)
    return engine_actions.take_result(state, result)


SCREEN = Screen[Analysing](
    enter=entering.enter,
    address=studies.address,
    scene=view.scene,
    record=lambda state: study(state).record,
    buttons={
        **{name: partial(actions.step, count=count) for name, count in STEPS.items()},
        **{f"open-{kind}": partial(actions.open_panel, kind=kind) for kind in PanelKind},
        "pass": actions.play,
        "cut": actions.cut,
        **dict.fromkeys(("undo", "undo-edit"), actions.undo),
        **dict.fromkeys(("redo", "redo-edit"), actions.redo),
        "share-puzzle": actions.share_puzzle,
        # The coach.
        "cancel-review": coach_actions.stop,
        "resume-review": coach_actions.start,
        "show-lesson": coach_actions.show_lesson,
        "show-me": coach_actions.show_me,
        "try-again": coach_actions.try_again,
        "leave-lesson": coach_actions.leave_lesson,
        "study-idea": coach_actions.study_idea,
        "play-on": coach_actions.play_on,
        # The engine.
        "start-live": engine_actions.start_live,
        "fifth-moves": partial(engine_actions.start_live, fifths=True),
        "stop": engine_actions.stop,
        "find-win": engine_actions.find_win,
        "why-not": engine_actions.ask_why,
        "defence-map": engine_actions.map_defences,
        "level-move": engine_actions.find_level_move,
        "close-answer": engine_actions.close_answer,
        "write-win": engine_actions.write_win,
        "play-computer": engine_actions.play_computer,
        # Notes.
        "move-up": partial(actions.reorder, up=True),
        "move-down": partial(actions.reorder, up=False),
        "mark-points": notes_actions.begin_marking,
        "finish-marking": actions.put_tool_down,
        "drill": drill.begin,
        "next-line": drill.next_line,
        "show-move": drill.show_move,
        "switch-sides": drill.switch_sides,
        **dict.fromkeys(("next-mistake", "skip-line"), drill.next_mistake),
        "retire-line": drill.retire,
        # The explorer.
        "open-explorer": explorer_actions.open_explorer,
        "more-found": explorer_actions.show_more,
        "delete-collection": collections.delete,
        "copy-atlas": atlas.copy,
        "review-all": review_all.begin,
        "stop-all": review_all.stop,
        "close-all": review_all.close,
        # The menu, and the editor.
        "share-study": sharing.share,
        "numbers": lambda state: state.with_settings(numbers=not state.settings.numbers),
        "rotate": partial(actions.turn, symmetry=CLOCKWISE),
        "mirror": partial(actions.turn, symmetry=MIRROR),
        "duplicate": studies.duplicate,
        "new-study": lambda state: studies.begin_empty(state, study(state).game.rules),
        "delete-study": lambda state: studies.delete(state, study(state).id),
        "edit": editor.begin,
        "clear": editor.clear,
        "cancel-edit": actions.put_tool_down,
        "finish-edit": editor.finish,
    },
    choose_point=actions.choose_point,
    choose_rules=studies.begin_empty,
    requests=_requests,
    take_result=_take_result,
)
