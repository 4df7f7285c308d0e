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
    """A step is passed with no check if the bot has already passed one that replaces it."""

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
            return self._record(verdict)
        return replace(self, begun=check)

    def replacement(self, task: Task) -> PathStep | None:
        """Return a step that the task's bot has passed, and that replaces the task's step."""
        done = zip(self.tasks, self.verdicts, strict=False)
        passed = (each.step for each, verdict in done if each.name == task.name and verdict.passed)
        return next((step for step in passed if step.replaces(task.step)), None)

    def _record(self, verdict: Verdict) -> Self:
        later = replace(self, verdicts=(*self.verdicts, verdict), begun=None)
        left = later.tasks[len(later.verdicts) :]
        return later._record(Verdict(True)) if left and later.replacement(left[0]) else later

    @property
    def _check(self) -> Check:
        task = self.tasks[len(self.verdicts)]
        return self.begun or task.step.check(task.source)
