"""The four domains: what counts as an item, and the items that the computer draws its examples from."""

import functools
import re
import string
import unicodedata
from collections.abc import Iterable, Iterator
from itertools import product
from typing import Any

from jewel_table.rules import word_list
from jewel_table.rules.jewels import meaning as m
from jewel_table.rules.jewels import things
from jewel_table.rules.jewels.meaning import Item
from jewel_table.rules.logic import Node, Sides, sides
from jewel_table.rules.numbers import passing

DOMAINS = ("words", "numbers", "triples", "things")
_SIGNS = string.ascii_letters[:31]
# A dash parts two numbers in "2-4-6" and "2 - 4 - 6". In "1,-2" and "1 -2" it is a sign.
_GAP = r"(?:[\s,;]+|-\s*|\s+-\s+)"
_TRIPLE = re.compile(rf"[\s(\[]*(\d{{1,40}}){_GAP}(\d{{1,40}}){_GAP}(\d{{1,40}})[\s)\]]*")


def _spelt(text: str) -> Item | None:
    plain = "".join(
        letter
        for letter in unicodedata.normalize("NFKD", text.casefold())
        if not unicodedata.combining(letter)
    )
    if not re.fullmatch(r"[a-z][a-z '’-]*", plain := " ".join(plain.split()).rstrip(".!?")):
        return None
    return Item(plain, tuple(ord(letter) - 96 for letter in plain if letter.isalpha()))


def item_of(text: str, domain: str) -> Item | None:
    """None if the text is not something of this domain, or is a thing that the table lacks."""
    if domain == "words":
        return _spelt(text)
    if domain == "things":
        name = things.listed_name(text)
        return _spelt(name) if name else None
    if domain == "triples":
        found = _TRIPLE.fullmatch(text)
        return _triple(tuple(map(int, found.groups()))) if found else None
    digits = re.fullmatch(r"\d{1,3}(?:[, ]\d{3}){1,40}|\d{1,120}", text.strip())
    return _number(int(re.sub(r"\D", "", text))) if digits else None


def _number(number: int) -> Item:
    return Item(str(number), tuple(map(int, str(number))))


def _triple(row: tuple[int, ...]) -> Item:
    return Item("{},{},{}".format(*row), row)


@functools.cache
def items(domain: str) -> tuple[Item, ...]:
    """The most familiar first."""
    if domain == "numbers":
        return tuple(map(_number, [*range(1, 101), 0, *range(101, 1001)]))
    if domain == "triples":
        return tuple(map(_triple, sorted(product(range(1, 31), repeat=3), key=max)))
    names = word_list.words() if domain == "words" else things.table()
    return tuple(Item(name, tuple(ord(letter) - 96 for letter in name if letter.isalpha())) for name in names)


@functools.cache
def familiar(domain: str) -> int:
    """How many of the first items need no explaining to a child."""
    return {"words": word_list.familiar(), "numbers": 100, "triples": 12**3, "things": len(things.table())}[
        domain
    ]


def _judged(leaf: Node, item: Item) -> bool | None:
    return (
        things.table()[item.text].get(leaf.property, False)
        if isinstance(leaf, m.Has)
        else m.holds(leaf, item)
    )


def judge(meaning: Node, item: Item) -> bool | None:
    yes, no = sides(meaning, lambda leaf: _as_bits([_judged(leaf, item)]), 1)
    return bool(yes) if yes or no else None


def truth(meaning: Node, domain: str) -> Sides:
    """One bit for each item of the domain."""
    return sides(meaning, lambda leaf: _leaf_truth(leaf, domain), (1 << len(items(domain))) - 1)


def places(bits: int) -> Iterator[int]:
    return (match.start() for match in re.finditer("1", f"{bits:b}"[::-1]))


@functools.lru_cache(maxsize=24)
def _column(term: Node, domain: str) -> list[Any]:
    return [m.value(term, item) for item in items(domain)]


@functools.lru_cache(maxsize=1024)
def _leaf_truth(leaf: Node, domain: str) -> Sides:
    # A term takes few different values, so each of those is tested once.
    if isinstance(leaf, m.Fits):
        return _as_bits(
            map(functools.cache(functools.partial(m.fits, leaf.test)), _column(leaf.term, domain))
        )
    if isinstance(leaf, m.Compares):
        compare = functools.cache(functools.partial(m.compares, leaf.sign))
        return _as_bits(map(compare, _column(leaf.left, domain), _column(leaf.right, domain)))
    if isinstance(leaf, m.Stretch):
        return _as_bits(map(bool, map(_pattern(leaf).search, _rows(domain))))
    return _as_bits(_judged(leaf, item) for item in items(domain))


@functools.cache
def _rows(domain: str) -> list[str]:
    """With a letter for each number, so that a regular expression can look for a stretch."""
    return ["".join(_SIGNS[number] for number in item.row) for item in items(domain)]


def _pattern(leaf: m.Stretch) -> re.Pattern[str]:
    classes = ("".join(_SIGNS[each] for each in passing(test, range(len(_SIGNS)))) for test in leaf.tests)
    body = "".join(f"[{signs}-]" for signs in classes)
    return re.compile({"start": f"^{body}", "end": f"{body}$", "anywhere": body}[leaf.where])


def _as_bits(verdicts: Iterable[bool | None]) -> Sides:
    text = "".join(map({True: "y", False: "n", None: "?"}.__getitem__, verdicts))[::-1]
    yes, no = (int(text.translate(str.maketrans("yn?", digits)), 2) for digits in ("100", "010"))
    return yes, no
