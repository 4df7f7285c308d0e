"""A browser with no browser: time passes, and storage and workers answer, when a test says so."""

import json
from itertools import count
from random import Random

from inarow.app.controller import App
from inarow.app.files import backups, importing
from inarow.app.frame import notices, typed
from inarow.app.ports import StorageError, World, matching
from inarow.app.routing import navigation
from inarow.app.routing.history import Entry, History
from inarow.app.routing.routes import Place
from inarow.bots.runner import Runner
from inarow.game.actions import parse_action
from inarow.messages.requests import File
from inarow.messages.wire import Answered, Ask, Ready
from inarow.screens.analysis.atlas import book
from inarow.screens.games import view as games_view
from inarow.screens.play import view as play_view
from inarow.worker.scheduler import Scheduler
from tests.support import points

FRAME = 0.001


class FakeStorage(dict):
    blocked = full = False

    def names(self):
        if self.blocked:
            raise StorageError
        return list(self)

    def read(self, key):
        if self.blocked:
            raise StorageError
        return self.get(key)

    def write(self, key, text):
        if self.blocked or self.full:
            raise StorageError
        self[key] = text

    def remove(self, key):
        self.pop(key, None)


class Device:
    """A browser profile, which its tabs share."""

    def __init__(self, storage=(), version_1_games=(), seed=0):
        self.storage = FakeStorage(storage)
        self.rows, self.version_1_games = {}, list(version_1_games)
        self.broken = self.hung = False
        """Whether every request to the database fails, or is never answered."""
        self.faults = []
        """What happens to each of the next requests: "fail", "hang" or None."""
        self.epoch = 0
        self.quota = None
        """The most characters that the database may hold."""
        self.requests = []
        """What the database has been asked and has yet to do: pairs of a tab and a function."""
        self.files = {"atlas": book.FILE}
        """The site's files that can be downloaded, by role."""
        self.downloads = []
        self.clock = Clock()
        self.seeds = count(1000 * seed)

    def download(self):
        """Every screen can be imported here, so only a test that hides one gets this far."""
        return False

    def download_file(self, role):
        self.downloads.append(role)
        return self.files[role].read_bytes() if role in self.files else None

    def lose_connections(self):
        """Every connection that is open fails from now on, as in Safari after a sleep."""
        self.epoch += 1

    def answer(self):
        while self.requests:
            self.requests.pop(0)[1]()

    def advance(self, seconds):
        self.answer()
        self.clock.advance(seconds, after_each=self.answer)


class FakeDatabase:
    """One tab's connection. Requests are answered in order, and rows come sorted by key."""

    def __init__(self, device, tab):
        self._device, self._tab = device, tab
        self._epoch = None

    def transact(self, keys, change, done):
        def work():
            device = self._device
            found = dict(sorted(matching(device.rows, keys).items()))
            after = {**device.rows, **(change(found) if change else {})}
            if change and device.quota and sum(map(len, after.values())) > device.quota:
                return None
            device.rows = {key: text for key, text in after.items() if text}
            return found

        self._ask(work, done)

    def close(self):
        self._epoch = None

    def read_version_1(self, done):
        self._ask(lambda: self._device.version_1_games, done)

    def _ask(self, work, done):
        device = self._device
        epoch = self._epoch = device.epoch if self._epoch is None else self._epoch

        def answer():
            fault = device.faults.pop(0) if device.faults else None
            if not (device.hung or fault == "hang"):
                fails = device.broken or fault == "fail" or epoch != device.epoch
                done(None if fails else work())

        device.requests.append((self._tab, answer))


class Clock:
    def __init__(self):
        self.now = 1.8e9
        self.alarms = {}

    def advance(self, seconds, after_each):
        end = self.now + seconds
        while due := [timer for timer, (time, _) in self.alarms.items() if time <= end]:
            self.now, ring = self.alarms.pop(min(due, key=lambda timer: self.alarms[timer][0]))
            ring()
            after_each()
        self.now = end


class FakeTimer:
    def __init__(self, clock, tab):
        self._clock, self.tab = clock, tab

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

    def become_ready(self):
        if self.running and not self.ready:
            self.ready = True
            self.reply(Ready())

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


class FakeSandbox:
    """Runs a bot in this process, with no time limit."""

    greeting = "isolated"

    def __init__(self):
        self.starts, self.running, self.received = 0, False, []
        self.unanswered = []

    def start(self, on_message, on_death):
        self.starts += 1
        self.running, self.say, self.die = True, on_message, on_death
        self.runner, self.unanswered = None, []

    def send(self, line):
        self.received.append(line)
        self.unanswered.append(line)

    def work(self, greet_only=False):
        if self.running and not self.runner:
            self.runner = Runner(set_alarm=lambda _: None)
            self.say(self.greeting)
        while self.running and self.runner and self.unanswered and not greet_only:
            self.say(self.runner.answer(self.unanswered.pop()))

    def stop(self):
        self.running = False


