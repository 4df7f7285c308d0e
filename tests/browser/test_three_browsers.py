"""One smoke run in each browser, in the few steps that Playwright and Selenium share."""

import pytest

from tests.browser.driving import ALREADY_TOLD_OF_STORAGE, Selenium
from tools import other_browsers


@pytest.fixture(params=["chromium", "firefox", "webkit"])
def page(request):
    if request.param == "chromium":
        yield request.getfixturevalue("visitor").page
    else:
        with getattr(other_browsers, request.param)() as driver:
            yield Selenium(driver)


@pytest.mark.slow
def test_load_play_link_reload_and_offline(page, server):
    def wait(selector):
        page.wait_for_selector(selector, state="attached")

    def play(point):
        page.click(f"html[data-state=ready] [data-point={point}]")
        # The stone is shown a frame before the move is made, which disables its cell.
        wait(f"[data-point={point}][data-stone][aria-disabled]")
        wait("[data-stone=white][data-last]")
        assert page.evaluate("document.querySelector('.notices').innerText").strip() == ""

    def stones():
        return page.evaluate("document.querySelectorAll('[data-stone]').length")

    page.goto(f"{server.url}#vs=7&you=black&moves=h8i9")
    page.evaluate(ALREADY_TOLD_OF_STORAGE)
    play("a1")
    wait("html[data-offline=ready]")
    page.reload()
    wait("html[data-state=ready]")
    assert stones() == 4

    link = page.evaluate("location.href")
    page.goto("about:blank")
    server.stop()
    page.goto(link)
    for point in ("o1", "a15", "o15", "a8", "o8", "h1", "h15"):
        play(point)
        if page.evaluate("document.getElementById('status').textContent") == "Tiger wins!":
            break
    wait(".drawing .win")
    page.click("#go-games")
    wait("#game-list li [value=review]:not([hidden])")
