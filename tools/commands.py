"""The commands of build.py. It runs before anything is installed: standard library only."""

import argparse
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from tools import ROOT, environment
from tools.environment import SetupError, run_module


def main() -> None:
    parser = _parser()
    arguments, others = parser.parse_known_args()
    if others and arguments.command not in {"train", "remeasure"}:
        parser.error(f"unrecognized arguments: {' '.join(others)}")
    try:
        environment.set_up()
        run_module("tools.extensions")
        run_module("tools.words", *(["--refresh"] if arguments.command == "words" else []))
        match arguments.command:
            case "serve" if arguments.live:
                run_module("tools.serve_live", str(arguments.port))
            case "serve":
                run_module("tools.site")
                run_module("inarow", "serve", "--port", str(arguments.port))
            case "test":
                _test(everything=arguments.all)
            case "train":
                environment.set_up_training()
                run_module("tools.training", *others)
            case "remeasure":
                environment.set_up_training()
                run_module("tools.remeasure", *others)
            case None:
                run_module("tools.site")
    except SetupError as error:
        sys.exit(str(error))
    except subprocess.CalledProcessError as error:
        sys.exit(error.returncode)
    except KeyboardInterrupt:
        sys.exit(130)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="python3 build.py", description="With no command, write the site to dist/."
    )
    commands = parser.add_subparsers(dest="command")
    serve = commands.add_parser("serve", help="build the site and serve it on this computer")
    serve.add_argument("--port", type=int, default=8000)
    serve.add_argument("--live", action="store_true", help="add a local relay, for live games")
    test = commands.add_parser("test", help="run the linters, the type checker and the tests")
    test.add_argument("--all", action="store_true", help="add the slow tests and all browser tests")
    commands.add_parser("words", help="bring the translations in line with the source")
    commands.add_parser("train", help="train the engine’s network further", add_help=False)
    commands.add_parser("remeasure", help="redo all that a new network changes", add_help=False)
    return parser


def lint_javascript(project: Path) -> None:
    """Run ESLint on every script in a project. Raises CalledProcessError if it finds a fault."""
    eslint = ROOT / "node_modules" / "eslint" / "bin" / "eslint.js"
    command = ["node", eslint, "--config", ROOT / "eslint.config.mjs", "--max-warnings=0"]
    subprocess.run(list(map(str, command)), cwd=project, check=True)


def _test(*, everything: bool) -> None:
    os.environ.pop("INAROW_RELAYS", None)  # The tests use no relay but their own.
    run_module("ruff", "check")
    run_module("ruff", "format", "--check")
    run_module("mypy")
    subprocess.run([environment.BIN / "lint-imports"], cwd=ROOT, check=True)
    lint_javascript(ROOT)
    if everything:
        _run_all_tests()
    else:
        _run_quick_tests()


def _run_quick_tests() -> None:
    run_module("tools.chromium")
    run_module("tools.site")
    _pytest("-m", "not slow", "--ignore=tests/browser")
    _pytest("-m", "smoke", "tests/browser")


def _run_all_tests() -> None:
    with ThreadPoolExecutor() as pool:
        type_checks = pool.submit(_check_types_of_other_systems_and_training)
        run_module("tools.chromium")
        run_module("tools.other_browsers")
        run_module("tools.site")
        type_checks.result()
    _pytest()


def _check_types_of_other_systems_and_training() -> None:
    for system in ("darwin", "win32"):
        run_module("mypy", f"--platform={system}", f"--cache-dir=.mypy_cache/{system}")
    environment.set_up_training()
    run_module("mypy", *map(str, (ROOT / "tools" / "training").glob("*.py")))


def _pytest(*arguments: str) -> None:
    os.environ["PYTHONWARNDEFAULTENCODING"] = "1"
    run_module("pytest", "--numprocesses=2", "--dist=worksteal", *arguments)
