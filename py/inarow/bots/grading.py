"""The checks of several bots at several steps, one after another."""

from dataclasses import dataclass, replace
from typing import NamedTuple, Self

from inarow.bots.exam import Verdict
from inarow.bots.path import Check, PathStep
from inarow.bots.protocol import BotAnswer, Question


class Task(NamedTuple):
    name: str
    source: str
    step: PathStep


@dataclass(frozen=True)
class Grading:
    tasks: tuple[Task, ...]
    verdicts: tuple[Verdict, ...] = ()
    begun: Check | None = None
    """The check under way, once it has had an answer."""

    @property
    def progress(self) -> tuple[int, int]:
        return len(self.verdicts), len(self.tasks)

    @property
    def question(self) -> Question | None:
        if (number := len(self.verdicts)) == len(self.tasks):
            return None
        check = self._check
        return Question(self.tasks[number].name, check.wanted, (number, check.loads))

    def take(self, answer: BotAnswer, *, loaded: bool) -> Self:
        check = self._check.take(answer.games)
        verdict = check.verdict
        if answer.fault and not verdict:
            verdict = Verdict(False, check.wanted[0] if loaded else None, fault=answer.fault)
        if verdict:
            return replace(self, verdicts=(*self.verdicts, verdict), begun=None)
        return replace(self, begun=check)

    @property
    def _check(self) -> Check:
        task = self.tasks[len(self.verdicts)]
        return self.begun or task.step.check(task.source)
