"""Everyday words fit for children."""

import functools
import gzip
import re
import tomllib

from jewel_table.core.resources import resource


@functools.cache
def _table() -> dict[str, tuple[bool, int | None]]:
    levels = tomllib.loads(resource("words", "words.toml").read_text(encoding="utf-8"))
    return {
        word: (level == "first", int(count) if count.isdigit() else None)
        for level, groups in levels.items()
        for count, words in groups.items()
        for word in words.split()
    }


def words() -> list[str]:
    """The most familiar come first."""
    return list(_table())


def familiar() -> int:
    """How many of the words any small child knows."""
    return sum(first for first, _ in _table().values())


def is_word(text: str) -> bool:
    return text in _table() or text.removesuffix("s") in _table()


@functools.cache
def _dictionary() -> str:
    return "\n" + gzip.decompress(resource("words", "english.txt.gz").read_bytes()).decode()


def is_english(text: str) -> bool:
    """Whether it is a real word, even one that a child would not know, and so no slip of the finger."""
    return is_word(text) or f"\n{text}\n" in _dictionary()


@functools.cache
def _parts_of_speech() -> dict[str, list[str]]:
    groups = tomllib.loads(resource("words", "parts-of-speech.toml").read_text(encoding="utf-8"))
    parts = {name: name.split("-") for name in groups}
    return {word: parts[name] for name, words in groups.items() for word in words.split()}


def used_as(word: str, part: str) -> bool | None:
    """Whether it is that part of speech. None if it is not listed, or is commonly that and another too."""
    parts = _parts_of_speech().get(word)
    return None if not parts or (part in parts and parts[1:]) else part in parts


def syllables(word: str) -> int | None:
    """None where people disagree. For an unlisted word it is an estimate from the spelling."""
    return _table()[word][1] if word in _table() else estimated_syllables(word)


def estimated_syllables(word: str) -> int:
    beats = len(re.findall(r"[aeiou]+y?|y(?![aeiou])", word))
    beats += len(re.findall(r"(?<![tscl])i[aou]|eo(?![up])|[aeiou]ing$", word))
    silent = re.search(
        r"([^aeioul]|[aeiouylr]l)e$|[aeiouy][^aeiou]*[^aeiouscxzghl]es$|[aeiouy][^aeiou]*[^aeioutdl]ed$|[gq]ue$",
        word,
    )
    inner = re.search(r"[aeiou][^aeiou]e(ly|ful|less|ment|ness)$", word)
    return max(1, beats - bool(silent) - bool(inner))
