"""An exception that escapes a Qt override can crash the interpreter, so every override wears this."""

import functools
import sys
from collections.abc import Callable
from typing import ParamSpec, TypeVar

_P = ParamSpec("_P")
_R = TypeVar("_R")


def guarded_or(fallback: _R) -> Callable[[Callable[_P, _R]], Callable[_P, _R]]:
    def decorate(override: Callable[_P, _R]) -> Callable[_P, _R]:
        @functools.wraps(override)
        def guard(*args: _P.args, **kwargs: _P.kwargs) -> _R:
            try:
                return override(*args, **kwargs)
            except Exception as error:
                sys.excepthook(type(error), error, error.__traceback__)
                return fallback

        return guard

    return decorate


guarded = guarded_or(None)
