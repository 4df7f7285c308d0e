"""Random use of every action, in two tabs, with reloads, links and failing storage.

The test keeps no model of the app. It reads what is stored before and after each step, by itself,
and checks that the step changed only what the user aimed it at.
"""

import json
import re
from collections import Counter
from dataclasses import replace
from functools import partial
from random import Random

import pytest
from hypothesis import Phase, settings
from hypothesis import seed as seeded
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    rule,
    run_state_machine_as_test,
)

from inarow.app.documents.clocks import Allowance
from inarow.app.documents.game import GameDocument
from inarow.app.documents.seat import Seat
from inarow.app.editing import open_studies
from inarow.app.files import exports, importing
from inarow.app.games import game_links, open_games
from inarow.app.routing import navigation
from inarow.app.routing.routes import Place
from inarow.app.state import State
from inarow.app.storage.connection import PATIENCE, TRIES
from inarow.app.storage.formats import game as game_format
from inarow.app.storage.formats import tree as tree_format
from inarow.app.storage.store import RETRY_SECONDS, Store
from inarow.game import GOMOKU, TIC_TAC_TOE, Rules
from inarow.game.actions import Ending, Reason
from inarow.game.openings import Opening
from inarow.messages.opponent import Opponent
from inarow.messages.requests import FindMove
from inarow.messages.wire import Answered
from inarow.records.reading import read
from inarow.records.writing import Format
from inarow.screens.analysis import studies
from inarow.screens.games import actions as games
from inarow.screens.play import actions, endings, terms
from inarow.screens.progress import view as progress_view
from tests.app import choosing
from tests.app.fakes import Device, Tab
from tests.app.test_migration import PROFILE, ROWS
from tests.support import covers

LINKS = [
    "#size=3",
    "#size=3&vs=8&you=black&moves=a1b1a2b2",
    "#size=3&moves=a1b1a2b2a3&black=Zed",
    "#size=9&opening=swap2&vs=2&you=white",
    "#size=3&vs=link&id=f1&moves=b2&black=Far",
    "#size=3&place=analyse&moves=b2a1",
    "#size=3&place=review&moves=a1b1a2b2a3",
    "#v=2&size=3&place=puzzle&setblack=a3b1&setwhite=a1c2",
    "#place=games",
    "#moves=h8h8",
]
RECORDS = [
    "(;SZ[3]PB[Ann]DT[2003-10-07]RE[W+T];B[bb]C[Centre](;W[aa];B[cc])(;W[ab]C[Loses]))",
    "(;SZ[3];B[ac];W[bc];B[ab];W[bb])",
]
OPPONENTS = [Opponent(name) for name in ("1", "8", "classic", "friend", "link")]
CHOICES = st.integers(0, 999)


def pick(items, choice):
    items = list(items)
    return items[choice % len(items)]


class Stored:
    """The kept games and studies, as they are in the database."""

    def __init__(self, device):
        rows = {key: json.loads(text) for key, text in device.rows.items()}
        kept = {key: row for key, row in rows.items() if row.get("kept")}
        self.games = {
            row["id"]: game_format.read_game(row) for key, row in kept.items() if key[:5] == "game:"
        }
        self.studies = {
            row["id"]: (
                tree_format.read_tree(rows[f"tree:{row['id']}"], rows[f"edits:{row['id']}"]),
                not row["source"] and row["names"],
            )
            for key, row in kept.items()
            if key[:6] == "study:"
        }

    def count(self, pairing, since):
        results = Counter()
        for game in self.games.values():
            listed = game.at_end if game.final else game
            if (game.pairing, game.kind) == (pairing, "counted") and listed.outcome:
                winner = listed.outcome.winner
                results[listed.seat_of(winner) if winner else "draw"] += game.ended > since
        return results[Seat.HOME], results[Seat.AWAY], results["draw"]


def facts(game):
    return game.at_end.contest.actions, game.names, game.opponent, game.opener, game.date


