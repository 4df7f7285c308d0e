import csv
import io
import textwrap
import zipfile
from urllib.parse import quote

import pytest

from inarow.bots.handing_in import (
    MAX_FILE_BYTES,
    HandIn,
    make_assignment_link,
    read_file,
    read_links,
    signed,
)
from inarow.bots.path import PathStep
from inarow.bots.protocol import GRACE_SECONDS, MOVE_SECONDS
from inarow.bots.source import make_bot_link
from inarow.bots.tournament import HOSTS
from inarow.game import GOMOKU, TIC_TAC_TOE
from inarow.records.links.assignment import Assignment
from inarow.records.links.link import LinkError, parse_link
from inarow.screens.bots import documents
from inarow.screens.bots import view as bot_view
from inarow.screens.bots.classes import actions, view
from inarow.screens.bots.classes.state import open_class
from inarow.screens.bots.state import kept_bots, open_bot
from tests.app.fakes import FakeSandbox, Tab

FIRST_FREE = "def move(game):\n    return game.legal_points()[0]\n"
MINIMAX = PathStep.MINIMAX.solution()
ASSIGNMENT = Assignment("Year 9 & 10", TIC_TAC_TOE, (2, 3), hides_solutions=True)


@pytest.fixture
def tab():
    tab = Tab(link="#place=bots")
    tab.press("bot-class")
    return tab


def collect(tab, **sources):
    tab.do(actions.collect, [HandIn(*each) for each in sources.items()])
    tab.press("class-allow")


def run(tab, button=None, silent="no bot has this text"):
    """Let every worker answer, except one that has been sent the `silent` code."""
    if button:
        tab.press(button)
    while "class-stop" in tab.scene.buttons:
        assert sum(sandbox.running for sandbox in tab.sandboxes) <= HOSTS + 1
        awake = [each for each in tab.sandboxes if silent not in "".join(each.unanswered)]
        is_busy = any(each.running and (each.unanswered or not each.runner) for each in awake)
        for sandbox in awake:
            if sandbox.running and not sandbox.runner:
                sandbox.work(greet_only=True)
            else:
                sandbox.work()
        tab.advance(0.01 if is_busy else MOVE_SECONDS + GRACE_SECONDS)


def points(tab):
    return {row.name: row.facts[1] for row in view.table(open_class(tab.state), crossed=True)}


def test_an_assignment_fixes_the_steps_and_the_game_and_comes_back_with_a_name(tab):
    for number in (1, 4, 5):
        tab.do(actions.toggle_step, number)
    tab.do(actions.assign, hides_solutions=True)
    tab.press("class-share")
    student = Tab(link=(link := tab.state.visit.dialog.address), seed=1)
    assert [step for step, _ in bot_view.step_choices(student.state)] == ["win", "block"]
    assert not {"bot-solution-open", "bot-hand-in"} & student.scene.buttons.keys()
    student.do(documents.choose_rules, GOMOKU)
    student.do(documents.edit, open_bot(student.state), source=FIRST_FREE)
    student.do(documents.sign, open_bot(student.state), "Żaneta K.")
    student.reloaded().open(link)
    assert [bot.rules for bot in kept_bots(student.state)] == [TIC_TAC_TOE]
    student.press("bot-hand-in")
    tab.do(actions.collect_links, f"Here it is: {student.state.visit.dialog.address}.")
    assert open_class(tab.reloaded().state).students == (("Żaneta K.", FIRST_FREE),)


def test_an_assignment_link_is_read_whole_or_refused():
    link = make_assignment_link(ASSIGNMENT)
    assert parse_link(link).assignment == ASSIGNMENT
    for end in range(link.index("&class") + 2, len(link)):
        with pytest.raises(LinkError):
            parse_link(link[:end])


@pytest.mark.parametrize("between", ["\r\n", " ", ",yes\n1/2/26,", ";", '","', ")[b](", ".\n", ""])
def test_links_are_found_whatever_stands_between_them(between):
    links = (f"https://x.org/{make_bot_link(name, FIRST_FREE, GOMOKU)}" for name in ("A, B", "C"))
    text, both = between.join(links), [("A, B", FIRST_FREE), ("C", FIRST_FREE)]
    assert read_links(text) == read_file("links.csv", text.encode("utf-16")) == both


