"""Runs inside Pyodide. Calls all that the modules offer, with many arguments, good and bad.

A call's result is its value or its error. A call that reached deleted code would end the run.
"""

import codecs
import contextlib
import copy
import encodings.aliases
import importlib
import io
import itertools
import json
import random
import re
import sys
import unicodedata
import warnings
import zlib
from collections.abc import Callable, Iterator
from pathlib import Path

sys.path.insert(0, "/out/app.zip")
sys.path.append("/out/bots.zip")
for archive in ("rest", "chardet"):
    importlib.import_module("inarow.mounting").mount(f"/out/{archive}.zip")

# docs/bots.md lists the first of these. Those, or our own code, stand on the others.
FOR_BOTS = """random math itertools functools collections heapq copy dataclasses time bisect enum
    json operator pprint re statistics string typing"""
BENEATH = """builtins array binascii cmath csv datetime decimal fractions hashlib io pyexpat struct
    unicodedata zlib _pickle"""
# These wait, end the program, reach outside it, or tell of where things are in memory.
NOT_CALLED = re.compile(
    r"builtins\.(breakpoint|copyright|credits|exit|help|input|license|quit|open|id|hash|dir|vars"
    r"|globals|locals)|time\.(sleep|clock_settime.*)|io\.(open.*|FileIO)|hashlib\.(scrypt|pbkdf2.*)"
    r"|random\.SystemRandom|array\..*\.buffer_info"
)
# These tell the time, or draw on the system's own randomness. Only the type is compared.
UNREPEATABLE = re.compile(
    r"time\.(?!strptime)|random\.(Random|seed|getstate)|datetime\..*\.(now|utcnow|today)"
)
SAMPLES = (
    *(0, 3, -2, 0.75, 41.5, 2j, None, "", "b2", "1.5", "(a|b)+", "%Y", "i", b"ab\xff\x00"),
    *([3, 1, 2, 2], [0.5, 2.5, 1.0, 4.0], ("a", "b"), {"x": 1}, {1, 2}, abs, int),
)
FEW = (2, 0.5, "a", [1, 2, 3], max)
ARGUMENTS = [
    *(each for count in (0, 1, 2) for each in itertools.product(SAMPLES, repeat=count)),
    *itertools.product(FEW, repeat=3),
]
METHOD_ARGUMENTS = [*ARGUMENTS[: 1 + len(SAMPLES)], *itertools.product(FEW, repeat=2)]
INSTANCES = 3
ALL_TEXT = "".join(map(chr, (*range(0xD800), *range(0xE000, 0x30000))))
ALL_PAIRS = bytes(itertools.chain.from_iterable(itertools.product(range(256), repeat=2)))

results: dict[str, str] = {}


def note(name: str, texts: list[str]) -> None:
    """A checksum stands for the texts, since there are millions."""
    text = re.sub(r"0x[0-9a-f]+", "", "\n".join(texts))
    results[name] = f"{len(texts)} {zlib.crc32(text.encode(errors='replace')):08x}"


def exercise(
    name: str, call: Callable[..., object], calls: list[tuple[object, ...]]
) -> list[object]:
    """Note what each call gives, and return the values."""
    values, texts = [], []
    random.seed(0)
    for arguments in calls:
        try:
            values.append(value := call(*map(copy.copy, arguments)))
            shown = list(itertools.islice(value, 9)) if isinstance(value, Iterator) else value
            texts.append(repr(type(value) if UNREPEATABLE.match(name) else shown))
        except Exception as error:  # noqa: BLE001 - an error is a result too
            texts.append(f"{type(error).__name__}: {error}")
    note(name, texts)
    return values


def callables(owner: object, prefix: str) -> Iterator[tuple[str, Callable[..., object]]]:
    for name in getattr(owner, "__all__", None) or dir(owner):
        if not (name.startswith("_") or NOT_CALLED.fullmatch(f"{prefix}.{name}")):
            with contextlib.suppress(Exception):
                if callable(value := getattr(owner, name)):
                    yield f"{prefix}.{name}", value


def exercise_module(module: str) -> None:
    for name, call in list(callables(importlib.import_module(module), module)):
        values = [each for each in exercise(name, call, ARGUMENTS) if not isinstance(each, type)]
        if not isinstance(call, type) and module not in ("re", "zlib", "hashlib", "pyexpat"):
            continue
        for number, value in enumerate(values[:: len(values) // INSTANCES + 1]):
            for method, bound in list(callables(value, f"{name}.{number}")):
                exercise(method, bound, METHOD_ARGUMENTS)


def exercise_tables() -> None:
    """Every entry of the tables that are built in: the codecs' and Unicode's."""
    for name in sorted({*encodings.aliases.aliases.values()}):
        with contextlib.suppress(LookupError):  # It is for Windows, or not for text.
            encoded = ALL_TEXT.encode(name, "replace")
            decoded = (codecs.decode(each, name, "replace") for each in (encoded, ALL_PAIRS))
            note(f"codec {name}", [encoded.hex(), *decoded])
    note("names", [unicodedata.name(each, "") + unicodedata.category(each) for each in ALL_TEXT])
    note("forms", [unicodedata.normalize(form, ALL_TEXT) for form in ("NFC", "NFKD")])
    note("cases", [ALL_TEXT.upper(), ALL_TEXT.casefold(), ALL_TEXT.title()])


warnings.simplefilter("ignore")
exercise_tables()
with contextlib.redirect_stdout(io.StringIO()), contextlib.redirect_stderr(io.StringIO()):
    for each in (*FOR_BOTS.split(), *BENEATH.split()):
        exercise_module(each)
Path("/out/results.json").write_text(json.dumps(results), encoding="utf-8")
