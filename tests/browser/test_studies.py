"""Studies and collections, as a club player meets them."""

import re

import pytest
from playwright.sync_api import expect

from inarow.game import parse_move
from inarow.records.reading import read
from tests.app.test_explorer import DATABASE
from tests.support import covers
from tools.benchmarks.studies import opening_library

PHONE = {"width": 360, "height": 640}


@pytest.mark.smoke
def test_a_library_is_imported_edited_reloaded_exported_and_read_again(new_visitor):
    visitor = new_visitor(viewport=PHONE)
    page, data = visitor.open("#place=games").page, opening_library(30_000, labelled=True)
    visitor.choose_file("Openings.lib", data)
    page.click("#import-analyse")
    expect(page.locator("#study-title")).to_have_text("Openings")
    for button in ("First", "Forward"):
        visitor.button(button).click()
    before = read(data).records[0].tree
    expect(page.locator(".drawing .note")).to_have_count(len(list(before.children(1))))
    for button in ("Best moves", "Tools"):
        expect(visitor.button(button)).to_be_in_viewport(ratio=1)

    visitor.click("a1")
    visitor.button("Notes").click()
    page.get_by_role("textbox", name="Comment").fill("<b>Far</b> away")
    visitor.button("Labels and marks").click()
    page.get_by_label("The label’s text").fill("win")
    visitor.click("b2")
    page.get_by_label("Cross").check()
    visitor.click("c3 d4")
    for button in ("Undo", "Done", "Promote variation", "Tools"):
        visitor.button(button).click()
    page.get_by_role("textbox", name="Name").fill("Mine")
    visitor.button("Done").click()
    expect(page.locator("#study-title")).to_have_text("Mine")

    visitor.reload()
    expect(page.get_by_label("Comment")).to_have_value("<b>Far</b> away")
    expect(visitor.cell("b2")).to_have_accessible_name("b2 win")
    visitor.button("Share").click()
    after = read(visitor.saved("RenLib")).records[0].tree
    assert read(visitor.saved("SGF")).records[0].tree == after
    assert (covers(after, before), len(after)) == (True, 30_001)
    node = after.path(map(parse_move, ["h8", "a1"]))[-1]
    assert node == list(after.children(1))[-2]
    assert after.comments == {node: "<b>Far</b> away"}
    assert [(str(p), *rest) for p, *rest in after.annotations[node]] == [
        ("b2", "label", "win"),
        ("c3", "cross", ""),
    ]


@pytest.mark.slow
def test_a_library_that_storage_has_no_room_for_costs_nothing_that_was_there(visitor):
    # Chromium remembers the free space for a while, so the quota is set before anything is stored.
    quota = {"origin": "/".join(visitor.url.split("/")[:3]), "quotaSize": 300_000}
    visitor.context.new_cdp_session(visitor.page).send("Storage.overrideQuotaForOrigin", quota)
    page = visitor.open("#place=analyse&moves=h8").page
    visitor.click("i9")
    visitor.tool("Import or merge")
    file = {"name": "a.lib", "mimeType": "", "buffer": opening_library(300_000, labelled=True)}
    page.set_input_files("#import-file", file)
    visitor.button("Merge into this study").click()
    expect(visitor.alert).to_contain_text("storage is blocked or full")
    visitor.reload()
    expect(page.locator("#move-list button")).to_have_text(["1. h8", "2. i9"])


def test_a_file_is_merged_into_the_open_study_which_is_then_drilled(visitor):
    page = visitor.open("#place=analyse&moves=h8i9j10").page
    visitor.tool("Import or merge")
    page.get_by_label("Paste moves").fill("h8 i9 j10 g9 k11")
    visitor.button("Merge into this study").click()
    expect(page.locator("#news-text")).to_have_text("Merged. 2 moves added.")
    for button in ("First", "Notes", "Drill"):
        visitor.button(button).click()
    for count, point in enumerate(("h8", "j10")):
        visitor.click(point)
        visitor.expect_stones(2 * count + 2)
    visitor.click("k11")
    expect(page.locator("#remark")).to_have_text("Right at the first try: 3 of 3.")


