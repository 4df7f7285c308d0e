"""Three devices with wrong clocks edit, delete, export and restore, in any order.

The test knows nothing of lineages. It looks at the backups, and notes which contents each edit
replaced. Every edit writes something new, except that a name may be given twice.
"""

from collections import defaultdict
from random import Random

import pytest

from inarow.app.documents.score import Baseline
from inarow.app.documents.seat import Seat
from inarow.app.files import importing
from inarow.app.routing import navigation
from inarow.app.routing.routes import Place
from inarow.app.state import State
from inarow.app.storage import merge
from inarow.app.storage.formats.tree import read_tree
from inarow.app.storage.versions import Version
from inarow.game import TIC_TAC_TOE
from inarow.messages.opponent import Opponent
from inarow.screens.analysis import studies
from inarow.screens.analysis.explorer import collections
from inarow.screens.analysis.notes import actions as notes
from inarow.screens.analysis.state import study
from inarow.screens.bots import documents as bots
from inarow.screens.bots.state import open_bot
from inarow.screens.games import actions as games
from inarow.screens.play import actions as play
from inarow.screens.play import terms
from tests.app.fakes import Tab
from tests.support import covers

PAIRING = TIC_TAC_TOE, Opponent.FRIEND
TWO_GAMES = "(;SZ[15];B[hh];W[ii])(;SZ[15];B[hh];W[hi])"


def contents(backup):
    """Return what a person would see of each document, by its id."""
    found = {}
    for game in backup["games"]:
        log = f"{game['actions']} {game['undone']}".split()
        found[game["id"]] = "game", game["begun"], (*game["names"].values(), game["kind"]), (*log,)
    for each in backup["studies"]:
        tree = read_tree(each["tree"], each["edits"])
        notes = tuple(tree.comments.items())
        header = each["study"]
        found[header["id"]] = "study", header["title"], (*tree.codes,), (*tree.sizes,), notes
    for bot in backup["bots"]:
        found[bot["id"]] = "bot", bot["name"], bot["source"]
    for each in backup["collections"]:
        found[each["collection"]["id"]] = "collection", each["collection"]["title"]
    return found


def went_on(earlier, later):
    is_one_game = earlier[0] == "game" and earlier[:3] == later[:3]
    return is_one_game and later[3][: len(earlier[3])] == earlier[3]


