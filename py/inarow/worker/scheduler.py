"""Takes the page's questions and works on them in turns."""

import time
from collections.abc import Callable
from typing import Any

from inarow.coach import choices, defences, hints, survey
from inarow.coach.judge import Judge
from inarow.coach.memory import Memory
from inarow.coach.probes import Evaluate, MapMoves, Solve
from inarow.coach.review import review_game
from inarow.engine.budget import Budget, Work
from inarow.game import Game
from inarow.messages import questions
from inarow.messages.wire import Answered, Ask, Cancel, Hurry, Ready, Reply, Request, Working
from inarow.players.turn import KeptTable, accepts_draw, budget_for, choose_action
from inarow.worker import file_jobs
from inarow.worker.spare_cores import SpareCores


class Scheduler:
    def __init__(
        self,
        send: Callable[[Reply], None],
        spare: SpareCores | None = None,
        *,
        turn_seconds: float = 0,
        clock: Callable[[], float] = time.perf_counter,
    ) -> None:
        """A job's turn is one slice, and then more until `turn_seconds` have passed.

        So a job with many short slices gets a fair share of the time, and sends few heartbeats.
        """
        self._send, self._spare = send, spare
        self._turn_seconds, self._clock = turn_seconds, clock
        self._memory = Memory()
        self._jobs: dict[int, Work[Any]] = {}  # The jobs are kept in the order of their next turns.
        self._budgets: dict[int, Budget] = {}
        self._kept_table = KeptTable()
        send(Ready())

    def receive(self, request: Request) -> None:
        match request:
            case Ask():
                self._jobs = {request.id: self._begin(request), **self._jobs}
            case Hurry() if request.id in self._budgets:
                self._budgets[request.id].stop()
            case Cancel():
                self._forget(request.id)

    def work(self) -> bool:
        """Give the next job its turn, and return whether there is more to do."""
        if self._jobs:
            job_id = next(iter(self._jobs))
            job = self._jobs[job_id] = self._jobs.pop(job_id)
            try:
                self._take_turn(job)
            except StopIteration as end:
                self._forget(job_id)
                self._send(Answered(job_id, end.value))
            else:
                self._send(Working())
        return bool(self._jobs)

    def _take_turn(self, job: Work[Any]) -> None:
        """Run the job for one turn. Raises StopIteration, with the answer, if it ends."""
        end = self._clock() + self._turn_seconds
        while True:
            next(job)
            if self._spare:
                self._spare.assign()
            if self._clock() >= end:
                return

    def _forget(self, job_id: int) -> None:
        self._jobs.pop(job_id, None)
        self._budgets.pop(job_id, None)
        if self._spare and not self._jobs:
            self._spare.stop()

    def _start_spare_cores(self, game: Game) -> int:
        """Return how many cores are then at work. A small game does not repay starting more."""
        if not (self._spare and game.rules.is_gomoku):
            return 1
        self._spare.start(self._memory.prober)
        return 1 + self._spare.count

    def _begin(self, ask: Ask) -> Work[Any]:
        def progress(answer: object) -> None:
            self._send(Answered(ask.id, answer, final=False))

        if self._memory.is_full:
            self._memory = Memory()
        judge = Judge(self._memory)
        match question := ask.question:
            case questions.FindMove():
                budget = self._budgets[ask.id] = budget_for(question.opponent, question.seconds)
                contest, opponent = question.contest, question.opponent
                return choose_action(contest, opponent, ask.seed, budget, self._kept_table)
            case questions.WeighDraw():
                return accepts_draw(question.game)
            case questions.ReadFile():
                return file_jobs.read_file(question, progress)
            case questions.EncodeQr():
                return file_jobs.encode_qr(question.text)
            case questions.FindThreats():
                return survey.survey(judge, question.game)
            case questions.FindHint():
                return hints.find_hint(judge, question.game)
            case questions.FindWin():
                return survey.look_for_win(judge, question.game)
            case questions.JudgeMove():
                return judge.verdict(question.game, question.point)
            case questions.FindChoices():
                return choices.find_choices(question.game, question.count, progress)
            case questions.FindDefences():
                cores = self._start_spare_cores(question.game)
                return defences.find_defences(judge, question.game, progress, cores)
            case questions.ReviewGame():
                if not question.evidence:
                    self._start_spare_cores(question.game)
                return review_game(judge, question, progress)
            case Solve() | Evaluate():
                return question.run()
            case MapMoves():
                return question.run(progress)
        raise TypeError(f"no one answers {question!r}")
