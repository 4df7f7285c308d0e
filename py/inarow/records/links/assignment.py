"""What a teacher sets a class. It travels in a link, and is kept with each student's bot."""

from dataclasses import dataclass

from inarow.game import TIC_TAC_TOE, Rules


@dataclass(frozen=True)
class Assignment:
    title: str
    rules: Rules = TIC_TAC_TOE
    steps: tuple[int, ...] = ()
    """The numbers of the steps to pass."""
    hides_solutions: bool = False
