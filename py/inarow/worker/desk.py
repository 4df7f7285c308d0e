"""Takes the page's requests and works on the latest, a slice at a time."""

from collections.abc import Callable

from inarow.engine.budget import COMPILED, Budget, Work
from inarow.messages.wire import Cancel, FindMove, Moved, MoveNow, Ready, Reply, Request, Working
from inarow.players.turn import budget_for, choose_move


class Desk:
    def __init__(self, send: Callable[[Reply], None]) -> None:
        self._send = send
        self._job: Work[None] | None = None
        self._job_id = 0
        self._budget: Budget | None = None
        send(Ready(COMPILED))

    def receive(self, request: Request) -> None:
        match request:
            case FindMove():
                self._budget = budget_for(request.opponent, request.seconds)
                self._job, self._job_id = self._find_move(request, self._budget), request.id
            case MoveNow():
                if self._budget:
                    self._budget.stop()
            case Cancel():
                self._job = None

    def work(self) -> bool:
        """Do one slice. Returns whether there is more to do."""
        if self._job is None:
            return False
        try:
            next(self._job)
        except StopIteration:
            self._job = None
            return False
        self._send(Working(self._job_id))
        return True

    def _find_move(self, request: FindMove, budget: Budget) -> Work[None]:
        move = yield from choose_move(request.game, request.opponent, request.seed, budget)
        self._send(Moved(request.id, move))
