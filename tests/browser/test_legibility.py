"""Nothing is drawn over text. One page is resized and translated, since loading Python is slow."""

from collections import defaultdict
from pathlib import Path

import pytest
from playwright.sync_api import expect

from inarow.words.catalogue import LANGUAGES
from tests.browser.test_access import QUICK, every_screen

FAULTS = Path(__file__).with_name("legibility.js").read_text(encoding="utf-8")
LONGEST = ("pl", "ru")
DOUBLE_ZOOM = (640, 400)
SIZES = ((320, 568), (390, 844), (568, 320), (740, 330), DOUBLE_ZOOM, (768, 1024), (1280, 800))
CHOOSE_LANGUAGE = """(code) => {
    const list = document.getElementById("language");
    list.value = code;
    list.dispatchEvent(new Event("change"));
}"""


def faults_in(languages, visitor):
    for code in languages:
        visitor.page.evaluate(CHOOSE_LANGUAGE, code)
        expect(visitor.html).to_have_attribute("lang", code)
        for width, height in SIZES:
            visitor.page.set_viewport_size({"width": width, "height": height})
            for fault in visitor.page.evaluate(FAULTS):
                yield fault, f"{code} {width}x{height}"


@pytest.mark.parametrize(
    "languages",
    [LONGEST, pytest.param(sorted(LANGUAGES.keys() - LONGEST), marks=pytest.mark.slow)],
    ids=" ".join,
)
def test_no_text_is_covered_or_cut_short_on_any_screen_at_any_size(new_visitor, languages):
    visitor, found = new_visitor(**QUICK), defaultdict(list)
    visitor.open().page.click("#open-more")  # Its list of languages works from then on.
    visitor.page.click("#close-more")
    for screen in every_screen(visitor, "#size=3&vs=1"):
        for fault, where in faults_in(languages, visitor):
            found[f"{screen}: {fault}"].append(where)
    assert not found, "\n".join(f"{fault}: {places}" for fault, places in found.items())


def test_covered_text_is_noticed(visitor):
    page = visitor.open().page
    page.evaluate("document.querySelector('.players').style.gridArea = 'report'")
    assert any("lies over #status" in fault for fault in page.evaluate(FAULTS))
