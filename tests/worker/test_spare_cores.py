from random import Random

import pytest

from inarow.coach import defences
from inarow.coach.lent_lines import LentLines
from inarow.engine.analysis import Analysis, ScoredLine
from inarow.engine.scores import WIN
from inarow.game import Point
from inarow.messages.requests import FindChoices, FindDefences, ReviewGame
from inarow.messages.wire import Answered, Ask, Cancel, pack, unpack_from_worker, unpack_to_worker
from inarow.worker.scheduler import Scheduler
from inarow.worker.spare_cores import SpareCores
from tests.support import RENJU, played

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
    scheduler.rest()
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


FIFTHS = FindChoices(played("h8 h9 j9 g8", RENJU), 10)


class Analyst:
    """A main worker, whose spare workers each get a turn after its own."""

    def __init__(self, cores, dies_after=10**9):
        self.workers, self.replies, self.dies_after = [], [], dies_after
        self.scheduler = Scheduler(self.replies.append, SpareCores(self.connect, cores))

    def connect(self, on_reply):
        self.workers.append(SpareWorker(on_reply))
        return self.workers[-1]

    def search(self, request, depth, job=1):
        self.scheduler.receive(Ask(job, request, seed=0))
        while self.scheduler.work():
            for worker in self.workers:
                if worker.answers < self.dies_after:
                    worker.work()
            for reply in self.replies:
                if isinstance(reply, Answered) and reply.id == job and reply.answer.depth == depth:
                    return reply.answer
            self.replies.clear()
        return self.replies[-1].answer


def first_moves(found):
    return [line.moves[0] for line in found.lines]


@pytest.fixture(scope="module")
def fifths_alone():
    return Analyst(1).search(FIFTHS, 16)


@pytest.mark.parametrize("cores", [2, 4])
def test_spare_cores_take_over_much_of_the_work_on_the_best_lines(fifths_alone, cores):
    found = Analyst(cores).search(FIFTHS, 16)
    assert found.nodes < fifths_alone.nodes
    assert len(set(first_moves(found))) == 10
    assert first_moves(found)[0] == first_moves(fifths_alone)[0]
    assert set(first_moves(fifths_alone)[:5]) < set(first_moves(found))
    assert [line.chance for line in found.lines] == sorted(
        (line.chance for line in found.lines), reverse=True
    )
    for line in found.lines:
        assert len(line.moves) > 3
        played(" ".join(map(str, [*FIFTHS.game.moves, *line.moves])), FIFTHS.game.rules)


def test_a_search_that_is_stopped_and_started_again_goes_on_from_where_it_was():
    analyst = Analyst(1)
    first = analyst.search(FIFTHS, 15)
    analyst.scheduler.receive(Cancel(1))
    again = analyst.search(FIFTHS, 15, job=2)
    assert again.nodes < first.nodes / 5
    assert first_moves(again)[0] == first_moves(first)[0]


def dealt(lent, moves, won=""):
    lines = (ScoredLine(WIN - 9 if m == won else 0, (Point.parse(m),)) for m in moves.split())
    lent.deal(GAME, Analysis(tuple(lines)))
    return [sorted(map(str, request.points)) for request in lent.requests.values()]


def test_lines_go_round_the_cores_and_stay_where_they_are_until_they_are_decided_or_dropped():
    lent = LentLines(2)
    assert dealt(lent, "a1 a2 a3 a4 a5 a6") == [["a1", "a4"], ["a2", "a5"]]
    assert dealt(lent, "a6 a5 a4 a3 a2 a1") == [["a1", "a4"], ["a2", "a5"]]
    assert dealt(lent, "a1 a2 a3 a4 a5 a6 a7", won="a1") == [["a3", "a4"], ["a2", "a5"]]
    assert dealt(lent, "a4 a8") == [["a4"]]


def test_the_best_lines_are_as_on_one_core_if_a_spare_worker_never_starts(fifths_alone):
    assert Analyst(2, dies_after=0).search(FIFTHS, 16) == fifths_alone


def test_the_best_lines_go_deeper_after_a_spare_worker_has_died():
    found = Analyst(2, dies_after=14).search(FIFTHS, 16)
    assert (found.depth, len(found.lines)) == (16, 10)


@pytest.mark.parametrize(("count", "depth"), [(1, 19), (10, 3)])
def test_one_line_or_a_glance_starts_no_spare_worker(count, depth):
    analyst = Analyst(4)
    analyst.search(FindChoices(FIFTHS.game, count), depth)
    assert not analyst.workers


def test_a_spare_worker_drops_the_lines_of_a_search_that_is_cancelled():
    analyst = Analyst(2)
    analyst.scheduler.receive(Ask(3, FindChoices(FIFTHS.game, 1), seed=0))
    analyst.search(FIFTHS, 14)
    [worker] = analyst.workers
    assert worker.scheduler.work()
    analyst.scheduler.receive(Cancel(1))
    analyst.scheduler.rest()
    assert worker.running
    assert not worker.scheduler.work()


def test_a_spare_worker_is_idle_after_a_cancelled_review_and_serves_the_next_job():
    analyst = Analyst(2)
    analyst.scheduler.receive(Ask(1, REVIEW, seed=0))
    while not (analyst.workers and analyst.workers[0].scheduler.work()):
        analyst.scheduler.work()
        analyst.workers[0].work()
    analyst.scheduler.receive(Cancel(1))
    [worker] = analyst.workers
    assert not worker.scheduler.work()
    answers = worker.answers
    analyst.search(FIFTHS, 14, job=2)
    assert analyst.workers == [worker]
    assert worker.answers > answers
