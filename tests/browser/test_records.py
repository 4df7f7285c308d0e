import struct

import pytest
from playwright.sync_api import expect

from inarow.records.reading import read
from inarow.records.writing import Format, as_file
from tools.benchmarks.large_files import library


def send(sender, receiver):
    sender.button("Send").click()
    expect(sender.page.locator("#remark")).to_contain_text("Link copied.")
    expect(sender.page.get_by_role("dialog")).to_have_count(0)
    link = sender.page.evaluate("navigator.clipboard.readText()")
    receiver.open(link.removeprefix(sender.url))


def test_a_whole_swap2_game_by_link_between_two_profiles(new_visitor):
    ann, bo = (new_visitor(permissions=["clipboard-read", "clipboard-write"]) for _ in range(2))
    ann.open("#size=15").choose_opponent("Play by link")
    ann.new_game(opening="Swap2")
    ann.page.get_by_label("Name of the player with Black").fill("Ann")
    ann.click("a1 h8 a2")
    send(ann, bo)
    bo.button("Add two stones").click()
    bo.click("h9 a3")
    send(bo, ann)
    ann.button("Play White").click()
    mover, other = ann, bo
    for point in ("h10", "c1", "h11", "c2", "h12"):
        expect(mover.status).to_have_text("Your move")
        mover.click(point)
        send(mover, other)
        mover, other = other, mover
    expect(ann.status).to_have_text("You win!")
    expect(bo.status).to_have_text("Ann wins!")
    bo.button("Games").click()
    expect(bo.page.locator("#game-list li")).to_have_count(1)
    expect(bo.page.locator("#game-list li")).to_contain_text("You lost")


def test_import_by_paste_and_by_file_and_export_again(visitor):
    page = visitor.open("#place=games").page
    visitor.button("Import").click()
    page.get_by_label("Paste moves").fill("1. H8 2. I9 3. H8")
    expect(visitor.alert).to_contain_text("Move 3, h8, is already taken")
    expect(page.locator("#import-notes")).to_contain_text("Freestyle 15×15")
    page.locator("#import-size").select_option("19")
    expect(page.locator("#import-title")).to_have_text("Freestyle 19×19")
    visitor.button("Keep in Games").click()
    expect(page.get_by_role("gridcell")).to_have_count(361)

    visitor.button("Games").click()
    visitor.choose_file("a.sgf", "(;B[aa])(;B[hh];W[ig]C[<i>黑棋必胜</i>])".encode("gbk"))
    page.locator("#import-number").fill("2")
    page.locator("#import-analyse").click()
    expect(page.locator("#remark")).to_have_text("<i>黑棋必胜</i>")
    visitor.button("Share").click()
    assert "C[<i>黑棋必胜</i>]" in visitor.saved("SGF").decode()
    assert struct.unpack(">4s8xII", visitor.saved("PNG")[4:24])[1:] == (1360, 1360)

    page.evaluate("dispatchEvent(new Event('beforeprint'))")
    page.emulate_media(media="print")
    expect(page.locator("#paper circle")).to_have_count(2)
    expect(page.get_by_role("button")).to_have_count(0)


def test_a_library_is_read_in_a_chosen_encoding_and_saved_again(visitor):
    page = visitor.open("#place=games").page
    visitor.wait_until_cached()
    (record,) = read("(;B[hh]LB[ig:A];W[ig]C[Białe źle grają])".encode()).records
    visitor.choose_file("a.lib", as_file(record, Format.LIB, "cp1250"))
    expect(page.locator("#import-summary")).to_contain_text("1 comment · 1 label")
    expect(page.locator("#import-notes")).to_contain_text("The text was read as Windows-125")
    page.locator("#import-encoding").select_option("cp1250")
    expect(page.locator("#import-sample")).to_have_text("Białe źle grają")
    page.locator("#import-analyse").click()
    expect(page.locator("#remark")).to_have_text("Białe źle grają")
    visitor.reload()
    visitor.button("Share").click()
    assert visitor.saved("RenLib") == as_file(record, Format.LIB, "cp1250")
    page.locator("#lib-encoding").select_option("utf-8")
    assert read(visitor.saved("RenLib")).records[0].tree == record.tree
    expect(page.locator("#share-loss")).to_contain_text("The text is in UTF-8")


@pytest.mark.slow
def test_a_file_in_a_code_page_is_read_offline(visitor):
    page = visitor.open("#place=games").page
    visitor.wait_until_cached()
    page.context.set_offline(True)
    visitor.reload()
    visitor.choose_file("a.sgf", "(;B[hh]C[黑棋必胜])".encode("gbk"))
    expect(page.locator("#import-sample")).to_contain_text("黑棋必胜")


def test_several_chosen_files_are_all_read(visitor):
    page = visitor.open("#place=games").page
    visitor.button("Import").click()
    texts = {"a.sgf": b"(;B[hh])", "b.txt": b"h8 i9", "c.pdf": b"%PDF-"}
    files = [{"name": name, "mimeType": "", "buffer": text} for name, text in texts.items()]
    page.set_input_files("#import-file", files)
    expect(page.locator("#import-collection")).to_contain_text("2 games")
    expect(page.locator("#import-notes")).to_contain_text("c.pdf")


def test_a_large_dropped_file_is_read_in_a_worker_that_is_then_closed(visitor):
    page = visitor.open("#size=3").page
    drop = """(bytes) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([Uint8Array.from(bytes, (c) => c.charCodeAt())], "a.lib"));
        document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    }"""
    with page.expect_worker() as worker:
        page.evaluate(drop, library(110_000).decode("latin-1"))
    expect(page.locator("#import-summary")).to_contain_text("109,997 more in variations")
    if worker.value in page.workers:
        with worker.value.expect_event("close"):
            pass


@pytest.mark.smoke
def test_a_backup_is_restored_into_an_empty_profile(new_visitor):
    old, new = new_visitor().open("#size=3"), new_visitor().open("#place=games")
    old.click("a1 b1 a2 b2 a3")
    old.new_game()
    old.click("c3")
    old.button("Games").click()
    new.choose_file("inarow-backup.json", old.saved("Export everything"))
    rows = new.page.locator("#game-list li")
    expect(rows).to_have_count(2)

    new.button("Delete").first.click()
    expect(rows).to_have_count(1)
    new.button("Undo").click()
    expect(rows).to_have_count(2)
    new.reload()
    new.page.get_by_label("Search by name").fill("won")
    expect(rows).to_have_count(1)
    new.button("Review").click()
    expect(new.page.locator("#moments")).to_contain_text("To learn")
