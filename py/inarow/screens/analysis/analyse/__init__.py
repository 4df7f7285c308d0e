"""Analyse: a study with its variations, the engine's opinions of it, and a position editor."""

from functools import partial

from inarow.app.frame import sharing
from inarow.app.routing.routes import Place, Route
from inarow.app.routing.table import Screen, go_to
from inarow.app.scene.demo import STEPS
from inarow.app.state import AnyState
from inarow.app.waiting.computer import WARM_UP
from inarow.game.symmetry import CLOCKWISE, MIRROR
from inarow.records.links.link import Link
from inarow.screens.analysis.analyse import actions, drill, editor, notes, studies, view
from inarow.screens.analysis.analyse.state import Analysing, requests, study


def _enter(state: AnyState, route: Route, link: Link | None) -> AnyState | None:
    if route.document:
        return studies.resume(state, route.document)
    return studies.open_link(state, link) if link else studies.enter(state)


SCREEN = Screen[Analysing](
    enter=_enter,
    address=lambda state: studies.address(study(state)),
    scene=view.scene,
    record=lambda state: study(state).record,
    buttons={
        **{name: partial(actions.step, count=count) for name, count in STEPS.items()},
        "pass": actions.pass_turn,
        "start-live": actions.start_live,
        "fifth-moves": partial(actions.start_live, fifths=True),
        "stop": actions.stop,
        "find-win": actions.find_win,
        "make-puzzle": actions.find_win,  # Only a proven win is offered as a puzzle.
        "why-not": actions.ask_why,
        "defence-map": actions.map_defences,
        "close-answer": actions.close_answer,
        "play-computer": actions.play_computer,
        "numbers": lambda state: state.with_settings(numbers=not state.settings.numbers),
        "rotate": partial(actions.turn, symmetry=CLOCKWISE),
        "mirror": partial(actions.turn, symmetry=MIRROR),
        "cut": actions.cut,
        "move-up": partial(actions.reorder, up=True),
        "move-down": partial(actions.reorder, up=False),
        # The keys press the first of each pair.
        **dict.fromkeys(("undo", "undo-edit"), actions.undo),
        **dict.fromkeys(("redo", "redo-edit"), actions.redo),
        "mark-points": notes.begin_marking,
        "finish-marking": actions.put_tool_down,
        "write-win": notes.write_win,
        "drill": drill.begin,
        "next-line": drill.next_line,
        "show-move": drill.show_move,
        "switch-sides": drill.switch_sides,
        "explore": lambda state: go_to(state, Route(Place.EXPLORER)),
        "duplicate": studies.duplicate,
        "delete-study": lambda state: studies.delete(state, study(state).id),
        "edit": editor.begin,
        "clear": editor.clear,
        "cancel-edit": actions.put_tool_down,
        "finish-edit": editor.finish,
        "share-study": sharing.share,
        "share-puzzle": actions.share_puzzle,
        "new-study": lambda state: studies.begin_empty(state, study(state).game.rules),
    },
    choose_point=actions.choose_point,
    choose_rules=studies.begin_empty,
    requests=lambda state: [*requests(state), actions.alarm(state), WARM_UP],
    take_result=actions.take_result,
)
