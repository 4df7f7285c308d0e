import pytest
from playwright.sync_api import expect

from inarow.engine.bench import bench
from tools.benchmarks.in_browser import bench_in_worker


def long_thought(visitor):
    visitor.open("#vs=8&you=black&moves=h8i9").open_settings()
    visitor.page.get_by_label("Thinking time").select_option("30")
    visitor.button("Done").click()
    visitor.click("j8")
    expect(visitor.status).to_have_text("Dragon is thinking")


@pytest.mark.smoke
def test_the_signature_in_the_browser_is_the_native_one(visitor, server):
    result = bench_in_worker(server, visitor.open("#size=3").page, depth=8)
    assert result.nodes == bench(8).nodes


def test_undo_and_move_now_interrupt_a_long_thought(visitor):
    long_thought(visitor)
    visitor.button("Undo").click()
    expect(visitor.status).to_have_text("Your turn")
    visitor.click("g9")
    visitor.button("Move now").click()
    expect(visitor.page.locator("[data-stone]")).to_have_count(4, timeout=25_000)
    expect(visitor.alert).to_have_count(0)


def test_a_worker_that_dies_is_replaced(visitor):
    with visitor.page.expect_worker() as first:
        long_thought(visitor)
    with visitor.page.expect_worker():
        first.value.evaluate("setTimeout(() => { self.onerror = null; reportError('killed'); })")
    visitor.button("Move now").click()
    visitor.expect_stones(4)
    visitor.mishaps = [mishap for mishap in visitor.mishaps if "killed" not in mishap]


def test_without_the_engine_the_computer_stops_and_retry_starts_it_once_the_file_arrives(
    visitor, server
):
    server.faults["engine"] = lambda body: None
    visitor.open("#vs=7&you=black&moves=h8i9").click("j8")
    expect(visitor.alert).to_contain_text("stopped working")
    visitor.expect_stones(3)
    server.faults.clear()
    visitor.button("Retry").click()
    visitor.expect_stones(4)
    visitor.mishaps = [mishap for mishap in visitor.mishaps if "download" not in mishap]
