"""Runs inside Pyodide. Runs our quick tests, with the compiled engine, and notes each outcome."""

import importlib
import json
import os
import sys
from pathlib import Path
from unittest.mock import MagicMock

settings = json.loads(Path("/out/settings.json").read_bytes())
sys.dont_write_bytecode = True
sys.path += ["/in/py", f"/in/{settings['packages']}"]
os.chdir("/in")
# The first keeps out the engine that was compiled for the computer itself.
os.environ |= {"INAROW_INTERPRETED": "1", "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}
importlib.import_module("inarow.worker.startup").load_engine(
    Path("/out/engine.zip").read_bytes(), Path("/engine")
)

import pytest  # noqa: E402 - only now is it on the path

# Hypothesis has native code, so the property tests are skipped.
hypothesis = MagicMock()
hypothesis.given.return_value = pytest.mark.skip
hypothesis.example.return_value = hypothesis.settings.return_value = lambda test: test
sys.modules |= {"hypothesis": hypothesis, "hypothesis.strategies": hypothesis.strategies}
# Babel, which reads the translations for some tests, imports this removed module and needs no zone.
sys.modules["zoneinfo"] = MagicMock()

outcomes: dict[str, str] = {}


class Recorder:
    def pytest_collectreport(self, report: pytest.CollectReport) -> None:
        if report.failed:
            outcomes[report.nodeid] = "not imported"

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        if report.when == "call" or not report.passed:
            outcomes[report.nodeid] = report.outcome


OPTIONS = """-m not(slow) --quiet --tb=line -rN --disable-warnings --capture=sys --assert=plain
    --continue-on-collection-errors -p no:cacheprovider -p no:faulthandler"""
pytest.main([*OPTIONS.split(), *settings["arguments"]], plugins=[Recorder()])
Path("/out/results.json").write_text(json.dumps(outcomes), encoding="utf-8")
