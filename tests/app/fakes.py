"""A browser tab with no browser: time passes and the worker answers only when a test says so."""

from itertools import count
from random import Random

from inarow.app.actions import links, places
from inarow.app.buttons import ACTIONS
from inarow.app.controller import App
from inarow.app.ports import StorageError, World
from inarow.app.views import screen
from inarow.game.contest import parse_action
from inarow.messages.wire import Answered, Ask, Ready
from inarow.records.link import Place
from inarow.worker.scheduler import Scheduler
from tests.support import points


class FakeArchive(dict):
    broken = False

    def read(self, most, done):
        rows = sorted(self.values(), key=lambda row: -row.begun)[:most]
        done(None if self.broken else [row.text for row in rows])

    def find(self, uid, done):
        done(self[uid].text if uid in self else None)

    def write(self, rows, done):
        for row in () if self.broken else rows:
            self[row.uid] = row
            if not row.text:
                del self[row.uid]
        done(not self.broken)


class FakeStorage(dict):
    """A browser profile."""

    blocked = full = False

    def __init__(self, *items):
        super().__init__(*items)
        self.archive = FakeArchive()
        self.seeds = count()

    def read(self, key):
        if self.blocked:
            raise StorageError
        return self.get(key)

    def write(self, key, text):
        if self.blocked or self.full:
            raise StorageError
        self[key] = text


class Clock:
    def __init__(self):
        self.now = 1.8e9
        self.alarms = {}

    def new_timer(self):
        return FakeTimer(self)

    def advance(self, seconds):
        end = self.now + seconds
        while due := [timer for timer, (time, _) in self.alarms.items() if time <= end]:
            self.now, ring = self.alarms.pop(min(due, key=lambda timer: self.alarms[timer][0]))
            ring()
        self.now = end


class FakeTimer:
    def __init__(self, clock):
        self._clock = clock

    def set(self, seconds, ring):
        self._clock.alarms[self] = (self._clock.now + seconds, ring)

    def cancel(self):
        self._clock.alarms.pop(self, None)


class FakeWorker:
    def __init__(self):
        self.starts = 0
        self.requests, self.replies = [], []
        self.scheduler, self.running = None, False

    def start(self, on_reply, on_death):
        self.starts += 1
        self.running = True
        self.reply, self.die, self.ready = on_reply, on_death, False

    def become_ready(self, compiled=True):
        if self.starts and not self.ready:
            self.ready = True
            self.reply(Ready(compiled))

    def send(self, request):
        assert self.ready
        self.requests.append(request)
        if self.scheduler:
            self.scheduler.receive(request)

    def work(self):
        if self.running and not self.scheduler:
            self.ready, self.scheduler = True, Scheduler(self.replies.append)
        if self.scheduler:
            self.scheduler.work()
        while self.replies:
            self.reply(self.replies.pop(0))

    def stop(self):
        self.ready = self.running = False
        self.scheduler = None

    def latest(self, kind=Ask):
        return [request for request in self.requests if isinstance(request, kind)][-1]


class Tab:
    def __init__(self, storage=None, link="", clock=None, seed=0):
        self.storage = FakeStorage() if storage is None else storage
        self.archive, self.clock = self.storage.archive, clock or Clock()
        workers = self.worker, self.file_worker = FakeWorker(), FakeWorker()
        random = Random(f"{next(self.storage.seeds)} {seed}")
        ports = (iter(workers).__next__, self.clock.new_timer, lambda: self.clock.now, random)
        self.app = App(World(self.storage, self.archive, *ports), self._show)
        self.do = self.app.do
        self.app.load()
        if link:
            self.open(link)
        else:
            self.app.wake()

    def _show(self, state):
        self.state, self.scene = state, screen.scene(state)
        self.status, self.remark = self.scene.status, self.scene.remark
        self.moves = " ".join(map(str, state.table.game.moves))

    def open(self, link):
        self.app.open_link(link)

    def click(self, names):
        for point in points(names):
            self.do(places.choose_point, point)

    def computer_plays(self, name):
        self.worker.become_ready()
        self.worker.reply(Answered(self.worker.latest().id, parse_action(name)))
        self.clock.advance(1)

    def press(self, *buttons):
        for button in buttons:
            assert self.scene.buttons.get(button), f"{button} is not in {self.scene.buttons}"
            self.do(ACTIONS[button])

    def go(self, place):
        self.do(places.go_to, Place(place))

    def wait(self, slices=10_000):
        """Let a real worker answer whatever has been asked."""
        for _ in range(slices):
            self.worker.work()
            self.file_worker.work()
            self.clock.advance(0.4)
            if not (self.app.computer.questions or self.app.file_worker.questions):
                return

    def marks(self, kind):
        found = (mark for mark in self.scene.drawing() if mark.kind == kind)
        return [" ".join(map(str, mark.points)) for mark in found]

    def reloaded(self):
        return Tab(self.storage, links.address(self.state))
