"""Which words rhyme. Where that depends on who is speaking, it is unclear."""

import functools
import gzip
import re

from jewel_table.core.resources import resource
from jewel_table.rules.packed import Packed

# Sounds that some accents do not tell apart: "paw" and "door", "cot" and "caught", "grass" and "farce".
_MERGED = (
    (r"\b(AO|UH) R\b(?! [AEIOU])", "AO"),
    (r"\bAA R\b(?! [AEIOU])", "AA"),
    (r"(?<= )(ER|IH)\b", "AH"),
    (r"\bAO\b|\bAE(?= (S|F|TH|N S|N T|N CH)\b)", "AA"),
)


@functools.cache
def _table() -> Packed[str]:
    with gzip.open(resource("words", "rhymes.txt.gz"), "rt", encoding="utf-8") as lines:
        return Packed(line.rstrip("\n").partition(":")[::2] for line in lines)


@functools.lru_cache(maxsize=16)
def endings(word: str) -> frozenset[str]:
    """Its sounds from the last stressed vowel on, for each way of saying it. Empty if it is not known."""
    return frozenset(filter(None, _table().get(word, "").split(",")))


@functools.lru_cache(maxsize=8192)
def _roughly(ending: str) -> str:
    for pattern, sound in _MERGED:
        ending = re.sub(pattern, sound, ending)
    return ending


def rhyme(one: str, other: str) -> bool | None:
    """A word rhymes with itself. None if either is unknown, or if it depends on how they are said."""
    ours, theirs = endings(one), endings(other)
    if not (ours and theirs):
        return None
    roughly, theirs_roughly = set(map(_roughly, ours)), set(map(_roughly, theirs))
    if roughly.isdisjoint(theirs_roughly):
        return False
    return True if ours & theirs and roughly == theirs_roughly else None
