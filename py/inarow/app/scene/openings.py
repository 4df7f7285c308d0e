"""What the board shows of an opening: where the next stone may go, and the offered fifth moves."""

from inarow.app.scene.marks import Mark, MarkKind
from inarow.game.contest import Contest
from inarow.game.openings import StepKind


def area_marks(contest: Contest) -> tuple[Mark, ...]:
    if not contest.opening_step or contest.step_kind not in (StepKind.INSIDE, StepKind.OUTSIDE):
        return ()
    centre, reach = contest.game.rules.centre, contest.opening_step.reach
    if not reach:
        return (Mark(MarkKind.TARGET, (centre,)),)
    corners = centre.step((1, 1), -reach), centre.step((1, 1), reach)
    return (Mark(MarkKind.AREA, corners, "shut" if contest.step_kind is StepKind.OUTSIDE else ""),)


def offer_marks(contest: Contest) -> tuple[Mark, ...]:
    """Number the offered fifth moves, until one of them has been played."""
    offers = contest.offers if len(contest.game.moves) == 4 else ()
    return tuple(
        Mark(MarkKind.LABEL, (point,), "offer", str(number))
        for number, point in enumerate(offers, 1)
    )
