"""Draws the app's PNG icons and the picture of a link's preview, and the README's screenshot."""

import base64

from playwright.sync_api import Browser, ViewportSize, sync_playwright

from tools import DIST, ROOT, chromium
from tools.server import SiteServer
from tools.site.publication import PICTURE, PICTURE_SIZE

_GAME = "#vs=4&you=black&moves=h8i9j8i8i7g9h6g5"
_DESKTOP: ViewportSize = {"width": 1280, "height": 800}
_PHONE: ViewportSize = {"width": 390, "height": 800}
_MARGIN = 32
_SCREEN = '<img src="data:image/png;base64,{}" style="border-radius:20px">'
_SCREENS = '<body style="margin:{margin}px;display:flex;gap:{margin}px;background:#0a7469">{images}'
_PREVIEW_GAME = "#size=9&vs=4&you=black&moves=e5f5d4f6f4e4d6d5c7b8g3"
_PREVIEW = """
<body style="margin:0;height:100vh;display:flex;align-items:center;justify-content:center;gap:64px;
  background:#0a7469;color:#fffdf8;font:40px/1.25 system-ui,sans-serif">
<img src="data:image/png;base64,{board}" height="530" style="border-radius:20px">
<div><b style="font-size:112px">Inarow</b><br>Tic-tac-toe,<br>Gomoku and Renju</div>
"""


def draw_icons(browser: Browser) -> None:
    icon = (ROOT / "assets" / "icon.svg").read_text(encoding="utf-8")
    for size in (192, 512):
        page = browser.new_page(viewport={"width": size, "height": size})
        # A launcher crops the icon, so the colour runs to the edge and the art has a margin.
        page.set_content(f'<body style="margin:0;padding:9%;background:#0a7469">{icon}')
        page.screenshot(path=ROOT / "assets" / f"icon-{size}.png")


def take_screenshot(browser: Browser) -> None:
    """Put a desktop and a phone side by side."""
    images = ""
    with SiteServer(DIST) as server:
        for size, link, element in (
            (_DESKTOP, _GAME, "#speech"),
            (_PHONE, "#place=learn", "#next-step"),
        ):
            page = browser.new_page(viewport=size)
            page.goto(server.url + link)
            page.wait_for_selector(f"html[data-state=ready] {element}")
            page.wait_for_load_state("networkidle")
            picture = page.screenshot(animations="disabled")
            images += _SCREEN.format(base64.b64encode(picture).decode())
            page.close()
    width = _DESKTOP["width"] + _PHONE["width"] + 3 * _MARGIN
    page = browser.new_page(viewport={"width": width, "height": _DESKTOP["height"] + 2 * _MARGIN})
    page.set_content(_SCREENS.format(margin=_MARGIN, images=images))
    page.screenshot(path=ROOT / "docs" / "screenshot.jpg", quality=88)


def draw_preview(browser: Browser) -> None:
    """The board is a small one, so that its stones can be seen in a chat on a phone."""
    width, height = PICTURE_SIZE
    with SiteServer(DIST) as server:
        page = browser.new_page(viewport={"width": width, "height": height})
        page.goto(server.url + _PREVIEW_GAME)
        page.wait_for_selector("html[data-state=ready]")
        board = page.locator("#board").screenshot(animations="disabled")
    page = browser.new_page(viewport={"width": width, "height": height})
    page.set_content(_PREVIEW.format(board=base64.b64encode(board).decode()))
    page.screenshot(path=PICTURE, quality=80)


if __name__ == "__main__":
    with sync_playwright() as playwright:
        browser = chromium.launch(playwright)
        draw_icons(browser)
        draw_preview(browser)
        take_screenshot(browser)
