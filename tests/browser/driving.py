"""A person at the page."""

import re

from playwright.sync_api import expect
from selenium.webdriver.support.wait import WebDriverWait

PASTE = """(text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text", text);
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
}"""
LOOK_FOR_UPDATE = """async () => {
    const registration = await navigator.serviceWorker.getRegistration();
    await registration.update();
    const worker = registration.installing;
    if (worker?.state !== "installing") return;
    await new Promise((resolve) => (worker.onstatechange = resolve));
}"""
# Firefox and WebKit would otherwise say, once, how to keep what has been saved.
ALREADY_TOLD_OF_STORAGE = "localStorage.setItem('inarow:told-of-storage', 'yes')"
SPOIL_CACHE = """async ([part, evict]) => {
    let count = 0;
    for (const name of await caches.keys()) {
        const cache = await caches.open(name);
        for (const request of (await cache.keys()).filter(({ url }) => url.match(part))) {
            const { headers } = await cache.match(request);
            const spoilt = new Response("<", { headers });
            await (evict ? cache.delete(request) : cache.put(request, spoilt));
            count += 1;
        }
    }
    return count;
}"""


class Visitor:
    def __init__(self, context, url):
        self.context, self.url = context, url
        self.mishaps, self.other_pages = [], []
        context.on("weberror", lambda error: self.mishaps.append(str(error.error)))
        context.on("dialog", lambda dialog: self.mishaps.append(dialog.message))
        context.on("request", self._on_request)
        context.on("console", self._on_console)
        self.page = context.new_page()
        self.html = self.page.locator("html")
        self.status = self.page.locator("#status")
        self.alert = self.page.get_by_role("alert")
        self.rows = self.page.locator("#game-list li")

    def _on_request(self, request):
        if not request.url.startswith((self.url, *self.other_pages, "blob:", "data:")):
            self.mishaps.append(f"asked for {request.url}")

    def _on_console(self, message):
        if "Content Security Policy" in message.text or "Traceback" in message.text:
            self.mishaps.append(message.text)

    def open(self, link="", state="ready"):
        self.page.goto(self.url + link)
        expect(self.html).to_have_attribute("data-state", state)
        return self

    def reload(self):
        self.page.reload()
        expect(self.html).to_have_attribute("data-state", "ready")

    def wait_until_cached(self):
        expect(self.html).to_have_attribute("data-offline", "ready")

    def spoil_cache(self, pattern, *, evict):
        """Remove or damage the cached files whose addresses match, and return their number."""
        return self.page.evaluate(SPOIL_CACHE, [pattern, evict])

    def cell(self, point):
        return self.page.locator(f"[data-point={point}]")

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def tool(self, name):
        """Choose from Analyse's menu."""
        self.button("Tools").click()
        self.button(name).click()

    def choose_opponent(self, name):
        self.page.click("#opponent")
        self.page.get_by_role("dialog").get_by_role("button", name=re.compile(f"^{name}")).click()

    def new_game(self, **choices):
        """Start a game from its sheet. Each of the `choices` is a list's id and an entry's text."""
        self.button("New game").click()
        self.page.locator("#more-options").evaluate("options => { options.open = true }")
        for name, label in choices.items():
            self.page.select_option(f"#{name.replace('_', '-')}", label=label)
        self.button("Start").press("Enter")

    def open_settings(self):
        self.button("More").click()
        self.button("Settings").click()

    def click(self, points):
        for point in points.split():
            self.cell(point).click()

    def paste(self, text):
        self.page.evaluate(PASTE, text)

    def choose_file(self, name, data):
        self.button("Import").click()
        with self.page.expect_file_chooser() as chooser:
            self.button("Choose a file").click()
        chooser.value.set_files({"name": name, "mimeType": "text/plain", "buffer": data})

    def saved(self, button):
        with self.page.expect_download() as download:
            self.button(button).click()
        return download.value.path().read_bytes()

    def expect_stones(self, count):
        expect(self.page.locator("[data-stone]")).to_have_count(count)

    def stones(self):
        script = "cells => cells.map(cell => [cell.dataset.point, cell.dataset.stone])"
        return dict(self.page.locator("[data-stone]").evaluate_all(script))


class Selenium:
    """A driver, with the few methods that it can share with a page of Playwright's."""

    def __init__(self, driver):
        self.driver, self.goto, self.reload = driver, driver.get, driver.refresh

    def wait_for_selector(self, selector, state=None):
        found = WebDriverWait(self.driver, 120)
        return found.until(lambda driver: driver.find_elements("css selector", selector))[0]

    def click(self, selector):
        self.wait_for_selector(selector).click()

    def evaluate(self, expression):
        return self.driver.execute_script(f"return {expression}")
