"""Checking what people type, and small pieces of English."""

import re
import unicodedata
from collections.abc import Sequence

from jewel_table.core.errors import IllegalMove

# Control codes would act on a terminal, and lone surrogates cannot be saved.
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff]")
_INVISIBLE = re.compile("[\\s\u00ad\u200b-\u200f\u2060\ufeff]")
_BEFORE_A_FRACTION = re.compile(r"(?<=\d) +(?=\d+ ?/)")


def tidy(text: str) -> str:
    """One line, single spaces, composed accents."""
    return unicodedata.normalize("NFC", " ".join(_UNPRINTABLE.sub(" ", text).split()))


def spelling(text: str) -> str:
    """What is left of a text when case and spacing are ignored."""
    # 1 1/2 is not 11/2.
    mixed = _BEFORE_A_FRACTION.sub("+", text) if "/" in text else text
    return _INVISIBLE.sub("", unicodedata.normalize("NFC", mixed.casefold()))


def check_text(text: str, what: str, limit: int) -> None:
    if len(text) > limit:
        raise IllegalMove(f"The {what} has {len(text):,} characters, and the limit is {limit}.")
    if not spelling(text):
        raise IllegalMove(f"The {what} is still blank.")
    if _UNPRINTABLE.search(text):
        raise IllegalMove(f"The {what} holds a character that cannot be shown.")


def quoted_last(text: str) -> str:
    """In quotes at the end of a sentence, with one full stop between them."""
    return f"“{text}”" if text.endswith((".", "!", "?")) else f"“{text}”."


def shortened(name: str, longest: int = 20) -> str:
    return name if len(name) <= longest else name[: longest - 1].rstrip() + "…"


def count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def listed(words: Sequence[str]) -> str:
    return " and ".join(filter(None, (", ".join(words[:-1]), *words[-1:])))


def sentence(text: str) -> str:
    """With a capital letter."""
    return text[:1].upper() + text[1:]
