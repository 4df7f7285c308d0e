"""usage: python -m tools.comparison [PYTEST_ARGUMENT ...]"""

import sys
from collections import Counter
from typing import Final

from tools.comparison import Comparison, compare_as_a_bot, compare_own_tests

# The others start a browser, a process or a compiler.
_TESTED: Final = "app bots coach engine game lessons players records words worker"


def report(title: str, comparison: Comparison) -> bool:
    """Print the differences, and return whether there are none."""
    differences = comparison.differences()
    summary = f"{title}: {len(comparison.stock)} results, {len(differences)} differ"
    print(*differences, summary, sep="\n", flush=True)
    return not differences


def main() -> None:
    scripts = ("modules.py", "solutions.py")
    alike = [report(script, compare_as_a_bot(script)) for script in scripts]
    tests = compare_own_tests(sys.argv[1:] or [f"tests/{name}" for name in _TESTED.split()])
    print(f"On stock Pyodide: {dict(Counter(tests.stock.values()))}")
    sys.exit(not all([*alike, report("Our own tests", tests)]))


main()