def has_just_lost_on_time(before, after):
    """A clock may run out during any step."""
    ending = after.at_end.contest.ending
    on_time = ending and ending.reason is Reason.TIME and before.clocks and not before.final
    return on_time and after.at_end.contest.actions[:-1] == before.contest.actions


class Machine(RuleBasedStateMachine):
    @initialize(upgraded=st.booleans(), link=st.sampled_from(["", "#size=3"]))
    def start(self, upgraded, link):
        self.device = Device(PROFILE["localStorage"], ROWS) if upgraded else Device()
        self.tab = Tab(self.device, link)
        self.other = Tab(self.device, self.tab.address)
        self.tab.do(navigation.set_hidden, hidden=False)
        self.stored = Stored(self.device)
        self.released = set(self.stored.games) | set(self.tab.state.profile.open_games)
        self.aimed_at, self.renamed, self.deleted, self.cut_or_turned = set(), set(), set(), set()
        self.chosen = set()
        """Each move that a computer has made: its level, and the log up to and including it."""

    def aim_at_what_is_open(self):
        self.aimed_at.add(self.tab.state.visit.document)

    def play_one(self, choice):
        tab = self.tab
        self.aim_at_what_is_open()
        if not any(isinstance(each, FindMove) for each in tab.app.computer.requests):
            free = [p for p in tab.scene.game.rules.points() if p not in tab.scene.game.stones]
            tab.do(navigation.choose_point, pick(free or [GOMOKU.centre], choice))
            return
        contest = tab.game.contest
        action = pick(
            contest.choices or filter(contest.allows, contest.game.legal_points()), choice
        )
        self.chosen.add((tab.game.opponent, (*contest.actions, action)))
        tab.app.computer.retry()  # It may have been given up for dead during a long wait.
        tab.worker.become_ready()
        tab.worker.reply(Answered(tab.worker.latest().id, action))
        tab.advance(0.5)

    @rule(seed=CHOICES, count=st.sampled_from([1, 2, 4, 9]))
    def choose_points(self, seed, count):
        random = Random(seed)
        for _ in range(count):
            self.play_one(random.randrange(999))

    @rule(choice=CHOICES)
    def press_a_button(self, choice):
        if usable := [name for name, enabled in self.tab.scene.buttons.items() if enabled]:
            name = pick(usable, choice)
            if name in ("cut", "rotate", "mirror", "undo", "undo-edit", "redo", "redo-edit"):
                self.cut_or_turned.add(self.tab.state.visit.document)
            if name == "delete-study":
                self.deleted.add(self.tab.state.visit.document)
            self.aim_at_what_is_open()
            self.tab.do(navigation.press, name)
            self.tab.do(navigation.close_dialog)

    @rule(button=st.sampled_from(["undo", "redo"]), times=st.integers(1, 3))
    def undo_or_redo(self, button, times):
        for _ in range(times):
            self.cut_or_turned.add(self.tab.state.visit.document)
            self.aim_at_what_is_open()
            self.tab.do(navigation.press, button)

    @rule(
        change=st.one_of(
            st.tuples(st.just(terms.choose_opponent), st.sampled_from(OPPONENTS)),
            st.tuples(st.just(choosing.choose_opening), st.sampled_from(Opening)),
            st.tuples(st.just(terms.choose_clocks), st.sampled_from([None, Allowance(60, 2)])),
            st.tuples(
                st.just(open_games.choose_rules), st.sampled_from([TIC_TAC_TOE, Rules(9, 9)])
            ),
            st.tuples(st.sampled_from([endings.resign, endings.offer_draw, terms.reset_score])),
        )
    )
    def change_the_terms(self, change):
        self.tab.go("play")
        self.aim_at_what_is_open()
        self.tab.do(*change)

    @rule(
        seed=CHOICES,
        first=st.sampled_from(OPPONENTS),
        undos=st.integers(0, 3),
        second=st.sampled_from(OPPONENTS),
    )
    def change_opponents_in_mid_game(self, seed, first, undos, second):
        """Random steps seldom come in this order."""
        for step in (
            partial(self.change_the_terms, (terms.choose_opponent, first)),
            partial(self.choose_points, seed, 4),
            partial(self.undo_or_redo, "undo", undos),
            partial(self.change_the_terms, (terms.choose_opponent, second)),
        ):
            step()
            self.nothing_is_gone_or_changed_unless_the_user_did_that_to_it()

    @rule(seat=st.sampled_from(Seat), name=st.sampled_from(["Ann", "Bo", ""]))
    def rename(self, seat, name):
        self.tab.go("play")
        self.renamed.add(self.tab.game.id)
        self.tab.do(actions.rename, seat, name)

    @rule(gomoku=st.booleans(), auto_next=st.booleans())
    def flip_the_switch_and_a_setting(self, gomoku, auto_next):
        self.tab.do(open_games.switch_game, gomoku=gomoku)
        self.tab.do(State.with_settings, auto_next=auto_next)

    @rule(screen=st.sampled_from(["play", "analyse", "explorer", "learn", "puzzle", "games"]))
    def choose_a_tab(self, screen):
        self.tab.go(screen)

    @rule(choice=CHOICES, verb=st.sampled_from(["play", "review", "delete"]))
    def use_the_list_of_games(self, choice, verb):
        if entries := self.tab.listing():
            game_id = pick(entries, choice).id
            if verb == "delete":
                self.deleted.add(game_id)
                self.tab.do(games.delete, game_id)
            else:
                self.tab.do(games.open_game, game_id, Place(verb))

    @rule(choice=CHOICES, delete=st.booleans())
    def use_the_list_of_studies(self, choice, delete):
        self.tab.go("analyse")
        if entries := studies.listed(self.tab.state):
            study_id = pick(entries, choice).id
            self.deleted |= {study_id} if delete else set()
            self.tab.do(studies.delete if delete else studies.open_listed, study_id)

    @rule(
        record=st.sampled_from(RECORDS), verb=st.sampled_from([importing.analyse, importing.keep])
    )
    def import_a_record(self, record, verb):
        self.tab.go("games")
        self.tab.import_data(record)
        self.tab.do(verb)

    @rule(link=st.sampled_from(LINKS))
    def follow_a_link(self, link):
        self.tab.open(link)

    @rule(choice=CHOICES, resign=st.booleans())
    def get_a_reply_from_a_friend(self, choice, resign):
        self.tab.go("play")
        if self.tab.game.by_link and self.tab.scene.buttons.get("share"):
            friend = Tab(link=self.tab.send(), seed=1)
            friend.do(navigation.choose_point, pick(friend.game.game.rules.points(), choice))
            friend.do(endings.resign if resign else lambda state: state)
            self.aim_at_what_is_open()
            self.tab.import_data(friend.address)

    @rule()
    def accept_an_offer(self):
        for notice in filter(None, (self.tab.problem, self.tab.news)):
            self.aim_at_what_is_open()
            self.renamed.add(self.tab.game.id)  # Keep both moves a game to another id.
            self.tab.accept(notice)

    @rule(steps=st.sampled_from([-3, -2, -1, 1, 2]))
    def go_back_or_forward(self, steps):
        if 0 <= self.tab.index + steps < len(self.tab.entries):
            self.tab.travel(steps)
            assert Stored(self.device).games.keys() == self.stored.games.keys(), "a game was copied"

    @rule(seconds=st.sampled_from([4, 70]))
    def wait(self, seconds):
        self.tab.worker.become_ready()
        self.tab.advance(seconds)

    @rule(fault=st.sampled_from(["fail", "hang"]), seed=CHOICES, reload=st.booleans())
    def meet_a_passing_fault(self, fault, seed, reload):
        self.device.lose_connections()
        self.device.faults.append(fault)
        if reload:
            self.tab.reloaded()
        else:
            self.play_one(seed)
        self.tab.advance(TRIES * PATIENCE)
        self.device.faults.clear()

    @rule(fault=st.sampled_from(["broken", "hung"]), seed=CHOICES, reload=st.booleans())
    def play_through_an_outage(self, fault, seed, reload):
        """Whatever was on screen during the outage is stored once it is over."""
        setattr(self.device, fault, True)
        if reload:
            self.tab.reloaded()
        for choice in (seed, seed + 1):
            self.tab.advance(3 * TRIES * PATIENCE)
            self.play_one(choice)
        self.tab.advance(3 * TRIES * PATIENCE)
        game, shown = self.tab.game, open_studies.on_screen(self.tab.state)
        setattr(self.device, fault, False)
        self.tab.advance(RETRY_SECONDS + TRIES * PATIENCE)
        stored = Stored(self.device)
        if game.kept:
            logs = (each.at_end.contest for each in stored.games.values())
            assert any(map(game.contest.leads_to, logs)), "a game was not saved"
        if shown and shown.kept:
            assert shown.tree in [tree for tree, _ in stored.studies.values()], (
                "a study was not saved"
            )

    @rule()
    def switch_tabs(self):
        self.tab.do(navigation.set_hidden, hidden=True)
        self.tab, self.other = self.other, self.tab
        self.tab.do(navigation.set_hidden, hidden=False)

    @rule()
    def back_up_and_restore(self):
        before = self.tab.backup()
        self.tab.restore(before)
        assert self.tab.backup() == before, "restoring a backup onto itself changed something"

    @rule()
    def reload(self):
        """Puzzles and reviews start again, since they hold nothing that was made."""

        def seen(tab):
            whole = exports.all_that_is_open(tab.state)
            whole = whole.start if tab.screen is Place.PUZZLE else whole
            game = replace(tab.game, clocks=tab.game.clocks and tab.game.clocks.allowance)
            return tab.screen, tab.address, whole, game, tab.score, tab.state.settings

        self.tab.do(lambda state: state)
        before, entries = seen(self.tab), len(self.tab.entries)
        assert seen(self.tab.reloaded()) == before, "a reload changed something"
        assert len(self.tab.entries) == entries

    @invariant()
    def nothing_is_gone_or_changed_unless_the_user_did_that_to_it(self):
        before, after = self.stored, Stored(self.device)
        for game_id, game in before.games.items():
            if not (now := after.games.get(game_id)):
                assert game_id in self.deleted, "a game is gone"
            elif has_just_lost_on_time(game, now):
                assert now.names == game.names or game_id in self.renamed
            elif game_id in self.renamed:
                assert facts(game)[0] in [facts(each)[0] for each in after.games.values()]
            elif game_id not in self.aimed_at:
                assert facts(now) == facts(game), "a game has changed"
            elif game.final or (game.at_end.game.outcome and not game.by_link):
                assert facts(now)[0] == facts(game)[0], "a finished game has changed"
        for study_id, (tree, names) in before.studies.items():
            if study_id not in after.studies:
                assert study_id in self.deleted, "a study is gone"
            elif study_id not in self.cut_or_turned:
                assert covers(after.studies[study_id][0], tree), "a study has lost something"
                # The study of a game follows that game's moves and names.
                if names and study_id not in self.aimed_at:
                    assert after.studies[study_id] == (tree, names), "a study has changed"
        self.stored = after
        for ids in (self.aimed_at, self.renamed, self.deleted, self.cut_or_turned):
            ids.clear()

    @invariant()
    def every_score_is_its_baseline_plus_a_count_over_the_kept_games(self):
        self.tab.do(lambda state: state)
        stored, state = Stored(self.device), self.tab.state
        baseline, since = state.profile.baselines.get(self.tab.game.pairing, ((0, 0, 0), 0))
        counts = stored.count(self.tab.game.pairing, since)
        expected = [max(0, sum(pair)) for pair in zip(baseline, counts, strict=True)]
        assert list(self.tab.score) == expected, "a score is wrong"
        pairings = {game.pairing for game in stored.games.values() if game.opponent.is_computer}
        in_record = sum(sum(tally[1:]) for tally in progress_view.record(state.library.summaries))
        assert in_record == sum(sum(stored.count(each, 0)) for each in pairings), (
            "a record is wrong"
        )

    @invariant()
    def a_game_counts_against_a_level_only_if_that_level_played_it(self):
        for game in Stored(self.device).games.values():
            if game.kind != "counted" or not game.opponent.is_computer or game.id in self.released:
                continue
            whole = game.at_end
            log, away = whole.contest.actions, whole.colour_of(Seat.AWAY)
            assert not game.game.start.stones(), "a game counts that should not"
            for index, action in enumerate(log):
                if whole.contest.actor_of(index) is away and not isinstance(action, Ending):
                    made = (game.opponent, log[: index + 1])
                    assert made in self.chosen, "a game counts that should not"

    @invariant()
    def an_export_is_what_is_on_screen(self):
        state, shown = self.tab.state, self.tab.scene.game
        moves = exports.written(state, Format.MOVES)
        assert moves == self.tab.board, "an export is not what is on screen"
        numbers = re.findall(r'font-size="(?:17|8)\.0"', exports.written(state, Format.SVG))
        assert len(numbers) == len(shown.stones) - len(shown.start.stones())
        if shown.moves:
            record = read(exports.written(state, Format.SGF).encode()).records[0]
            assert record.start == shown.start
            assert len(record.tree.path(shown.moves)) > len(shown.moves)


