"""Reads JSON that came from a file, a friend or a bot."""

import json
import re
from itertools import accumulate
from typing import Any, Final

# In Pyodide, some 6,000 levels overflow the browser's stack, which ends Python with no exception.
MAX_DEPTH: Final = 500

_ALL_BUT_BRACKETS: Final = re.compile(r'"(?:[^"\\]++|\\.)*+"?|[^"\[\]{}]++', re.DOTALL)
_STEPS: Final = {"[": 1, "{": 1, "]": -1, "}": -1}


def load(text: str | bytes) -> Any:
    """Raises ValueError if the text is not JSON, or is nested too deeply."""
    if isinstance(text, bytes):
        text = text.decode(json.detect_encoding(text), "surrogatepass")
    if text.count("[") + text.count("{") > MAX_DEPTH:
        brackets = _ALL_BUT_BRACKETS.sub("", text)
        if max(accumulate(map(_STEPS.__getitem__, brackets), initial=0)) > MAX_DEPTH:
            raise ValueError("nested too deeply")
    return json.loads(text)