def test_each_comment_on_a_position_has_a_box_and_a_touch_shows_a_line_before_it_plays(new_visitor):
    visitor = new_visitor(viewport=PHONE, has_touch=True)
    page = visitor.open().page
    visitor.paste("(;SZ[15](;B[hh]C[One])(;B[hh]C[Two]))")
    page.click("#import-analyse")
    visitor.button("Notes").click()
    page.get_by_label("Comment").last.fill("")
    page.keyboard.type("Second")
    visitor.button("Engine").click()
    expect(page.locator("#remark")).to_have_text("One Second")

    visitor.button("Best moves").tap()
    expect(page.locator("#choices button")).to_have_count(3)
    visitor.button("Stop").tap()
    page.locator("#choices button").first.tap()
    expect(page.locator(".drawing .number").first).to_have_text("1")
    expect(page.locator("#move-list button")).to_have_count(2)
    page.locator("#choices button").first.tap()
    expect(page.locator("#move-list button")).to_have_count(3)


def test_a_game_is_found_through_the_explorer(new_visitor):
    visitor = new_visitor(viewport=PHONE)
    page = visitor.open("#place=games").page
    visitor.choose_file("Cups.rif", DATABASE.encode())
    visitor.button("Keep 4 games as a collection").click()
    expect(visitor.status).to_have_text("4 games")
    visitor.reload()
    expect(page.get_by_role("combobox", name="Collection")).to_have_value(re.compile(".{16}"))
    visitor.click("h8")
    visitor.button("i9 3 Black won 1, White won 1, drawn 1").click()
    page.get_by_label("Search by player").fill("lukasz 2019")
    expect(visitor.status).to_have_text("1 game")
    page.get_by_role("button", name="Łukasz <b> – Ann Lee").click()
    expect(page.locator("#move-list button")).to_have_count(5)
    visitor.expect_stones(2)
    page.go_back()
    expect(page.get_by_label("Search by player")).to_have_value("lukasz 2019")
    expect(page.locator("#found-games li")).to_have_count(1)

    visitor.button("Review all").click()
    expect(page.locator("#all-count")).to_have_text("Reviewed: 1 of 1")
    page.locator("#turning-points button").click()
    expect(visitor.button("Coach")).to_have_attribute("aria-current", "true")


def test_the_defence_map_on_spare_cores_leaves_only_the_two_blocks(visitor):
    page = visitor.open("#place=analyse&moves=h8h7i8i10j8").page
    visitor.button("Defence map").click()
    expect(page.locator(".drawing .lost")).to_have_count(218, timeout=120_000)
    expect(visitor.cell("g8")).to_have_accessible_name(re.compile(r"g8 \d+"))
    visitor.button("Stop").click()
    visitor.click("a1")
    expect(visitor.status).to_have_text("a1 loses")


def test_the_atlas_is_not_in_the_first_download_and_is_explored_and_copied_offline(new_visitor):
    visitor = new_visitor(viewport=PHONE)
    page, asked = visitor.page, []
    page.on("request", lambda request: asked.append(request.url))
    visitor.open().wait_until_cached()
    assert not [url for url in asked if "/atlas-" in url]
    visitor.context.set_offline(True)
    visitor.button("Analyse").click()
    visitor.button("Explorer").click()
    expect(page.locator("#diagrams svg")).to_have_count(26)
    page.get_by_role("button", name="D4 Kagetsu").click()
    expect(page.locator("#next-moves li")).to_have_count(46)
    page.locator("#next-moves button").first.click()
    expect(page.locator("#next-moves li")).to_have_count(10)
    visitor.button("Copy to your studies").click()
    expect(page.locator("#comments textarea")).to_have_value(re.compile("Soosõrv-8"))