class Household:
    def __init__(self, seed):
        self.random = Random(seed)
        self.tabs = [Tab(link="#size=3", seed=number) for number in range(3)]
        self.backups, self.serial = [], 0
        self.successors = defaultdict(set)
        """The contents that a person has made out of each."""

    def step(self):
        tab, choose = self.random.choice(self.tabs), self.random.choice
        tab.clock.now += choose([-1e7, -100, 1, 100, 1e7]) + self.random.random()
        act = choose([self.make, self.edit, self.edit, self.edit, self.delete, self.export])
        choose([act, act, self.restore_any])(tab)
        if self.random.random() < 0.2:
            tab.reloaded()

    def text(self):
        self.serial += 1
        return f"text {self.serial}"

    def make(self, tab):
        match self.random.choice(["game", "study", "bot", "collection", "progress"]):
            case "game":
                tab.go("play")
                tab.do(terms.new_game)
                tab.click("a1 b1 a2 b2")
            case "study":
                tab.open("#place=analyse&size=3&moves=b2a1")
                tab.press("new-study")
                tab.click("b2 a1")
                tab.do(studies.rename, self.text())
            case "bot":
                tab.go("bots")
                tab.press("bot-new")
                tab.do(bots.edit, open_bot(tab.state), source=self.text())
            case "collection":
                tab.import_data(TWO_GAMES, "Cup.sgf")
                tab.do(importing.keep_collection)
            case "progress":
                solved = tab.state.profile.solved | {str(self.random.randrange(99))}
                tab.do(State.with_profile, solved=solved)

    def open_any(self, tab):
        if not (found := contents(tab.backup())):
            return None, None
        key = self.random.choice(sorted(found))
        kind = found[key][0]
        tab.go("games")
        if kind == "game":
            tab.do(games.open_game, key, Place.PLAY)
        else:
            tab.go({"study": "analyse", "bot": "bots", "collection": "explorer"}[kind])
            opens = {"study": studies.open_listed, "bot": bots.choose_bot}
            tab.do(opens.get(kind, collections.choose), key)
            if kind == "study":
                tab.do(navigation.press, "open-notes")
        return key, found[key]

    def edit(self, tab):
        key, before = self.open_any(tab)
        choose = self.random.choice
        for _ in range(self.random.randint(1, 3) if key else 0):
            free = choose(tab.scene.game.legal_points() or [TIC_TAC_TOE.centre])
            move, name = (navigation.choose_point, free), choose([self.text(), f"Usual {key[:4]}"])
            match before[0]:
                case "game" if not tab.game.is_closed:
                    undo = navigation.press, "undo"
                    tab.do(*choose([move, move, move, undo, (play.rename, Seat.HOME, name)]))
                case "study":
                    comment = notes.write_comment, study(tab.state).game, "", self.text()
                    button = navigation.press, choose(["cut", "back", "move-up", "undo"])
                    tab.do(*choose([move, comment, button, (studies.rename, name)]))
                case "bot":
                    tab.do(bots.edit, open_bot(tab.state), source=self.text())
                case "collection":
                    tab.do(collections.rename, name)
            after = contents(tab.backup())[key]
            self.successors[before].add(after)
            before = after

    def delete(self, tab):
        key, found = self.open_any(tab)
        if found and found[0] == "game":
            tab.do(games.delete, key)
        elif found:
            buttons = {"study": "delete-study", "bot": "bot-delete"}
            tab.press(buttons.get(found[0], "delete-collection"))
        if found and self.random.random() < 0.3:
            tab.accept(tab.news)

    def export(self, tab):
        self.backups.append(tab.backup())

    def restore_any(self, tab):
        others = [each.backup() for each in self.tabs]
        self.restore(tab, self.random.choice(self.random.choice([self.backups or others, others])))

    def restore(self, tab, backup):
        before = tab.backup()
        tab.restore(backup)
        after = tab.backup()
        kept = set(contents(after).values())
        for version in (*contents(before).values(), *contents(backup).values()):
            assert self.lives_on(version, kept), "a version is lost"
        tab.restore(backup)
        assert tab.backup() == after, "a second restore changed something"
        finished = {game["begun"] for game in after["games"] if game["listed"]["winner"]}
        assert sum(self.score(tab)) == len(finished), "a game does not count once"

    def lives_on(self, version, kept):
        """Whether these contents are kept, or any that were made out of them."""
        reached, waiting = set(), [version]
        while waiting:
            if (each := waiting.pop()) not in reached:
                reached.add(each)
                known = (*self.successors, *kept)
                waiting += [*self.successors.get(each, ()), *(k for k in known if went_on(each, k))]
        return bool(reached & kept)

    def score(self, tab):
        return tab.state.library.summaries.score(PAIRING, Baseline())

    def swap_backups(self):
        for tab in self.tabs * 3:
            for other in self.tabs:
                self.restore(tab, other.backup())
        seen = [
            (set(contents(tab.backup()).values()), self.score(tab), tab.state.profile.solved)
            for tab in self.tabs
        ]
        assert seen[0] == seen[1] == seen[2], "the devices disagree"
        kept = [each for each in contents(self.tabs[0].backup()).values() if each[0] == "bot"]
        assert len(kept) == len(set(kept)), "a version is doubled"
        for later in (each for bot in kept for each in self.successors.get(bot, ())):
            assert not self.lives_on(later, set(kept)), "an old version is back"


def run(seed):
    household = Household(seed)
    for _ in range(40):
        household.step()
    household.swap_backups()


@pytest.mark.parametrize(
    "seed", [*range(12), *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(12, 60))]
)
def test_nothing_is_lost_doubled_or_miscounted(seed):
    run(seed)


def the_study_with_more_in_it_is_newer(patch):
    supersedes = Version.supersedes

    def guess(self, other, lineage):
        if self.kind.name == "study":
            return covers(self.document.tree, other.document.tree)
        return supersedes(self, other, lineage)

    patch.setattr(Version, "supersedes", guess)


def two_versions_take_one_free_id(patch):
    """Each version meets only what was stored before the restore began."""
    meet = merge._meet

    def forgetful(new, family, origin):
        return meet(new, family.setdefault(None, dict(family)), origin)

    patch.setattr(merge, "_meet", forgetful)


@pytest.mark.parametrize(
    "fault",
    [
        the_study_with_more_in_it_is_newer,
        two_versions_take_one_free_id,
    ],
)
def test_it_finds_a_fault_that_is_put_back(monkeypatch, fault):
    fault(monkeypatch)
    with pytest.raises(AssertionError, match="a version is lost"):
        list(map(run, range(12)))
