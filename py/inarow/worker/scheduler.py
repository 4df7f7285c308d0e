"""Takes the page's requests and works on them in turns."""

import time
from collections.abc import Callable
from typing import Any

from inarow.coach import choices, defences, hints, survey
from inarow.coach.judge import Judge
from inarow.coach.lent_lines import LentLines, SearchLines
from inarow.coach.memory import Memory
from inarow.coach.probes import Evaluate, MapMoves, Solve
from inarow.coach.review import review_game
from inarow.coach.second_tries import judge_second_try
from inarow.engine.budget import Budget, Work
from inarow.game import Game
from inarow.messages import requests
from inarow.messages.wire import Answered, Ask, Cancel, FromWorker, Hurry, Ready, ToWorker, Working
from inarow.players.level_move import find_level_move
from inarow.players.turn import KeptTable, accepts_draw, budget_for, choose_action
from inarow.worker import file_jobs
from inarow.worker.spare_cores import SpareCores


class Scheduler:
    def __init__(
        self,
        send: Callable[[FromWorker], None],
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

    def receive(self, message: ToWorker) -> None:
        match message:
            case Ask():
                self._jobs = {message.id: self._begin(message), **self._jobs}
            case Hurry() if message.id in self._budgets:
                self._budgets[message.id].stop()
            case Cancel():
                self._forget(message.id)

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

    def rest(self) -> None:
        """End the spare workers, unless there is work. The next job may soon need them."""
        if self._spare and not self._jobs:
            self._spare.stop()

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
        if self._spare:
            self._spare.recall_lines(job_id)
            if not self._jobs:
                self._spare.recall_probes()

    def _start_spare_cores(self, game: Game) -> int:
        """Return how many cores are then at work. A small game does not repay starting more."""
        if not (self._spare and game.rules.is_five_in_a_row):
            return 1
        self._spare.start(self._memory.prober)
        return 1 + self._spare.count

    def _begin(self, ask: Ask) -> Work[Any]:
        def progress(answer: object) -> None:
            self._send(Answered(ask.id, answer, final=False))

        if self._memory.is_full:
            self._memory = Memory()
        judge = Judge(self._memory)
        match request := ask.request:
            case requests.FindMove():
                budget = self._budgets[ask.id] = budget_for(request.opponent, request.seconds)
                contest, opponent = request.contest, request.opponent
                return choose_action(contest, opponent, ask.seed, budget, self._kept_table)
            case requests.WeighDraw():
                return accepts_draw(request.game)
            case requests.ReadFiles():
                return file_jobs.read_file(request, progress)
            case requests.EncodeQr():
                return file_jobs.encode_qr(request.text)
            case requests.FindThreats():
                return survey.survey(judge, request.game)
            case requests.FindHint():
                return hints.find_hint(judge, request.game)
            case requests.FindWin():
                return survey.look_for_win(judge, request.game)
            case requests.JudgeMove() if request.second_try:
                return judge_second_try(judge, request.game, request.point, request.second_try)
            case requests.JudgeMove():
                return judge.verdict(request.game, request.point)
            case requests.FindChoices():
                lent = self._spare.lend_lines(ask.id) if self._spare else LentLines()
                table = self._kept_table.table_for(request.game)
                return choices.find_choices(request, table, lent, progress)
            case requests.FindLevelMove():
                return find_level_move(request.game)
            case requests.FindDefences():
                cores = self._start_spare_cores(request.game)
                return defences.find_defences(judge, request.game, progress, cores)
            case requests.ReviewGame():
                if not request.evidence:
                    self._start_spare_cores(request.game)
                return review_game(judge, request, progress)
        return self._begin_lent_work(request, progress)

    def _begin_lent_work(self, request: object, on_progress: Callable[[object], None]) -> Work[Any]:
        """Begin the work that another worker has handed to this one."""
        match request:
            case Solve() | Evaluate():
                return request.run()
            case MapMoves():
                return request.run(on_progress)
            case SearchLines():
                return request.run(self._kept_table.table_for(request.game), on_progress)
        raise TypeError(f"no one answers {request!r}")
