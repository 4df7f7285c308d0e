from random import Random

import pytest

from inarow.messages.questions import ReviewGame
from inarow.messages.wire import Answered, Ask, pack, unpack_reply, unpack_request
from inarow.worker.scheduler import Scheduler
from inarow.worker.spare_cores import SpareCores
from tests.support import played

GAME = played("h8 j6 g7 f6 h6 j7 g9 j4 e9 j5 j3 j8")


class SpareWorker:
    def __init__(self, on_reply):
        self.replies, self.on_reply, self.running, self.answers = [], on_reply, True, 0
        self.scheduler = Scheduler(self.replies.append)

    def send(self, request):
        self.scheduler.receive(unpack_request(pack(request)))

    def stop(self):
        self.running = False

    def work(self):
        self.scheduler.work()
        while self.replies:
            self.answers += isinstance(reply := self.replies.pop(0), Answered)
            self.on_reply(unpack_reply(pack(reply)))


def review_on(cores, *, dies_after=10**9):
    workers, replies, random = [], [], Random(cores)

    def connect(on_reply):
        workers.append(SpareWorker(on_reply))
        return workers[-1]

    scheduler = Scheduler(replies.append, SpareCores(connect, cores))
    scheduler.receive(Ask(1, ReviewGame(GAME), seed=0))
    while scheduler.work():
        for worker in workers:
            if worker.answers < dies_after and random.random() < 0.8:
                worker.work()
    return replies[-1].answer, workers, len(replies)


@pytest.fixture(scope="module")
def alone():
    return review_on(1)


@pytest.mark.parametrize("cores", [2, 16])
def test_spare_cores_make_a_review_sooner_and_no_different(alone, cores):
    review, workers, slices = review_on(cores)
    assert review == alone[0]
    assert slices < alone[2]
    assert [worker.running for worker in workers] == [False] * min(3, cores - 1)


def test_a_spare_worker_that_dies_costs_nothing(alone):
    assert review_on(2, dies_after=2)[0] == alone[0]