def test_a_file_carries_its_students_name_or_else_goes_by_its_own():
    source = signed(signed(FIRST_FREE, "Bo"), "Ann")
    assert read_file("bot (3).py", source.encode("utf-8-sig")) == [("Ann", FIRST_FREE)]
    assert read_file("cy.py.txt", FIRST_FREE.encode()) == [("cy", FIRST_FREE)]
    assert "Bo" not in source


@pytest.mark.parametrize("quoting", ["", "> ", ">> "])
@pytest.mark.parametrize("ending", ["Thanks", "李明", "1.", "Sent from my tablet"])
def test_a_link_that_mail_has_wrapped_is_read(quoting, ending):
    link = f"https://x.org/{make_bot_link('李明 O’Neil', MINIMAX, GOMOKU)}"
    for width in range(8, 80):
        lines = [*textwrap.wrap(link, width), ending, make_assignment_link(ASSIGNMENT)]
        text = "".join(f"{quoting}{line}\r\n" for line in lines)
        assert read_links(text) == [("李明 O’Neil", MINIMAX)]


def test_a_link_that_a_mail_filter_has_rewritten_is_read():
    link = f"https://x.org/{make_bot_link('A & B', FIRST_FREE, GOMOKU)}"
    text = f"https://filter.example/?url={quote(link, safe='')}&data=05%7C01&bot=0\n"
    assert read_links(text * 2) == [("A & B", FIRST_FREE)] * 2


@pytest.mark.parametrize(("encoding", "name"), [("utf-16", "Renée"), ("cp1252", "renee")])
def test_a_file_in_an_older_encoding_of_notepad_is_read(encoding, name):
    file = signed(FIRST_FREE, "Renée").replace("\n", "\r\n").encode(encoding)
    assert read_file("renee.py", file) == [(name, FIRST_FREE)]


def zipped(files):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, contents in files.items():
            archive.writestr(name, contents)
    return data.getvalue()


def test_a_zip_gives_the_bot_of_each_file_in_it():
    files = {"9B/": "", "9B/1.py": signed(MINIMAX, "Ann"), "9B/bo.py": FIRST_FREE, "9B/me.png": "?"}
    files |= {"9B/Cy/bot.py": FIRST_FREE, "9B/Cy/.DS_Store": "?", "__MACOSX/9B/._bo.py": "?"}
    found = [("Ann", MINIMAX), ("bo", FIRST_FREE), ("me.png", None), ("Cy", FIRST_FREE)]
    assert read_file("9B.ZIP", zipped(files)) == found


def test_a_zip_that_is_damaged_or_too_large_is_named():
    assert read_file("a.zip", zipped({"a.py": "#" * (MAX_FILE_BYTES + 1)})) == [("a.zip", None)]
    data = zipped({"a.py": FIRST_FREE})
    for at in range(len(data)):
        for damaged in (data[:at], data[:at] + b"\xff" + data[at + 1 :]):
            assert {each.source for each in read_file("a.zip", damaged)} <= {None, FIRST_FREE}


def test_what_cannot_be_read_is_named_and_the_rest_is_taken_once(tab):
    link, other = (make_bot_link("Ann", source, GOMOKU) for source in (FIRST_FREE, MINIMAX))
    cut = make_bot_link("Bo Li", FIRST_FREE, GOMOKU)[:-9]
    found = read_links(f"{link} {cut} {link} {other}") + read_file("me.png", b"\x89PNG\0")
    for _ in range(2):
        tab.do(actions.collect, found)
    assert open_class(tab.state).students == (("Ann", FIRST_FREE), ("Ann (2)", MINIMAX))
    assert "Bo Li, me.png" in tab.problem.text


