import json
import subprocess
import sys
from urllib.request import urlopen

import pytest

from inarow import __version__
from tools import DIST, ROOT

pytestmark = pytest.mark.slow


def test_the_wheel_needs_no_tools_and_has_everything(tmp_path):
    def run(*command, text=""):
        bare = {"PATH": str(tmp_path / "nothing")}
        return subprocess.check_output(command, cwd=tmp_path, env=bare, input=text, text=True)

    pip = [sys.executable, "-m", "pip", "--quiet"]
    subprocess.run([*pip, "wheel", "--no-build-isolation", "-w", tmp_path, ROOT], check=True)
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", tmp_path / "env"], check=True)
    only_here = ["--no-index", "--find-links", tmp_path]
    (wheel,), programs = tmp_path.glob("inarow-*.whl"), tmp_path / "env" / "bin"
    subprocess.run(
        [*pip, "--python", programs / "python", "install", *only_here, wheel], check=True
    )
    assert not wheel.name.endswith("-any.whl")
    assert list(tmp_path.glob("env/lib/*/site-packages/inarow/py.typed"))

    inarow = programs / "inarow"
    for command in ("solve", "review", "convert", "bench", "serve", "export"):
        assert run(inarow, command, "--help").startswith(f"usage: inarow {command}")
    assert run(inarow, "--version") == f"inarow {__version__}\n"
    assert run(inarow, "convert", "-", "--to", "moves", text="1. H8") == "h8\n"
    assert json.loads(run(inarow, "bench", "--json", "--depth", "3"))["compiled"]
    assert run(programs / "pbrain-inarow", text="START 15\nBEGIN\nEND\n").split() == ["OK", "7,7"]

    run(inarow, "export", "site")
    exported, built = ({p.relative_to(f) for p in f.rglob("*")} for f in (tmp_path / "site", DIST))
    assert exported == built
    with subprocess.Popen(
        [inarow, "serve", "--port", "0"], stdout=subprocess.PIPE, text=True
    ) as server:
        try:
            with urlopen(server.stdout.readline().split()[3]) as page:
                assert page.read() == (DIST / "index.html").read_bytes()
        finally:
            server.terminate()
