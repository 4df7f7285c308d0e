"""A browser tab with no browser: time passes and the worker answers only when a test says so."""

from random import Random

from inarow.app.actions import links, places
from inarow.app.buttons import ACTIONS
from inarow.app.controller import App
from inarow.app.ports import StorageError
from inarow.app.views import screen
from inarow.game import parse_move
from inarow.messages.wire import Answered, Ask, Ready
from inarow.records.link import Place
from inarow.worker.desk import Desk
from tests.support import points


class FakeStorage(dict):
    blocked = full = False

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
        self.now = 0.0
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
        self.desk = None

    def start(self, on_reply, on_death):
        self.starts += 1
        self.reply, self.die, self.ready = on_reply, on_death, False

    def become_ready(self, compiled=True):
        if self.starts and not self.ready:
            self.ready = True
            self.reply(Ready(compiled))

    def send(self, request):
        assert self.ready
        self.requests.append(request)
        if self.desk:
            self.desk.receive(request)

    def stop(self):
        self.ready = False

    def latest(self, kind=Ask):
        return [request for request in self.requests if isinstance(request, kind)][-1]


class Tab:
    def __init__(self, storage=None, link=""):
        self.storage = FakeStorage() if storage is None else storage
        self.clock, self.worker = Clock(), FakeWorker()
        self.app = App(self.storage, self.worker, self.clock.new_timer, Random(0), self._show)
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
        self.do(links.open_link, link)

    def click(self, names):
        for point in points(names):
            self.do(places.choose_point, point)

    def computer_plays(self, name):
        self.worker.become_ready()
        self.worker.reply(Answered(self.worker.latest().id, parse_move(name)))
        self.clock.advance(1)

    def press(self, *buttons):
        for button in buttons:
            assert self.scene.buttons.get(button), f"{button} is not in {self.scene.buttons}"
            self.do(ACTIONS[button])

    def go(self, place):
        self.do(places.go_to, Place(place))

    def wait(self, slices=10_000):
        """Let a real worker answer whatever has been asked."""
        if not self.worker.starts:
            return
        if not self.worker.desk:
            self.worker.ready = True
            self.worker.desk = Desk(self.worker.replies.append)
        for _ in range(slices):
            self.worker.desk.work()
            while self.worker.replies:
                self.worker.reply(self.worker.replies.pop(0))
            self.clock.advance(0.4)
            if not self.app.computer.questions:
                return

    def marks(self, kind):
        found = (mark for mark in self.scene.drawing() if mark.kind == kind)
        return [" ".join(map(str, mark.points)) for mark in found]

    def reloaded(self):
        return Tab(self.storage, links.address(self.state))