def test_nothing_runs_until_it_is_allowed_or_without_isolation(tab, monkeypatch):
    collect(tab, Ann=FIRST_FREE)
    tab.do(actions.collect, [HandIn("Bo", FIRST_FREE)])
    assert not {"class-check", "class-play"} & tab.scene.buttons.keys()
    monkeypatch.setattr(FakeSandbox, "greeting", "exposed")
    tab.press("class-allow")
    run(tab, "class-play")
    assert "cannot seal off" in tab.problem.text
    assert not any(sandbox.received for sandbox in tab.sandboxes)


def test_check_all_gives_a_grid_in_which_a_failure_opens(tab):
    tab.do(actions.assign, steps=(2, 5))
    cheat = "from inarow.api import best_move as move"
    collect(tab, Ann=PathStep.CLASSIC.solution(), Bo=FIRST_FREE, Cy=cheat, Di="def move(")
    run(tab, "class-check")
    grid = view.grid(open_class(tab.reloaded().state))
    assert ["".join(entry.sign for (entry,) in row.cells) for row in grid] == ["✓✗", *["✗✗"] * 3]
    tab.do(actions.show_grade, grid[1].cells[0][0].number)
    assert (tab.status, len(tab.marks("mistake"))) == ("Bo fails step 2", 1)
    for row, reason in ((2, "best_move() cannot"), (3, "Line 1: def move(")):
        tab.do(actions.show_grade, grid[row].cells[0][0].number)
        assert reason in tab.remark


def test_the_solution_of_a_step_has_a_tick_for_each_step_up_to_it(tab):
    steps = [step for step in PathStep if step.rules == TIC_TAC_TOE]
    collect(tab, **{f"S{step.number}": step.solution() for step in steps})
    run(tab, "class-check")
    grid = view.grid(open_class(tab.state))
    signs = ["".join(entry.sign for (entry,) in row.cells) for row in grid]
    assert signs == [("✓" * step.number).ljust(len(steps), "✗") for step in steps]
    tab.do(actions.show_grade, grid[4].cells[1][0].number)
    assert "step 5" in tab.remark


@pytest.mark.parametrize(("start", "loads"), [("", 1), ("def move(game): ", 3)])
def test_check_all_waits_only_once_for_a_bot_to_load_or_to_make_its_first_move(tab, start, loads):
    collect(tab, Ann=f"{start}raise KeyboardInterrupt  # slow")
    run(tab, "class-check")
    grades = open_class(tab.state).grades
    assert ["10 s" in grade.reason for grade in grades] == [True] * 5
    assert sum("# slow" in line for each in tab.sandboxes for line in each.received) == loads


def test_a_bot_that_hangs_or_crashes_loses_its_games_and_is_asked_only_once(tab):
    hog = "def move(game): raise MemoryError"
    others = {f"F{n}": f"# {n}\n{FIRST_FREE}" for n in range(5)}
    collect(tab, Ann=MINIMAX, Endless="# endless", Hog=hog, Broken="def move(", **others)
    run(tab, "class-play", silent="# endless")
    assert len(open_class(tab.state).games) == 9 * 8
    failed = dict.fromkeys(("Broken", "Endless", "Hog"), "0")
    assert points(tab) == {"Ann": "16"} | dict.fromkeys(others, "10") | failed
    games = open_class(tab.state).games
    for name, reason in (("Broken", "Line 1: def"), ("Endless", "10 s"), ("Hog", "memory")):
        met = [each for each in games if {each.black, each.white} == {name, "F4"}]
        assert [reason in each.reason for each in met] == [True, True]
    sent = [line for sandbox in tab.sandboxes for line in sandbox.received]
    assert [sum(code in line for line in sent) for code in ("# endless", hog)] == [1, 1]
    assert not any(sandbox.running for sandbox in tab.sandboxes)


def test_no_worker_is_given_a_second_bot(tab, monkeypatch):
    loads = []
    send = FakeSandbox.send

    def note(sandbox, line):
        loads.extend([(id(sandbox), sandbox.starts)] if '"source"' in line else [])
        send(sandbox, line)

    monkeypatch.setattr(FakeSandbox, "send", note)
    collect(tab, **{f"F{n}": FIRST_FREE for n in range(7)})
    run(tab, "class-play")
    assert len(set(loads)) == len(loads) > 7


