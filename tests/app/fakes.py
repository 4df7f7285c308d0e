"""A browser tab with no browser: time passes and the worker answers only when a test says so."""

from random import Random

from inarow.app import actions, links, view
from inarow.app.controller import App
from inarow.app.ports import StorageError
from inarow.game import parse_move
from inarow.messages.wire import FindMove, Moved, Ready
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
        self.requests = []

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

    def stop(self):
        self.ready = False

    def latest(self, kind=FindMove):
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
        self.state = state
        self.status, self.remark = view.status(state), view.remark(state)
        self.moves = " ".join(map(str, state.table.game.moves))

    def open(self, link):
        self.do(links.open_link, link)

    def click(self, names):
        for point in points(names):
            self.do(actions.play, point)

    def computer_plays(self, name):
        self.worker.become_ready()
        self.worker.reply(Moved(self.worker.latest().id, parse_move(name)))
        self.clock.advance(1)

    def reloaded(self):
        return Tab(self.storage, links.address(self.state))
