"""Small pieces of English that read-backs are made of."""

import re
from collections.abc import Sequence

SMALL_NUMBERS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_SOUNDS_LIKE_A_VOWEL = re.compile(r"[aeio]\w|[AEFHILMNORSX]\b|8|1[18]\b")
_VERB = re.compile(
    r"\b(is|are|can|has|(?:start|end|read|open|make|share|fit|put|leave|swap)s|goes|matches"
    r"|(?<=^it )[a-z]+s)\b"
)
_BARE = {"is": "be", "has": "have", "goes": "go", "matches": "match"}


def either(words: Sequence[str]) -> str:
    return " or ".join(filter(None, (", ".join(words[:-1]), words[-1])))


def an(noun: str) -> str:
    return f"{'an' if _SOUNDS_LIKE_A_VOWEL.match(noun) else 'a'} {noun}"


def spelt(number: int) -> str:
    """How many, in a word if it is short, so that "two 7’s" is not "2 7’s"."""
    return SMALL_NUMBERS[number] if 0 <= number < len(SMALL_NUMBERS) else str(number)


def times(number: int) -> str:
    return {1: "once", 2: "twice"}.get(number) or f"{spelt(number)} times"


def _bare(verb: str) -> str:
    return _BARE.get(verb) or verb.removesuffix("s")


def denial(clause: str) -> str:
    """With its first verb denied."""

    def denied(verb: re.Match[str]) -> str:
        short = {"is": "is not", "are": "are not", "can": "cannot"}
        return short.get(verb[0]) or f"does not {_bare(verb[0])}"

    return _VERB.sub(denied, clause, count=1)


def after_must(predicate: str) -> str:
    """ "Is red" becomes "be red", and "does not fit" becomes "not fit"."""
    verb, _, rest = predicate.partition(" ")
    if rest.startswith("not "):
        return rest if verb == "does" else f"not be {rest.removeprefix('not ')}"
    return f"{_bare(verb)} {rest}"


def as_sentence(text: str) -> str:
    return f"{text[0].upper()}{text[1:]}."
