"""Getting what can be had out of JSON that is cut short or garbled."""

import contextlib
import json
import re
from collections.abc import Iterable
from typing import Any

_DECODER = json.JSONDecoder()
_SEPARATOR = re.compile(r"\s*[\[,]\s*")


def salvage(text: str, keys: Iterable[str], list_key: str = "") -> dict[str, Any]:
    """The first value under each key that is still whole, and the leading entries of one list."""
    found: dict[str, Any] = {}
    for key in keys:
        if not (named := re.search(rf'"{key}"\s*:\s*', text)):
            continue
        with contextlib.suppress(ValueError, RecursionError):
            if key != list_key:
                found[key] = _DECODER.raw_decode(text, named.end())[0]
                continue
            found[key], at = [], named.end()
            while separator := _SEPARATOR.match(text, at):
                entry, at = _DECODER.raw_decode(text, separator.end())
                found[key].append(entry)
    return found
