"""Keeps the engine, the solutions and our private modules from a bot in a check or a tournament.

This stops every ordinary import. It is a rule of the game and no part of the sandbox: the bot
shares this interpreter, so code that digs for our modules on purpose can reach them.
"""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from importlib import import_module
from types import ModuleType
from typing import Final, NoReturn

_PACKAGE: Final = "inarow"
_API: Final = "inarow.api"
_ENGINE_FUNCTIONS: Final = ("best_move", "find_win", "review")


class WithheldError(ImportError):
    def __init__(self, name: str) -> None:
        super().__init__(f"{name} cannot be used in a check or a tournament", name=name)


class Withholding:
    """While this is entered, the only module of ours is `inarow.api`, without the engine."""

    def __init__(self) -> None:
        real, api, package = import_module(_API), ModuleType(_API), ModuleType(_PACKAGE)
        vars(api).update({name: getattr(real, name) for name in ("__all__", *real.__all__)})
        vars(api).update({name: _refusal(name) for name in _ENGINE_FUNCTIONS})
        # This one imports the readers when it is called.
        vars(api).update(read_game=self._lifted()(real.read_game))
        vars(package).update(__path__=[], api=api)
        self._hidden = {_PACKAGE: package, _API: api}

    def __enter__(self) -> None:
        self._swap_modules()
        sys.meta_path.insert(0, self)

    def __exit__(self, *_: object) -> None:
        sys.meta_path[:] = [finder for finder in sys.meta_path if finder is not self]
        self._swap_modules()

    def find_spec(self, name: str, *_: object, **__: object) -> None:
        """Python's import system asks this first, for any module that is not loaded."""
        if name.startswith(f"{_PACKAGE}."):
            raise WithheldError(name)

    @contextmanager
    def _lifted(self) -> Iterator[None]:
        self.__exit__()
        try:
            yield
        finally:
            self.__enter__()

    def _swap_modules(self) -> None:
        ours = [name for name in sys.modules if name.startswith(_PACKAGE)]
        shown, self._hidden = self._hidden, {name: sys.modules.pop(name) for name in ours}
        sys.modules.update(shown)


def _refusal(name: str) -> Callable[..., NoReturn]:
    def refuse(*_: object, **__: object) -> NoReturn:
        raise WithheldError(f"{name}()")

    return refuse
