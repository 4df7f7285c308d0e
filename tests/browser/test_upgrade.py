"""Each release's own site is used, and then replaced by this one while a tab is still open."""

import io
import os
import shutil
import subprocess
import sys
import tarfile
import tempfile
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.driving import LOOK_FOR_UPDATE, Visitor
from tools import DIST, ROOT
from tools.caching import cached


def released_site(release):
    archive = subprocess.run(
        ["git", "archive", release], cwd=ROOT, capture_output=True, check=False
    )
    if archive.returncode:
        pytest.skip(f"this clone lacks the commit {release}")

    def build(site):
        with tempfile.TemporaryDirectory() as scratch:
            source = Path(scratch)
            with tarfile.open(fileobj=io.BytesIO(archive.stdout)) as files:
                files.extractall(source, filter="data")
            (source / "node_modules").symlink_to(ROOT / "node_modules")
            environment = os.environ | {"PYTHONPATH": str(source / "py")}
            for step in ("tools.words", "tools.site"):
                subprocess.run(
                    [sys.executable, "-m", step], cwd=source, env=environment, check=True
                )
            shutil.copytree(source / "dist", site, dirs_exist_ok=True)

    return cached("release", [release.encode()], build)


def update(visitor):
    with visitor.page.expect_event("load"):
        visitor.button("Update").click()
    visitor.wait_until_cached()


@pytest.mark.slow
def test_nothing_of_the_first_release_is_lost_in_either_tab(visitor, server):
    server.folder = released_site("e5f4eba")
    visitor.open("#size=3").wait_until_cached()
    expect(visitor.html).to_have_attribute("data-place", "play")  # Only that release has this.
    visitor.page.get_by_label("Name of the player with X").fill("Ann")
    visitor.click("a1 b1 a2 b2 a3")
    visitor.button("Analyse").click()
    visitor.button("4. b2").click()
    visitor.click("c3")
    visitor.button("Play").click()
    old = Visitor(visitor.context, server.url).open("#moves=h8")
    old.wait_until_cached()
    old.click("i9")

    server.folder = DIST
    visitor.page.evaluate(LOOK_FOR_UPDATE)
    update(visitor)
    expect(visitor.html).to_have_attribute("data-screen", "play")
    expect(visitor.status).to_have_text("Ann wins!")
    expect(visitor.page.locator("#wins-0")).to_have_text("1 win")
    visitor.new_game()
    visitor.click("a1 b1 a2 b2 a3")

    old.click("j8 a1")
    expect(old.alert).to_have_count(0)
    visitor.reload()
    visitor.button("Games").click()
    visitor.page.get_by_label("Search by name").fill("j8 a1")
    expect(visitor.rows).to_have_count(1)
    old.click("k8")
    update(old)
    expect(old.html).to_have_attribute("data-screen", "play")
    old.expect_stones(5)
    old.page.get_by_label("Tic-tac-toe", exact=True).check()
    expect(old.page.locator("#wins-0")).to_have_text("2 wins")
    old.button("Games").click()
    expect(old.rows).to_have_count(3)
    old.button("Analyse").click()
    expect(old.page.locator("#move-list button")).to_have_count(6)
    for tab in (old, visitor):
        expect(tab.alert).to_have_count(0)


@pytest.mark.slow
def test_nothing_of_the_second_release_is_lost_and_its_backup_undoes_nothing(visitor, server):
    server.folder, page = released_site("428d75c"), visitor.page
    visitor.open("#size=3").wait_until_cached()
    visitor.click("a1 b1 a2 b2 a3")
    visitor.button("Analyse").click()
    visitor.button("4. b2").click()
    visitor.click("c3")
    visitor.button("Games").click()
    backup = visitor.saved("Export everything")
    assert b"lineage" not in backup
    old = Visitor(visitor.context, server.url).open("#moves=h8")
    old.wait_until_cached()
    old.click("i9")

    server.folder = DIST
    page.evaluate(LOOK_FOR_UPDATE)
    update(visitor)
    expect(visitor.rows).to_have_count(2)
    visitor.button("Analyse").click()
    expect(page.locator("#move-list button")).to_have_count(6)
    visitor.button("5. c3").click()
    visitor.button("Delete move").click()
    visitor.button("Games").click()
    visitor.choose_file("backup.json", backup)
    expect(page.locator("#news-text")).to_contain_text("All of it was here already.")

    old.click("j8 a1")
    page.get_by_label("Search by name").fill("j8 a1")
    expect(visitor.rows).to_have_count(1)
    old.click("k8")
    update(old)
    old.expect_stones(5)
    old.button("Games").click()
    expect(old.rows).to_have_count(2)
    old.button("Analyse").click()
    old.button("Notes").click()
    expect(old.page.locator("#study-list li")).to_have_count(1)
    expect(old.page.locator("#study-list li")).to_contain_text("5 moves")
    for tab in (old, visitor):
        expect(tab.alert).to_have_count(0)
