import re

import pytest
from playwright.sync_api import expect

from inarow.words.catalogue import LANGUAGES
from tools import ROOT

AXE = (ROOT / "node_modules" / "axe-core" / "axe.min.js").read_text(encoding="utf-8")
RUN_AXE = """async () => {
    const tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
    const { violations } = await axe.run({ runOnly: tags, preload: false });
    return violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id}: ${target}`));
}"""
SPILLS = """() => {
    const all = document.querySelectorAll("main :is(button, select, .switch), dialog[open] *");
    const parts = [...all].filter((part) => part.checkVisibility());
    // A class's tables may be of any width, so each scrolls within a box, which must itself fit.
    const outline = (part) => (part.closest(".class-box") ?? part).getBoundingClientRect();
    const spills = (part) => outline(part).right > innerWidth + 1;
    const clipped = (part) => part.matches("button[id]") && part.scrollWidth > part.clientWidth + 1;
    return parts.filter((p) => spills(p) || clipped(p)).map((part) => part.id || part.tagName);
}"""
PHONE = {"width": 360, "height": 640}
# A visit to every screen is a fifth shorter with no animations and no offline cache to fill.
QUICK = {"reduced_motion": "reduce", "service_workers": "block"}


def every_screen(visitor, query=""):
    """Goes by ids, so that it works in any language."""
    page = visitor.open(query).page
    page.set_default_timeout(120_000)  # A class's bots take a while.

    def press(*ids, until=""):
        for name in ids:
            page.click(f"#{name}")
        if until:
            page.wait_for_selector(until)

    yield from screens_of_play(visitor, query.partition("#")[0], press)
    yield from other_screens(page, press)
    yield from screens_of_a_class(page, press)


def screens_of_play(visitor, query, press):
    page = visitor.page
    yield "tic-tac-toe"
    visitor.open(f"{query}#moves=h8h8")
    yield "a problem"
    press("problem-close", "open-more")
    yield "more"
    press("open-keys")
    yield "keys"
    page.keyboard.press("Escape")
    press("close-more", "switch-stones")
    yield "gomoku"
    for sheet, *ids in (
        ("about", "open-more", "open-about"),
        ("settings", "close-about", "open-more", "open-settings"),
        ("the rule", "close-settings", "open-rules"),
        ("new game", "change-game", "presets > :nth-child(6)", "more-options summary"),
        ("opponents", "new-opponent"),
        ("this game", "opponent-list [value=classic]", "close-new-game", "open-this-game"),
    ):
        press(*ids)
        yield sheet
    press("close-this-game")
    visitor.open(f"{query}#size=9&vs=friend&moves=e5f5")
    press("open-this-game", "offer-draw", until="#accept-draw")
    yield "a draw offer"
    visitor.open(f"{query}#size=9&vs=4&you=black&moves=e5a1e6a3e7a5e8a7")
    visitor.click("e4")
    press(until="#rematch")
    yield "a win"
    visitor.open(f"{query}#size=6&row=4&vs=1&you=black&moves=c3a1")
    press("open-this-game", "resign", until="#rematch")
    yield "a resignation"
    fourth_move = "opening=taraguchi-10&picks=white-black-white&moves=h8h9h10h7"
    visitor.open(f"{query}#rule=renju&vs=3&you=black&{fourth_move}")
    press(until="[data-choosing]")
    yield "taraguchi"
    visitor.open(f"{query}#opening=swap2&moves=h8h9a1")
    yield "swap2"
    visitor.open(f"{query}#rule=renju&moves=h8h9i8i9j8j10k8g8")
    press("hint", "hint", until=".drawing .area")
    yield "a hint"
    visitor.click("l8")
    press("share", until="#qr svg")
    yield "share"
    page.keyboard.press("Escape")