class Tab:
    def __init__(self, device=None, link="", seed=0):
        self.device = device or Device(seed=seed)
        self.storage, self.clock = self.device.storage, self.device.clock
        self.entries, self.index = [(link, None)], 0
        """The tab's history, as pairs of an address and a route."""
        self.writes = 0
        self._load()

    def _load(self):
        self.worker = FakeWorker()
        self.sandboxes = []
        world = World(
            self.storage,
            FakeDatabase(self.device, self),
            new_worker=lambda: self.worker,
            new_sandbox=self._new_sandbox,
            download_rest=lambda done: done(self.device.download()),
            download_file=lambda role, done: done(self.device.download_file(role)),
            new_timer=lambda: FakeTimer(self.clock, self),
            after_frame=lambda callback: FakeTimer(self.clock, self).set(FRAME, callback),
            time=lambda: self.clock.now,
            random=Random(next(self.device.seeds)),
            site="",
        )
        self.app = App(world, self._show)
        self._history = History(self.app, self._write_entry)
        self._before_start()
        route = self.entries[self.index][1]
        self.app.start(route.game if route else "")
        self._arrive()

    def _before_start(self):
        """A tab of a site with relays joins them here."""

    def _new_sandbox(self):
        self.sandboxes.append(FakeSandbox())
        return self.sandboxes[-1]

    def _show(self, state):
        self.state, self.scene = state, navigation.scene(state)
        self.status, self.remark = self.scene.status, self.scene.remark
        self.game = state.current_game
        self.moves = " ".join(map(str, self.game.game.moves))
        self.board = " ".join(map(str, self.scene.game.moves))
        self.problem, self.news = (notices.shown(state, news=news) for news in (False, True))
        self._history.follow(state)

    def _write_entry(self, address, route, new_entry):
        self.writes += 1
        if new_entry:
            self.index += 1
            self.entries[self.index :] = [None]
        self.entries[self.index] = address, route and Entry.parse(route.to_json())

    def _arrive(self):
        self._history.arrive(*self.entries[self.index])
        self.settle()

    @property
    def screen(self):
        return self.state.visit.screen

    @property
    def panel(self):
        return self.state.visit.route.panel

    @property
    def address(self):
        return navigation.address(self.state)

    @property
    def score(self):
        return play_view.score(self.state)

    @property
    def answer(self):
        return typed.answer(self.state, self.scene)

    def settle(self):
        """Let the frame be painted and storage answer, until nothing follows from that."""
        self.device.advance(FRAME * 10)

    def advance(self, seconds):
        self.device.advance(seconds)

    def do(self, action, *args, **kwargs):
        self.app.do(action, *args, **kwargs)
        self.settle()

    def open(self, link):
        """Follow a link from outside."""
        self._write_entry(link, None, new_entry=True)
        self._arrive()

    def travel(self, steps):
        """Go back or forward in the history."""
        self.index += steps
        assert 0 <= self.index < len(self.entries)
        self._arrive()

    def close(self):
        """Drop the page as a browser does: it is told, and nothing that it then starts is done."""
        self.app.save()
        self.device.requests[:] = [each for each in self.device.requests if each[0] is not self]
        for timer in [timer for timer in self.clock.alarms if timer.tab is self]:
            timer.cancel()

    def reloaded(self, after=0):
        self.close()
        self.advance(after)
        self._load()
        return self

    def click(self, names):
        for point in points(names):
            self.do(navigation.choose_point, point)

    def computer_plays(self, name):
        self.worker.become_ready()
        self.worker.reply(Answered(self.worker.latest().id, parse_action(name)))
        self.advance(1)

    def press(self, *buttons):
        for button in buttons:
            assert self.scene.buttons.get(button), f"{button} is not in {self.scene.buttons}"
            self.do(navigation.press, button)

    def accept(self, notice):
        self.do(notices.accept, notice)

    def go(self, *screens):
        for screen in screens:
            self.do(navigation.choose_tab, Place(screen))

    def wait(self, slices=10_000):
        """Let a real worker answer whatever has been asked."""
        for _ in range(slices):
            self.worker.work()
            self.advance(0.4)
            if not self.app.computer.requests:
                return

    def marks(self, kind):
        found = (mark for mark in self.scene.drawing() if mark.kind == kind)
        return [" ".join(map(str, mark.points)) for mark in found]

    def import_data(self, data, name=""):
        """Paste a text, or choose a file."""
        if isinstance(data, str) and not name:
            importing.import_text(self.app, data)
        else:
            data = data if isinstance(data, bytes) else data.encode()
            importing.import_files(self.app, [File(data, name or "file")])
        self.settle()
        if importing.current(self.state):
            self.wait()

    def backup(self):
        texts = []
        backups.export(self.app, texts.append)
        self.settle()
        return json.loads(texts[0])

    def restore(self, backup):
        self.import_data(json.dumps(backup))

    def listing(self):
        """Go to Games, and return what it lists."""
        self.go("games")
        found = games_view.found(self.state, games_view.Search(spell_date=str))
        assert found.complete
        return found.entries

    def listed(self):
        return [entry.actions for entry in self.listing()]

    def send(self, receiver=None):
        """Share the game, and have the receiver follow the link."""
        self.press("share")
        link = self.state.visit.dialog.address
        self.do(navigation.close_dialog)
        if receiver:
            receiver.open(link)
        return link
