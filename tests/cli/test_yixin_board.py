"""Replays the commands that Yixin-Board's `main.c` sends, and reads the replies as it does."""

import re

import pytest

from inarow.cli.protocol import Brain

LOGGED = ("OK", "MESSAGE", "ERROR", "UNKNOWN", "FORBID")


class YixinBoard:
    """Points are `(row, column)`. Any reply that the program does not log is a move."""

    def __init__(self, width=15, height=15, rule=0):
        self.start, self.moves, self.said = f"start {width} {height}", [], []
        self.brain = Brain(self.said.append, seed=0)
        self.greeting = self.send(
            "info show_detail 1", "yxshowinfo", f"START {width} {height}", "INFO max_node 10000",
            "INFO timeout_match 100000000", "INFO time_left 100000000", "INFO timeout_turn 2000000",
            f"INFO max_depth {width * height}", "INFO time_increment 0", "INFO caution_factor 1",
            "INFO thread_num 1", "INFO hash_size 524288", "INFO pondering 0", "INFO vcthread 0",
            f"INFO rule {rule}", self.start, "yxboard", "done", "yxshowforbid",
            "yxquerydatabaseall", "done",
        )  # fmt: skip

    def send(self, *lines):
        self.said.clear()
        self.brain.converse(lines)
        for line in self.said:
            if found := re.fullmatch(r"MESSAGE SWAP2 MOVE(\d) (\d+) (\d+)", line):
                assert int(found[1]) == len(self.moves) + 1
                self.play(int(found[2]), int(found[3]))
            elif found := re.match(r"MESSAGE SOOSORV MOVE[1-5](C?) (\d+) (\d+)", line):
                if found[1]:
                    del self.moves[4:]
                self.play(int(found[2]), int(found[3]))
            elif not line.startswith(LOGGED):
                self.play(*map(int, line.split(",")))
        return [line for line in self.said if not re.match("MESSAGE (REALTIME|depth)", line)]

    def play(self, row, column):
        assert (row, column) not in self.moves
        self.moves.append((row, column))

    def points(self):
        return [*(f"{row},{column}" for row, column in self.moves), "done"]

    def position(self, command):
        count = len(self.moves)
        stones = [f"{r},{c},{1 + (count - i) % 2}" for i, (r, c) in enumerate(self.moves)]
        return [self.start, command, *stones, "done"]

    def think(self):
        return self.send("INFO time_left 90000000", "yxhashclear", *self.position("board"))

    def turn(self, row, column):
        self.play(row, column)
        database = ["yxquerydatabaseall", *self.points()]
        return self.send("INFO time_left 90000000", f"turn {row},{column}", *database)

    def swap2(self, step):
        # The short clock keeps the opening's searches small.
        return self.send("INFO time_left 4000", *self.position("yxboard"), f"yxswap2step{step}")

    def soosorv(self, step):
        points = self.points() if self.moves else []
        return self.send("INFO time_left 4000", f"yxsoosorvstep{step}", *points)


def after(moves, **settings):
    manager = YixinBoard(**settings)
    manager.moves = [tuple(map(int, point.split(","))) for point in moves.split()]
    return manager


def test_it_starts_up_without_a_complaint():
    assert YixinBoard().greeting == ["MESSAGE Inarow 0.1.0", "OK", "OK", "FORBID ."]


@pytest.mark.parametrize("rule", [0, 1, 2])
def test_it_plays_a_game_by_board_and_by_turn(rule):
    manager = YixinBoard(rule=rule)
    assert manager.think() == ["OK", "7,7"]
    for column in (0, 2, 4, 6):
        assert len(manager.turn(0, column)) == 1
        assert manager.send("yxblockreset", "yxblockpathreset", "yxstop") == []
    assert len(manager.moves) == 9


@pytest.mark.parametrize(
    ("width", "height", "moves", "five"),
    [
        (20, 10, "1,15 9,0 1,16 9,2 1,17 9,4 1,19 9,6", "1,18"),
        (10, 20, "15,1 0,9 16,1 2,9 17,1 4,9 19,1 6,9", "18,1"),
    ],
)
def test_points_are_row_then_column_on_a_rectangle(width, height, moves, five):
    assert after(moves, width=width, height=height).think() == ["OK", five]


def test_forbidden_points_are_row_then_column():
    manager = after("3,15 0,0 3,16 0,2 4,17 0,4 5,17 0,6", width=22, height=10, rule=2)
    assert manager.send(*manager.position("yxboard"), "yxshowforbid") == ["OK", "FORBID 0317."]


def test_the_best_move_so_far_is_shown_while_it_thinks():
    manager = after("7,7 6,8")
    manager.think()
    shown = [line for line in manager.said if line.startswith("MESSAGE REALTIME BEST")]
    assert len(shown) > 1
    assert all(re.fullmatch(r"MESSAGE REALTIME BEST \d+,\d+", line) for line in shown)


def test_it_opens_swap2_whatever_is_left_of_the_last_game():
    manager = after("7,7 6,8")
    manager.think()
    manager.moves.clear()
    assert len(manager.send("INFO time_left 4000", "yxswap2step1")) == len(manager.moves) == 3
    manager.think()
    assert len(manager.moves) == 4


@pytest.mark.parametrize(
    ("moves", "step", "reply"),
    [
        ("7,7 0,0 8,7", 2, "SWAP1 YES"),
        ("0,0 7,7 14,14", 2, "SWAP1 NO"),
        ("7,7 0,0 8,7 14,14 7,8", 3, "SWAP2 YES"),
        ("0,0 7,7 14,14 8,7 0,14", 3, "SWAP2 NO"),
    ],
)
def test_it_takes_the_better_colour_in_swap2_and_makes_no_move(moves, step, reply):
    assert after(moves, rule=1).swap2(step) == ["OK", f"MESSAGE SWAP2 {reply}"]