def stop_early(tab):
    tab.press("class-play")
    while not tab.state.own.job.played:
        for sandbox in list(tab.sandboxes):
            sandbox.work()
        tab.advance(0.4)
    tab.press("class-stop")


def test_stop_keeps_the_games_so_far_and_ends_every_worker(tab):
    collect(tab, Ann=FIRST_FREE, Bo=FIRST_FREE, Cy=FIRST_FREE)
    stop_early(tab)
    assert not any(sandbox.running for sandbox in tab.sandboxes)
    assert 0 < len(open_class(tab.reloaded().state).games) < 6


def test_only_a_finished_tournament_has_a_winner_and_replacing_one_can_be_undone(tab):
    collect(tab, Ann=MINIMAX, Bo=FIRST_FREE, Cy=FIRST_FREE)
    run(tab, "class-play")
    assert (tab.status, tab.remark) == ("First place: Ann", "")
    finished = points(tab)
    stop_early(tab)
    assert "unfinished" in tab.remark
    assert "class-final" not in tab.scene.buttons
    tab.accept(tab.news)
    assert (points(tab), tab.remark) == (finished, "")
    collect(tab, Di=FIRST_FREE)
    assert "unfinished" in tab.remark


def test_a_forfeited_game_says_why(tab):
    collect(tab, Ann=FIRST_FREE, Bo="def move(game):\n    return 1 / 0")
    run(tab, "class-play")
    tab = tab.reloaded()
    tab.do(actions.show_game, 1)
    assert "ZeroDivisionError" in tab.remark
    assert "Line 2" in tab.remark


def test_a_students_code_opens_to_be_read_and_does_not_run_unasked(tab):
    collect(tab, Ann=MINIMAX)
    tab.do(actions.show_code, "Ann")
    assert (open_bot(tab.state).source, open_bot(tab.state).foreign) == (MINIMAX, True)
    assert "bot-run" not in tab.scene.buttons
    tab.press("bot-class")
    assert (open_class(tab.state).names, kept_bots(tab.state)) == (["Ann"], [])


def test_results_are_replayed_backed_up_and_written_as_csv(tab):
    collect(tab, **{"=1+1": MINIMAX, 'Bo, "B"': FIRST_FREE, "007": "def move(game): pass"})
    run(tab, "class-play")
    tab.press("class-final", "forward")
    assert (tab.state.own.full_screen, len(tab.scene.game.moves)) == (True, 1)
    tab.press("last")
    assert tab.scene.game.outcome.winner
    elsewhere = Tab(link="#place=bots", seed=1)
    elsewhere.restore(tab.backup())
    elsewhere.press("bot-class")
    classroom = open_class(elsewhere.state)
    assert classroom == open_class(tab.state)
    rows = csv.DictReader(io.StringIO(view.as_csv(classroom).removeprefix("\ufeff")))
    found = {row["name"]: (row["rank"], row["points"]) for row in rows}
    assert found == {"'=1+1": ("1", "4"), 'Bo, "B"': ("2", "2"), "'007": ("3", "0")}


def test_whole_points_have_no_decimals_in_the_csv(tab):
    collect(tab, Ann=MINIMAX, Bo=MINIMAX)
    run(tab, "class-play")
    assert view.as_csv(open_class(tab.state)).endswith(",1,1,0,2,0\r\n")


def test_removing_a_student_or_the_class_can_be_undone(tab):
    collect(tab, Ann=MINIMAX, Bo=FIRST_FREE, Cy=FIRST_FREE)
    run(tab, "class-play")
    before = points(tab)
    tab.do(actions.remove, "Cy")
    assert points(tab) == {"Ann": "2", "Bo": "0"}
    tab.accept(tab.news)
    tab.press("class-delete")
    assert points(tab) == {}
    tab.accept(tab.news)
    assert points(tab.reloaded()) == before
