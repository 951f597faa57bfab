"""Phrases to build a rule from, for those who would rather click than type."""

import functools
import tomllib
from typing import Any

from jewel_table.core.moves import ANYTHING
from jewel_table.core.resources import resource
from jewel_table.rules.jewels.domains import DOMAINS

Menu = dict[str, Any]
"""By label: a further menu, or the phrase that the entry adds."""


@functools.cache
def _table() -> dict[str, Any]:
    return tomllib.loads(resource("language", "menus.toml").read_text(encoding="utf-8"))


def _entry(phrase: str) -> tuple[str, Menu | str]:
    before, _, rest = phrase.partition("{")
    name, _, after = rest.partition("}")
    if not name:
        return phrase, phrase
    choices = _table()["choices"][name].split("|")
    return f"{before}…{after}", {choice: f"{before}{choice}{after}" for choice in choices}


def menu(about: str) -> Menu:
    """`about` is "cards", a domain, or ANYTHING."""
    if about == ANYTHING:
        return {domain.capitalize(): menu(domain) for domain in DOMAINS if domain in _table()}
    return {heading: dict(map(_entry, phrases)) for heading, phrases in _table().get(about, {}).items()}


def extended(text: str, phrase: str) -> str:
    """Two tests side by side are joined by "and"; a condition starts a new clause."""
    text = text.rstrip()
    if not text or text.endswith((" and", " or", " not", ",", " otherwise")) or phrase in ("and", "or"):
        return f"{text} {phrase}".strip()
    return f"{text}; {phrase}" if phrase.startswith(("after", "otherwise")) else f"{text} and {phrase}"