def test_it_adds_two_stones_to_a_balanced_swap2_opening(monkeypatch):
    monkeypatch.setattr("inarow.players.balance.BALANCED", 1_000_000)
    manager = after("7,7 6,8 2,3", rule=1)
    assert [line[:19] for line in manager.swap2(2)[1:]] == [
        "MESSAGE SWAP2 MOVE4",
        "MESSAGE SWAP2 MOVE5",
    ]


def test_after_taking_black_in_swap2_it_plays_on_with_the_black_stones():
    manager = after("7,6 0,0 7,7 14,14 7,8", rule=1)
    manager.swap2(3)
    manager.turn(0, 14)
    ends = {(7, 4), (7, 5), (7, 9), (7, 10)}
    manager.turn(14, 0)
    assert set(manager.moves[6::2]) <= ends
    assert len(manager.moves) == 9


def test_a_swap2_step_with_the_wrong_stones_is_an_error():
    assert after("7,7 0,0 8,7").swap2(3)[1].startswith("ERROR")


@pytest.mark.parametrize(("command", "fewest"), [("yxnbest 3", 3), ("yxsearchdefend", 10)])
def test_analysis_lists_several_moves_and_plays_the_best(command, fewest):
    manager = after("7,7 6,8")
    _, *lines, move = manager.send("info nbestsym 0", *manager.position("yxboard"), command)
    firsts = [line.partition(" pv ")[2].split()[0] for line in lines]
    assert len(set(firsts)) == len(firsts) >= fewest
    assert firsts[0] == move


@pytest.mark.parametrize("command", ["yxbalanceone 0", "yxbalancetwo 0"])
def test_it_keeps_its_own_stones_after_declining_to_balance(command):
    manager = after("0,0 14,0 0,1 14,1 0,2 14,2 7,7 14,3")
    assert manager.send(*manager.position("yxboard"), command)[1].startswith("UNKNOWN")
    assert manager.turn(0, 3) == ["14,4"]


def test_it_opens_soosorv_answers_the_fourth_move_and_offers_the_fifths():
    manager = YixinBoard(rule=2)
    assert len(manager.soosorv(1)) == 3
    assert manager.moves[0] == (7, 7)
    manager.play(0, 0)
    assert manager.soosorv("4 3") == ["MESSAGE SOOSORV SWAP2 NO"]
    first, *offers, last = manager.soosorv("5 3")
    assert (first, last) == ("MESSAGE SOOSORV MOVE5 REFRESH", "MESSAGE SOOSORV MOVE5 DONE")
    assert (len(offers), len(manager.moves)) == (3, 7)


def test_it_answers_a_soosorv_opening_declares_and_selects():
    manager = after("7,7 6,7 6,8", rule=2)
    assert manager.soosorv(2) == ["MESSAGE SOOSORV SWAP1 YES"]
    (fourth,) = manager.soosorv(3)
    assert re.fullmatch(r"MESSAGE SOOSORV MOVE4 \d+ \d+ [1-8]", fourth)
    manager = after("7,7 6,7 6,8 7,6 5,8 0,3", rule=2)
    assert manager.soosorv(6) == ["MESSAGE SOOSORV MOVE5C 0 3"]


@pytest.mark.parametrize(
    ("moves", "step", "rule"),
    [
        ("7,7 6,7 6,8", "2", 0),
        ("7,7 6,7", "2", 2),
        ("7,7 6,7 0,0", "3", 2),
        ("7,7 6,7 6,8 6,8", "4 2", 2),
        ("7,7 6,7 6,8 7,6", "5 9", 2),
        ("7,7 6,7 6,8 7,6", "5", 2),
        ("7,7 6,7 6,8 7,6", "6", 2),
        ("7,7 6,7 6,8 7,6 7,6", "6", 2),
    ],
)
def test_a_step_that_breaks_soosorv_gets_one_error(moves, step, rule):
    (reply,) = after(moves, rule=rule).soosorv(step)
    assert reply.startswith("ERROR")


WITH_POINTS = [
    "yxblock", "yxblockundo", "yxblockpath", "yxblockpathundo", "yxquerydatabaseone",
    "yxdeletedatabaseone", "yxdeletedatabaseall wl", "yxeditlabeldatabase a",
    "yxedittvddatabase 2 -1 5 0", "yxsetbestmovedatabase", "yxclearbestmovedatabase",
]  # fmt: skip
WITH_A_PATH = ["yxhashdump", "yxhashload", "yxsetdatabase", "yxdbtopos", "yxdbtotxt", "yxtxttodb"]
ALONE = [
    "yxforbid add 1 2 0", "yxshowhashusage", "yxdraw", "yxresign", "yxdbcheck",
    "yxdbfix", "yxprintfeature",
]  # fmt: skip


def test_each_unsupported_command_gets_one_reply_and_changes_nothing():
    manager = YixinBoard()
    manager.think()
    for lines in (
        *([command, *manager.points()] for command in WITH_POINTS),
        *([command, "restart"] for command in WITH_A_PATH),
        *([command] for command in ALONE),
    ):
        assert manager.send(*lines) == [f"UNKNOWN command {lines[0].split()[0].upper()}"]
    assert manager.send("takeback 7,7") == ["OK"]