def run(examples, seed=0):
    options = settings(
        max_examples=examples,
        stateful_step_count=60,
        phases=[Phase.generate],
        report_multiple_bugs=False,
    )
    run_state_machine_as_test(seeded(seed)(lambda: Machine()), settings=options)  # noqa: PLW0108


def test_nothing_is_lost_or_miscounted():
    run(examples=40)


@pytest.mark.slow
@pytest.mark.parametrize("seed", [1, 2])
def test_nothing_is_lost_or_miscounted_in_a_longer_run(seed):
    run(examples=100, seed=seed)


def one_slot_for_studies(patch):
    analyse = open_studies.analyse
    patch.setattr(open_studies, "analyse", lambda state, new: analyse(state, replace(new, id="a")))


def opening_a_game_gives_it_the_names_typed_last(patch):
    take = open_games.make_current
    patch.setattr(
        open_games,
        "make_current",
        lambda state, game: take(state, replace(game, names=state.profile.names)),
    )


def a_new_opponent_inherits_the_game(patch):
    patch.setattr(GameDocument, "away_has_acted", False)


def back_opens_the_address(patch):
    patch.setattr(game_links, "_open", lambda *_: None)
    arrive = navigation.arrive
    patch.setattr(navigation, "arrive", lambda state, link, _: arrive(state, link, None))


def exports_give_the_main_line(patch):
    patch.setattr(exports, "on_board", exports.all_that_is_open)


def tabs_ignore_each_other(patch):
    patch.setattr(Store, "is_behind", False)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("fault", "symptom"),
    [
        (one_slot_for_studies, "a study"),
        (opening_a_game_gives_it_the_names_typed_last, "a game has changed"),
        (a_new_opponent_inherits_the_game, "a game counts that should not"),
        (back_opens_the_address, "a reload changed something|a game was copied"),
        (exports_give_the_main_line, "an export is not what is on screen"),
        (tabs_ignore_each_other, "changed|has lost|is wrong"),
    ],
)
def test_the_machine_finds_a_fault_that_is_put_back(monkeypatch, fault, symptom):
    fault(monkeypatch)
    with pytest.raises(AssertionError, match=symptom):
        run(examples=300)