def other_screens(page, press):
    """Begin with a game that has just ended."""
    press("review", until="#moments button")
    page.wait_for_selector("#cancel-review", state="hidden")
    yield "review"
    press("open-engine", "back", "start-live", until="#choices button")
    press("stop")
    yield "analyse"
    for screen, *ids in (
        ("tools", "open-tools"),
        ("marking", "study-menu header button", "open-notes", "mark-points"),
        ("notes", "finish-marking", "cut"),
        ("editor", "open-tools", "edit"),
        ("explorer", "cancel-edit", "open-explorer", "first", "next-moves button"),
        ("review all", "review-all", "turning-points button", "open-explorer"),
    ):
        press(*ids)
        if screen == "notes":
            page.fill(
                "#comments textarea >> nth=0",
                "A long comment, which needs several lines of a narrow panel. " * 3,
            )
        yield screen
    for screen, until, *ids in (
        ("learn", "", "go-learn", "by-theme summary"),
        ("lesson", "#lesson-answer", "next-step"),
        ("puzzle", "#puzzle-hint", "go-learn", "open-puzzles"),
        ("solution", "#next-puzzle", "puzzle-hint", "solution"),
        ("progress", "#missed-ideas li", "go-learn", "open-progress"),
        ("games", "#game-list li", "go-games"),
    ):
        press(*ids, until=until)
        yield screen
    press("open-import")
    page.fill("#import-text", "(;B[hh];W[hh])(;B[aa])")
    press(until="#import-analyse")
    yield "import"
    page.keyboard.press("Escape")
    press("go-bots", until=".cm-content")
    press("bot-hint summary", "bot-solution summary", "bot-reference summary", "bot-check")
    press("bot-menu summary")
    yield "bots"


def screens_of_a_class(page, press):
    """Begin in Bots, with its menu open."""
    press("bot-menu summary", "bot-class", until="#class-share")
    yield "a new class"
    bot = b"def move(game): return game.legal_points()[0]"
    names = ("Aleksandra Kowalska.py", "Bo.py", "Cy.py")
    files = [{"name": name, "mimeType": "text/plain", "buffer": bot} for name in names]
    page.set_input_files("#class-files", files)
    press(until="#class-allow")
    yield "bots handed in"
    press("class-allow", "class-check", "class-play", until="#class-final")
    yield "a tournament"
    press("class-final", until="#class-stage:fullscreen")
    page.evaluate("document.exitFullscreen()")  # A full screen cannot be resized.
    yield "the final"


@pytest.mark.parametrize(
    "options",
    [
        {"color_scheme": "light", "viewport": PHONE},
        pytest.param({"color_scheme": "dark", "viewport": PHONE}, marks=pytest.mark.slow),
        pytest.param({"color_scheme": "light"}, marks=pytest.mark.slow),
        pytest.param({"color_scheme": "dark"}, marks=pytest.mark.slow),
    ],
    ids=str,
)
def test_axe_finds_no_violation_on_any_screen(new_visitor, options):
    visitor, found = new_visitor(**QUICK, **options), {}
    visitor.context.add_init_script(AXE)
    for screen in every_screen(visitor):
        found[screen] = visitor.page.evaluate(RUN_AXE)
    assert {screen: faults for screen, faults in found.items() if faults} == {}


@pytest.mark.slow
@pytest.mark.parametrize(
    ("language", "width", "height"),
    [
        *((code, 320, 568) for code in LANGUAGES),
        ("pl", 568, 320),
        ("en", 640, 400),
    ],
)
def test_nothing_spills_on_a_small_screen_or_at_double_zoom(new_visitor, language, width, height):
    visitor, found = new_visitor(**QUICK, viewport={"width": width, "height": height}), {}
    for screen in every_screen(visitor, f"?lang={language}"):
        found[screen] = visitor.page.evaluate(SPILLS)
    assert {screen: parts for screen, parts in found.items() if parts} == {}


