"""What only the real IndexedDB, and real tabs, can show."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.driving import Visitor

SAFARI = (
    "Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) AppleWebKit/605.1.15 "
    "(KHTML, like Gecko) Version/17.5 Mobile/15E148 Safari/604.1"
)
FIREFOX = "Mozilla/5.0 (X11; Linux x86_64; rv:128.0) Gecko/20100101 Firefox/128.0"

FAIL_ON_DEMAND = """{
    const { transaction } = IDBDatabase.prototype;
    window.failures = location.host ? Number(sessionStorage.failures ?? 0) : 0;
    IDBDatabase.prototype.transaction = function (...values) {
        if (window.failures-- > 0) throw new DOMException("lost", "UnknownError");
        return transaction.apply(this, values);
    };
}"""
SILENT_ONCE = """{
    const { open } = IDBFactory.prototype;
    IDBFactory.prototype.open = () => ((IDBFactory.prototype.open = open), new EventTarget());
}"""
DELETE_DATABASE = """() => new Promise((resolve) => {
    indexedDB.deleteDatabase("inarow:documents").onsuccess = () => resolve();
})"""
BLIND_TO_OTHER_TABS = """{
    const { getItem } = Storage.prototype;
    Storage.prototype.getItem = function (key) {
        return key === "inarow:changed" ? window.mark ?? null : getItem.call(this, key);
    };
    const { setItem } = Storage.prototype;
    Storage.prototype.setItem = function (key, text) {
        key === "inarow:changed" ? (window.mark = text) : setItem.call(this, key, text);
    };
}"""
COUNT_PERSIST = "navigator.storage.persist = async () => ((window.asked = true), false)"


def until_written(visitor):
    """Export waits for every write."""
    visitor.button("Games").click()
    return json.loads(visitor.saved("Export everything"))


def test_reads_that_fail_or_go_unanswered_lose_nothing(visitor):
    page = visitor.page
    visitor.context.add_init_script(FAIL_ON_DEMAND)
    visitor.open("#size=3").click("b2 a1")
    until_written(visitor)
    page.evaluate("failures = 1")
    assert len(json.loads(visitor.saved("Export everything"))["games"]) == 1

    page.evaluate("sessionStorage.failures = 1e9")
    page.goto("about:blank")
    visitor.open()
    expect(visitor.alert).to_be_visible()
    page.evaluate("sessionStorage.failures = failures = 0")
    visitor.button("Retry").click()
    visitor.expect_stones(2)
    expect(visitor.alert).to_have_count(0)

    visitor.context.add_init_script(SILENT_ONCE)
    page.goto("about:blank")
    visitor.open().expect_stones(2)


def test_a_study_outlasts_the_database_being_deleted_under_it(visitor):
    visitor.open("#place=analyse&moves=h8").click("h9")
    until_written(visitor)
    visitor.button("Analyse").click()
    visitor.expect_stones(2)
    visitor.page.evaluate(DELETE_DATABASE)
    visitor.click("i9")
    assert until_written(visitor)["studies"][0]["study"]["size"] == 3
    visitor.reload()
    visitor.button("Analyse").click()
    visitor.expect_stones(3)
    expect(visitor.alert).to_have_count(0)


def test_two_tabs_that_move_before_they_hear_of_each_other_keep_both_games(visitor):
    visitor.context.add_init_script(BLIND_TO_OTHER_TABS)
    visitor.open("#size=3").click("b2")
    until_written(visitor)
    other = Visitor(visitor.context, visitor.url).open()
    visitor.button("Play").click()
    visitor.click("a1")
    until_written(visitor)
    other.click("c3")
    expect(other.page.locator("#news-text")).to_contain_text("Both versions are kept")
    assert sorted(game["actions"] for game in until_written(other)["games"]) == ["b2 a1", "b2 c3"]
    expect(other.rows.filter(has_text="from another tab")).to_have_count(1)


def test_a_name_and_a_comment_are_saved_as_they_are_typed(visitor):
    page = visitor.page
    visitor.open("#place=analyse&moves=h8").button("Tools").click()
    page.locator("#study-name").press_sequentially("My prep")
    for button in ("Done", "Notes"):
        visitor.button(button).click()
    page.get_by_label("Comment").press_sequentially("Two words")
    visitor.button("Engine").click()
    expect(page.locator("#remark")).to_have_text("Two words")
    other = Visitor(visitor.context, visitor.url).open("#place=analyse&moves=h8")
    expect(other.page.locator("#study-title")).to_have_text("My prep")
    expect(other.page.locator("#remark")).to_have_text("Two words")


@pytest.mark.parametrize(
    ("options", "told"),
    [
        ({}, ""),
        ({"user_agent": SAFARI}, "erases your games"),
        ({"user_agent": FIREFOX}, "allow it"),
    ],
    ids=["chromium", "safari", "firefox"],
)
def test_a_writer_of_bots_has_storage_kept_and_is_told_at_most_once(new_visitor, options, told):
    visitor = new_visitor(**options)
    page = visitor.page
    visitor.context.add_init_script(COUNT_PERSIST)
    visitor.open("#place=bots")
    assert not page.evaluate("window.asked")
    page.click("#bot-menu summary")
    page.fill("#bot-name", "Mine")
    page.wait_for_function("() => window.asked")
    expect(page.locator("#news-text")).to_contain_text(told)
    if "erases" in told:
        assert json.loads(visitor.saved("Back up"))["bots"][0]["name"] == "Mine"
    visitor.reload()
    until_written(visitor)
    expect(page.locator("#news")).to_be_hidden()


def test_a_double_click_deletes_one_collection(visitor):
    page = visitor.open("#place=games").page
    for name in ("Ann", "Bo"):
        visitor.paste(f"(;SZ[15]PB[{name}];B[hh];W[ii])(;SZ[15];B[hh];W[hi])")
        page.click("#import-collection")
        expect(visitor.status).to_have_text("2 games")
    page.click("#collection-settings summary")
    page.dblclick("#delete-collection")
    assert len(until_written(visitor)["collections"]) == 1
