"""The journey: eight chapters of eight puzzles, from resources/puzzles/journey.toml."""

import functools
import tomllib
from collections.abc import Collection
from typing import NamedTuple

import msgspec

from jewel_table.core.puzzle import Puzzle
from jewel_table.core.resources import resource
from jewel_table.rules import box
from jewel_table.rules.box import BoxedRule
from jewel_table.rules.puzzles.prepared import Prepared, domain_of, opening_in

KIND = "journey"


class _Stone(msgspec.Struct, forbid_unknown_fields=True):
    name: str
    """Progress is kept by it, so that puzzles can change places. It says nothing of the rule."""
    rule: str
    opening: str
    par: int
    hints: tuple[str, ...] = ()
    about: str = ""
    tip: str = ""


class _Written(msgspec.Struct, forbid_unknown_fields=True):
    title: str
    picture: str
    about: str
    lesson: str
    tip: str
    puzzle: list[_Stone]


class Chapter(NamedTuple):
    title: str
    picture: str
    lesson: str
    """The way of thinking that it teaches."""
    puzzles: tuple[Prepared, ...]


def _rule(stone: _Stone, domain: str) -> BoxedRule:
    return (
        BoxedRule(stone.rule, "medium", stone.hints, domain)
        if stone.hints
        else box.by_wording()[domain, stone.rule]
    )


def _chapter(written: _Written) -> Chapter:
    puzzles = (
        Prepared(
            Puzzle(
                f"{KIND} {stone.name}",
                f"{written.title}, puzzle {number}",
                stone.par,
                stone.tip or written.tip,
            ),
            _rule(stone, domain_of(stone.about or written.about)),
            opening_in(stone.opening),
        )
        for number, stone in enumerate(written.puzzle, 1)
    )
    return Chapter(written.title, written.picture, written.lesson, tuple(puzzles))


@functools.cache
def chapters() -> tuple[Chapter, ...]:
    table = tomllib.loads(resource("puzzles", "journey.toml").read_text(encoding="utf-8"))
    return tuple(map(_chapter, msgspec.convert(table["chapter"], list[_Written])))


def puzzles() -> list[Prepared]:
    return [each for chapter in chapters() for each in chapter.puzzles]


def chapter_of(key: str) -> Chapter | None:
    return next((each for each in chapters() if any(one.puzzle.key == key for one in each.puzzles)), None)


def next_after(key: str, finished: Collection[str]) -> Prepared | None:
    """The first that is not finished, from there on and then round from the start."""
    every = puzzles()
    start = next((place + 1 for place, each in enumerate(every) if each.puzzle.key == key), 0)
    return next((each for each in (*every[start:], *every[:start]) if each.puzzle.key not in finished), None)
