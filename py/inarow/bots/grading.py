"""The checks of several bots at several steps, one after another."""

from dataclasses import dataclass, replace
from typing import NamedTuple, Self

from inarow.bots.exam import Verdict
from inarow.bots.path import Check, PathStep
from inarow.bots.protocol import BotAnswer, FaultKind, Question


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
            return self._record(verdict)
        return replace(self, begun=check)

    def replacement(self, task: Task) -> PathStep | None:
        """Return a step that the task's bot has passed, and that replaces the task's step."""
        passed = (step for step, verdict in self._results_of(task.name) if verdict.passed)
        return next((step for step in passed if step.replaces(task.step)), None)

    def _record(self, verdict: Verdict) -> Self:
        later = replace(self, verdicts=(*self.verdicts, verdict), begun=None)
        left = later.tasks[len(later.verdicts) :]
        known = later._foregone(left[0]) if left else None
        return later._record(known) if known else later

    def _foregone(self, task: Task) -> Verdict | None:
        """Return the verdict of a check that need not be run.

        Either its step is replaced, or it begins where the bot has already run out of time.
        """
        if self.replacement(task):
            return Verdict(True)
        for _, verdict in self._results_of(task.name):
            is_slow = verdict.fault and verdict.fault.kind is FaultKind.TOO_SLOW
            if is_slow and verdict.game in (None, task.step.check(task.source).wanted[0]):
                return verdict
        return None

    def _results_of(self, name: str) -> list[tuple[PathStep, Verdict]]:
        done = zip(self.tasks, self.verdicts, strict=False)
        return [(task.step, verdict) for task, verdict in done if task.name == name]

    @property
    def _check(self) -> Check:
        task = self.tasks[len(self.verdicts)]
        return self.begun or task.step.check(task.source)
