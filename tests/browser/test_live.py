"""Live games, on a site that is built here for two real relays on loopback."""

import json
from base64 import b64decode
from contextlib import closing

import pytest
from playwright.sync_api import expect

from inarow.records.links.link import parse_link
from tests.browser.test_access import PHONE, QUICK
from tests.browser.test_legibility import LONGEST, faults_in
from tools import DIST
from tools.local_relay import Watcher
from tools.server import SiteServer


@pytest.fixture
def server(live_site, relays):
    with SiteServer(live_site[0], prefix="/games/inarow/") as server:
        yield server


def join(visitor, invitation, name):
    visitor.open(invitation.removeprefix(visitor.url))
    visitor.page.fill("#name-0", name)
    visitor.button("Join").click()
    return visitor


def take_turns(first, second, moves):
    for index, move in enumerate(moves.split()):
        mover, other = (second, first) if index % 2 else (first, second)
        expect(mover.status).to_have_text("Your move")
        mover.click(move)
        expect(other.page.locator(f"[data-point={move}][data-stone]")).to_be_attached()


def live_screens(ann, bo):
    """Yield each screen of a live game, with the visitor who sees it. Ids work in any language."""
    for visitor in (ann, bo):
        visitor.open().page.click("#open-more")  # Its list of languages works from then on.
        visitor.page.click("#close-more")
    ann.open("#rule=renju&vs=live").page.fill("#name-0", "Annabella")
    yield "invite", ann
    ann.page.click("#invite")
    ann.page.wait_for_selector("#invitation-qr svg")
    yield "the invitation", ann
    invitation = ann.page.locator("[data-invitation]").get_attribute("data-invitation")
    bo.open(invitation.removeprefix(bo.url)).page.wait_for_selector("#join")
    expect(bo.page.locator("#send")).to_be_hidden()
    yield "join", bo
    bo.page.click("#join")
    ann.page.wait_for_selector("#inviting", state="hidden")
    yield "joined", ann


def test_no_text_of_a_live_game_is_covered_and_it_fits_a_phone(new_visitor):
    found = []
    for screen, visitor in live_screens(new_visitor(**QUICK), new_visitor(**QUICK)):
        found += [(screen, *fault) for fault in faults_in((*LONGEST, "en"), visitor)]
        visitor.page.set_viewport_size(PHONE)
        if visitor.html.evaluate("page => page.scrollHeight > innerHeight"):
            found.append((screen, "scrolls"))
    assert found == []


def test_two_friends_play_a_series_from_one_link(new_visitor, relays, server):
    ann = new_visitor().open("#size=3&vs=live")
    ann.new_game(first_to="First to 3")
    expect(ann.page.locator("#series")).to_have_text("First to 3")
    expect(ann.page.locator("#name-0")).to_have_attribute("placeholder", "Your name")
    ann.page.fill("#name-0", "Ann")
    ann.wait_until_cached()
    assert not [name for name, _ in server.sent if name.startswith(("live-", "relays-"))]
    ann.button("Invite").click()
    invitation = ann.page.locator("[data-invitation]").get_attribute("data-invitation")
    expect(ann.page.locator("#invitation-qr svg")).to_be_visible()
    bo = join(new_visitor(), invitation, "Bo")
    expect(ann.page.locator("#remark")).to_have_text("Bo has joined.")
    expect(ann.page.locator("#name-0")).to_have_css("text-decoration-line", "none")
    take_turns(ann, bo, "a1 b1")
    bo.button("This game").click()
    expect(bo.page.locator("#resign")).to_be_visible()
    expect(bo.page.locator("#clocks")).to_be_hidden()
    bo.reload()
    bo.button("Games").click()
    ann.click("a2")
    expect(bo.page).to_have_title("(1) Inarow")
    bo.button("Play").click()
    take_turns(bo, ann, "b2 a3")

    cy = join(new_visitor(), invitation, "Cy")
    expect(cy.status).to_have_text("This seat is taken")

    relays[0].stop()
    for visitor in (ann, bo):
        visitor.button("Play again").click()
    take_turns(bo, ann, "b1 a1 b2")
    relays[1].stop()
    ann.click("a2")
    expect(ann.button("Send")).to_be_visible()
    relays[0].start()
    take_turns(bo, ann, "c3 a3")

    for visitor in (bo, ann):
        visitor.button("Play again").click()
    take_turns(ann, bo, "a1 b1 a2 b2 a3")
    expect(bo.page.locator("#remark")).to_contain_text("Ann wins the series 3–0.")
    expect(ann.page.locator("#wins-0")).to_have_text("3 wins")
    expect(ann.page.locator("#series")).to_have_text("First to 3")
    for visitor in (ann, bo):
        expect(visitor.page.locator("#review")).to_be_visible()
        assert "secret" not in visitor.page.url


def test_a_relay_learns_no_names_or_moves(new_visitor, relays):
    ann = new_visitor().open("#size=3&vs=live")
    ann.page.fill("#name-0", "Annabella")
    ann.click("b2")
    with closing(Watcher(relays[0])) as watcher:
        ann.button("Invite").click()
        event = watcher.next()
    link = parse_link(ann.page.locator("[data-invitation]").get_attribute("data-invitation"))
    assert (event["pubkey"], link.black_name) == (link.invitation.host, "Annabella")
    assert [name for name, _ in event["tags"]] == ["d", "expiration"]
    seen = json.dumps(event).encode() + b64decode(event["content"])
    for private in ("Annabella", "moves=", link.id, link.invitation.secret):
        assert private.encode() not in seen


def test_only_the_worker_names_a_relay_and_the_usual_site_has_none_of_this(live_site):
    folder, relays = live_site
    naming = [
        path.name for path in folder.glob("*.*") if relays[0].url.encode() in path.read_bytes()
    ]
    assert [name.partition("-")[0] for name in naming] == ["relays"]
    assert not [*DIST.glob("relays-*"), *DIST.glob("live-*")]
    assert 'id="invite"' not in (DIST / "index.html").read_text(encoding="utf-8")
