from random import Random

import pytest

from inarow.coach import defences
from inarow.messages.requests import FindDefences, ReviewGame
from inarow.messages.wire import Answered, Ask, pack, unpack_from_worker, unpack_to_worker
from inarow.worker.scheduler import Scheduler
from inarow.worker.spare_cores import SpareCores
from tests.support import played

GAME = played("h8 j6 g7 f6 h6 j7 g9 j4 e9 j5 j3 j8")
REVIEW = ReviewGame(GAME)


class SpareWorker:
    def __init__(self, on_reply):
        self.replies, self.on_reply, self.running, self.answers = [], on_reply, True, 0
        self.scheduler = Scheduler(self.replies.append)

    def send(self, request):
        self.scheduler.receive(unpack_to_worker(pack(request)))

    def stop(self):
        self.running = False

    def work(self):
        self.scheduler.work()
        while self.replies:
            self.answers += isinstance(reply := self.replies.pop(0), Answered)
            self.on_reply(unpack_from_worker(pack(reply)))


def answer_on(cores, request=REVIEW, *, dies_after=10**9, is_phone=False):
    workers, replies, random = [], [], Random(cores)

    def connect(on_reply):
        workers.append(SpareWorker(on_reply))
        return workers[-1]

    scheduler = Scheduler(replies.append, SpareCores(connect, cores, is_phone=is_phone))
    scheduler.receive(Ask(1, request, seed=0))
    while scheduler.work():
        for worker in workers:
            if worker.answers < dies_after and random.random() < 0.8:
                worker.work()
    return replies[-1].answer, workers, len(replies)


@pytest.fixture(scope="module")
def alone():
    return answer_on(1)


@pytest.mark.parametrize("cores", [2, 16])
def test_spare_cores_make_a_review_sooner_and_no_different(alone, cores):
    review, workers, slices = answer_on(cores)
    assert review == alone[0]
    assert slices < alone[2]
    assert [worker.running for worker in workers] == [False] * min(3, cores - 1)


@pytest.mark.parametrize(("cores", "spare"), [(1, 0), (8, 1)])
def test_a_phone_runs_at_most_two_workers_in_all(cores, spare):
    assert len(answer_on(cores, is_phone=True)[1]) == spare


def test_a_spare_worker_that_dies_costs_nothing(alone):
    assert answer_on(2, dies_after=2)[0] == alone[0]


@pytest.mark.parametrize("dies_after", [0, 3, 10**9])
def test_every_move_of_a_defence_map_is_mapped_whatever_becomes_of_a_spare_worker(
    monkeypatch, dies_after
):
    monkeypatch.setattr(defences, "_SHORT_LOOK", 1)
    monkeypatch.setattr(defences, "_NODES_A_CORE", 150_000)
    request = FindDefences(played("h8 h7 i8 i10 j8"))
    found, workers, _ = answer_on(3, request, dies_after=dies_after)
    assert set(map(str, found.chances)) == {"g8", "k8"}
    assert len(found.proven) == 218
    assert [(worker.running, worker.answers > 0) for worker in workers] == [
        (False, dies_after > 0)
    ] * 2
