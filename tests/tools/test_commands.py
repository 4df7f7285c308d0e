import subprocess

import pytest

from tools.commands import lint_javascript
from tools.site.archives import write_files

GOOD = {"js/good.js": b"document.title = 'Inarow';", "good.mjs": b"process.exit();"}
BAD = b"undefinedFunction();"


@pytest.mark.parametrize("name", ["js/new.js", "tools/site/new.mjs", "a/new/folder/boot.js"])
def test_a_fault_in_a_new_script_fails_the_lint(tmp_path, capfd, name):
    write_files(tmp_path, {**GOOD, name: BAD})
    with pytest.raises(subprocess.CalledProcessError):
        lint_javascript(tmp_path)
    assert "no-undef" in capfd.readouterr().out


def test_older_scripts_and_what_is_built_or_installed_are_not_linted(tmp_path):
    write_files(tmp_path, GOOD | dict.fromkeys(("js/boot.js", "dist/sw.js", ".venv/a.js"), BAD))
    lint_javascript(tmp_path)
