import subprocess
import sys

from inarow.app.screens import table
from tools.site.markup import joined_markup

START = """
import sys
from inarow.app import controller, history, typed
from inarow.app.screens import table
table.screen("play")
print(*sys.modules)
"""


def test_play_starts_without_the_other_screens_or_the_migration():
    modules = subprocess.check_output([sys.executable, "-c", START], text=True).split()
    screens = {name.split(".")[3] for name in modules if name.startswith("inarow.app.screens.")}
    assert screens == {"play", "table"}
    assert "inarow.app.storage.migration" not in modules
    assert [name for name in modules if "bot" in name] == []


def test_each_screen_has_its_tab_and_its_buttons_in_the_markup():
    markup = joined_markup()
    for name, tab in table.TABS.items():
        for button in (f"go-{tab}", *table.screen(name).buttons):
            assert markup.count(f'<button id="{button}"') == 1, button
