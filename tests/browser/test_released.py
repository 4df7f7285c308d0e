"""What each release stored, as a person finds it in this one."""

import json

import pytest
from playwright.sync_api import expect

from tests.support import listed_now, released

EXPECTED = json.loads(released("expected"))
STORE_PROFILE = """(profile) => new Promise((resolve) => {
    Object.assign(localStorage, profile.localStorage);
    const request = indexedDB.open("inarow:games", 1);
    request.onupgradeneeded = () => {
        const store = request.result.createObjectStore("games", { keyPath: "uid" });
        store.createIndex("age", "age");
        profile.games.forEach((row) => store.put(row));
    };
    request.onsuccess = () => resolve(request.result.close());
})"""
STORE_ROWS = """({ localStorage: texts, database }) => new Promise((resolve) => {
    Object.assign(localStorage, texts);
    const request = indexedDB.open(database.name, database.version);
    request.onupgradeneeded = () => {
        const store = request.result.createObjectStore(database.store);
        Object.entries(database.rows).forEach(([key, text]) => store.put(text, key));
    };
    request.onsuccess = () => resolve(request.result.close());
})"""


def expect_games_and_study(visitor):
    page = visitor.page
    visitor.button("Games").click()
    rows = page.locator("#game-list li")
    expect(rows).to_have_count(len(EXPECTED["games"]))
    for row, expected in zip(rows.all(), EXPECTED["games"], strict=True):
        shown = [line for line in row.inner_text().splitlines() if line]
        assert shown == listed_now(expected)

    visitor.button("Analyse").click()
    for move, comment in zip(("1. h8", "3. i9", "4. i7"), EXPECTED["study_comments"], strict=True):
        visitor.button(move).click()
        expect(page.locator("#remark")).to_have_text(comment)
    visitor.button("Learn").click()
    visitor.button("Progress").click()
    expect(page.locator("#totals")).to_contain_text("1 Puzzles solved")
    expect(visitor.alert).to_have_count(0)


@pytest.mark.smoke
def test_a_released_profile_opens_whole(new_visitor):
    visitor = new_visitor(timezone_id="UTC")
    visitor.page.goto(visitor.url + "licences.txt")
    visitor.page.evaluate(STORE_PROFILE, json.loads(released("profile")))
    page = visitor.open().page
    assert visitor.stones() == EXPECTED["on_the_board"]
    visitor.button("Redo").click()
    visitor.expect_stones(6)
    page.get_by_label("Tic-tac-toe", exact=True).check()
    expect(page.locator("#wins-0")).to_have_text("1 win")
    expect(page.locator("#draws")).to_have_text("1 draw")
    expect(page.locator("#name-1")).to_have_value(EXPECTED["names"][1])
    visitor.open_settings()
    expect(page.get_by_label("Show threats")).to_be_checked()
    expect(page.get_by_label("Sound")).not_to_be_checked()
    visitor.button("Done").click()
    expect_games_and_study(visitor)


def test_a_released_backup_opens_whole(new_visitor):
    visitor = new_visitor(timezone_id="UTC").open("#place=games")
    visitor.button("Import").click()
    file = {"name": "backup.json", "mimeType": "application/json", "buffer": released("backup")}
    visitor.page.set_input_files("#import-file", file)
    expect(visitor.page.locator("#news-text")).to_contain_text("5 games added")
    expect_games_and_study(visitor)


def test_every_released_link_opens_its_position(visitor):
    for sample in EXPECTED["links"].values():
        visitor.page.goto("about:blank")
        visitor.open(sample["link"]).expect_stones(len(sample["stones"]))
        assert visitor.stones() == sample["stones"]
        expect(visitor.alert).to_have_count(0)


def test_a_profile_of_the_second_release_opens_whole(new_visitor):
    profile, expected = (json.loads(released(n, "428d75c")) for n in ("profile", "expected"))
    visitor = new_visitor(timezone_id="UTC")
    visitor.page.goto(visitor.url + "licences.txt")
    visitor.page.evaluate(STORE_ROWS, profile)
    assert visitor.open().stones() == expected["on_the_board"]
    visitor.button("Games").click()
    expect(visitor.rows).to_have_count(len(expected["games"]))
    shown = [" | ".join(filter(None, text.splitlines())) for text in visitor.rows.all_inner_texts()]
    assert shown == [" | ".join(listed_now(row)) for row in expected["games"]]
    expect(visitor.alert).to_have_count(0)
