# The browser's globals, which exist only in Pyodide.
from typing import Any

def __getattr__(name: str) -> Any: ...

Event: Any
