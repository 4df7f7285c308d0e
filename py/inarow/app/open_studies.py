"""Storing a study, and opening one from any screen."""

from dataclasses import replace
from typing import Final

from inarow.app.documents.study import Study
from inarow.app.screens import table
from inarow.app.state import AnyState, Own, State

SCREEN: Final = "analyse"


def store(state: State[Own], study: Study) -> State[Own]:
    return replace(state, library=state.library.with_study(study))


def keep(state: AnyState, study: Study) -> Study:
    """Have the list show a study, as changed just now."""
    return replace(study, kept=True, changed=state.now)


def analyse(state: AnyState, study: Study) -> AnyState:
    """Open a study on the Analyse screen. One that has no id yet is a new study."""
    study = study if study.id else replace(study, id=state.unused_id)
    return table.screen(SCREEN).resume(store(state, study), study.id) or state