def test_a_whole_gomoku_game_from_the_accessibility_tree_alone(visitor):
    page = visitor.open("#vs=classic&you=black").page
    main, box = page.get_by_role("main"), page.get_by_role("textbox", name="Type a move")

    def say(text):
        box.fill(text)
        box.press("Enter")

    def heard(pattern):
        expect(main).to_match_aria_snapshot(f"- paragraph: /{pattern}/")
        return re.search(pattern, main.aria_snapshot())

    for move in ("a1", "o1", "a15", "o15", "a8", "o8", "h1"):
        say(move)
        reply = heard(r"White played (\w+)\.")[1]
        expect(page.get_by_role("gridcell", name=f"{reply}, White, last move")).to_have_count(1)
        if "wins" in page.get_by_role("status").aria_snapshot():
            break
    expect(page.get_by_role("status")).to_have_text("Classic wins!")
    say("my stones")
    heard(r"Black, \d stones. a1, a")
    box.press("Escape")
    page.keyboard.press("l")
    heard("Through h8")


def test_dialogs_and_places_keep_the_focus_where_it_belongs(visitor):
    page = visitor.open("#size=3&moves=a1b2c3a3c1b1").page
    visitor.cell("c2").focus()
    page.keyboard.press("?")
    expect(page.get_by_role("dialog", name="Keys and typing")).to_be_visible()
    page.keyboard.press("Escape")
    expect(visitor.cell("c2")).to_be_focused()
    page.keyboard.press("Enter")
    for name in ("Review", "What can I learn?", "Try again"):
        expect(visitor.status).not_to_have_attribute("data-thinking", "")
        visitor.button(name).press("Enter")
        expect(page.locator("[role=gridcell]:focus")).to_have_count(1)
    for key in ("/", "b", "1", "Enter"):
        page.keyboard.press(key)
    expect(visitor.status).to_have_text("b1 draws")
    visitor.button("Games").press("Enter")
    visitor.button("Import").press("Enter")
    expect(page.get_by_label("Paste moves")).to_be_focused()
    page.keyboard.type("h8 i9")
    visitor.button("Keep in Games").press("Enter")
    expect(page.locator("[role=gridcell]:focus")).to_have_count(1)


def test_on_small_cells_a_touch_aims_and_a_second_plays_unless_that_is_turned_off(new_visitor):
    visitor = new_visitor(viewport=PHONE, has_touch=True).open("#size=3")
    visitor.cell("a1").tap()
    visitor.expect_stones(1)
    visitor.page.get_by_label("Gomoku").check()
    for point in ("h8", "j11"):
        visitor.cell(point).tap()
        expect(visitor.page.locator("[data-aim]")).to_have_attribute("data-point", point)
    expect(visitor.page.locator(".ruling .aim[d]")).to_have_count(1)
    visitor.cell("j11").tap()
    visitor.open_settings()
    visitor.page.get_by_label("Tap twice").select_option("never")
    visitor.button("Done").tap()
    visitor.cell("a1").tap()
    assert visitor.stones() == {"j11": "black", "a1": "white"}


def test_a_stone_makes_a_sound_unless_that_is_turned_off(visitor):
    visitor.context.add_init_script("""
        const play = Audio.prototype.play;
        window.played = [];
        Audio.prototype.play = function () { played.push(play.call(this)); return played.at(-1); };
    """)
    visitor.page.clock.install()
    page = visitor.open("#size=3").page
    visitor.click("b2")
    page.clock.run_for(1_000)
    visitor.open_settings()
    page.get_by_label("Sound").uncheck()
    visitor.button("Done").click()
    visitor.click("a1")
    page.clock.run_for(1_000)
    assert page.evaluate("Promise.all(played).then((all) => all.length)") == 1


def test_the_browsers_language_is_the_default_even_before_python_and_can_be_changed(
    new_visitor, server
):
    visitor = new_visitor(locale="it-IT")
    server.faults["app"] = lambda body: None
    visitor.open("#size=3&moves=b2", state="failed")
    expect(visitor.status).to_have_text("Inarow non è riuscito ad avviarsi")
    expect(visitor.button("Riprova")).to_be_visible()
    server.faults.clear()
    visitor.page.locator("#problem-offer").click()
    visitor.page.locator("#open-more").click()
    visitor.page.locator("#language").select_option("zh")
    expect(visitor.page.locator("#close-more")).to_have_text("完成")
    expect(visitor.page.locator("#rule-name")).to_have_text("井字棋")
    expect(visitor.html).to_have_attribute("lang", "zh")
    visitor.expect_stones(1)
