import math

import pytest
from playwright.sync_api import expect

from inarow.app.routing.routes import WAYS_INTO_ANALYSE, Place

ACTIONS = 5_000
LINKS = {"lesson": "#place=learn&lesson=fork"}

# Clicks, choices and typing at random on whatever is in sight, but for what would leave the page.
WANDER = """async (count) => {
    window.seed ??= 1;
    const random = (below) => (window.seed = (window.seed * 48271) % 2147483647) % below;
    const pick = (items) => items[random(items.length)];
    const avoided = "#language, #choose-file, #print, #export, [id^=save-], #thinking-time";
    const texts = ["h8 i9 j11", "b2", "threats", "row 3", "(;B[hh](;W[ig])(;W[aa]))", "<b>", ""];
    for (let step = 0; step < count; step++) {
        const dialog = [...document.querySelectorAll("dialog[open]")].at(-1);
        const controls = "button, select, input, textarea, summary";
        const kinds = !dialog && random(2) ? "[role=gridcell], nav button:focus" : controls;
        const usable = (part) => !part.disabled && !part.matches(avoided) && part.checkVisibility();
        const part = pick([...(dialog ?? document).querySelectorAll(kinds)].filter(usable));
        if (!part) continue;
        if (part.matches("select, textarea, input:not([type=radio], [type=checkbox])")) {
            const typed = part.matches("[type=number], [type=range]") ? random(9) : pick(texts);
            part.value = part.options ? pick(part.options)?.value : typed;
            part.dispatchEvent(new Event("input", { bubbles: true }));
            part.dispatchEvent(new Event("change", { bubbles: true }));
            part.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter", bubbles: true }));
        } else {
            part.click();
        }
        await new Promise((resolve) => setTimeout(resolve));
    }
}"""

NOTE_MEMORY = """const instantiate = WebAssembly.instantiateStreaming;
WebAssembly.instantiateStreaming = async (...given) => {
    const result = await instantiate(...given);
    const parts = [...Object.values(result.instance.exports), ...Object.values(given[1].env)];
    window.memory = parts.find((part) => part instanceof WebAssembly.Memory);
    return result;
};"""


@pytest.mark.slow
def test_five_thousand_random_actions_raise_no_error_and_memory_levels_off(visitor):
    visitor.context.add_init_script(NOTE_MEMORY)
    page = visitor.open().page
    cdp, sizes = visitor.context.new_cdp_session(page), []
    for _ in range(2):
        for screen in Place:
            # The walk depends on when answers arrive, so it may never find a screen by itself.
            visitor.open(LINKS.get(screen, f"#place={screen}"))
            shown = Place.ANALYSE if screen in WAYS_INTO_ANALYSE else screen
            expect(visitor.html).to_have_attribute("data-screen", shown)
            page.evaluate(WANDER, math.ceil(ACTIONS / 2 / len(Place)))
        cdp.send("HeapProfiler.collectGarbage")
        heap = cdp.send("Runtime.getHeapUsage")["usedSize"]
        sizes.append(heap + page.evaluate("memory.buffer.byteLength"))
    expect(page.locator("#crash")).to_be_hidden()
    assert sizes[1] < 1.25 * sizes[0], sizes


def test_an_unexpected_error_is_shown_with_details_and_the_page_lives(new_visitor):
    visitor = new_visitor(permissions=["clipboard-read"]).open("#size=3")
    visitor.click("b2")
    visitor.page.click("#opponent")
    row = visitor.page.locator("#opponent-list button").first
    row.evaluate("row => { row.value = 'nobody'; row.click(); }")
    expect(visitor.alert).to_contain_text("Something went wrong")
    visitor.button("Copy details").click()
    assert "ValueError: 'nobody'" in visitor.page.evaluate("navigator.clipboard.readText()")
    visitor.click("a1")
    visitor.expect_stones(2)
    visitor.mishaps = [mishap for mishap in visitor.mishaps if "nobody" not in mishap]


def test_data_from_a_newer_version_is_left_as_it_is(visitor):
    page = visitor.open("#size=3").page
    page.evaluate("""() => new Promise((resolve) => {
        localStorage.setItem("inarow:profile", '{"version": 99}');
        indexedDB.open("inarow:documents", 99).onsuccess = resolve;
    })""")
    visitor.reload()
    expect(visitor.alert).to_contain_text("cannot keep its list of games")
    visitor.button("Close").click()
    expect(visitor.alert).to_contain_text("from a newer version")
    visitor.click("b2")
    visitor.expect_stones(1)
    assert page.evaluate("localStorage.getItem('inarow:profile')") == '{"version": 99}'


def test_a_full_library_is_reported_and_the_game_is_still_saved(visitor):
    visitor.context.add_init_script(
        "IDBObjectStore.prototype.put = function () { this.transaction.abort(); }"
    )
    visitor.open("#size=3").click("b2")
    expect(visitor.alert).to_contain_text("cannot keep its list of games")
    visitor.page.goto("about:blank")
    visitor.open().expect_stones(1)


def test_an_idle_page_has_no_timer_and_no_animation(visitor):
    visitor.context.add_init_script("""
        const { setTimeout: set, clearTimeout: clear } = window;
        window.timers = new Set();
        window.setTimeout = (ring, delay) => {
            const id = set(() => (timers.delete(id), ring()), delay);
            return timers.add(id), id;
        };
        window.clearTimeout = (id) => (timers.delete(id), clear(id));
        window.setInterval = () => timers.add("interval");
    """)
    visitor.open().wait_until_cached()
    visitor.click("b2")
    visitor.expect_stones(2)
    expect(visitor.status).to_have_text("Your turn")
    idle = "() => !timers.size && !document.getAnimations().length"
    visitor.page.evaluate(
        f"async () => {{ while (!({idle})()) await new Promise(requestAnimationFrame); }}"
    )
