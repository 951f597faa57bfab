"""Line figures on a board of pegs, and the notation that notes, saves and lists keep them in."""

from __future__ import annotations

import functools
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import pairwise
from math import cos, gcd, pi, sin, tau
from typing import NamedTuple

PEGS = 7
"""Along each side of the board."""
BLACK = "black"
COLOURS = (BLACK, "red", "blue", "green", "purple")
REGULAR = {"equilateral triangle": 3, "regular pentagon": 5, "regular hexagon": 6, "regular octagon": 8}
READY_MADE = ("circle", "oval", "semicircle", *REGULAR)
"""Pegs cannot make these."""

Peg = tuple[int, int]
Band = Sequence[Peg]
Line = tuple[Peg, Peg]
Spot = tuple[float, float]
"""A place on the board, which need not be a peg."""

_PEG = "[0-6],[0-6]"
_BAND = f"{_PEG}(?: {_PEG})+"
_NOTATION = re.compile(
    f"(?:an? )?(?:({'|'.join(COLOURS)}) )?(?:({'|'.join(READY_MADE)})|({_BAND}(?:;{_BAND})*);?)"
)
_LONGEST_TEXT = 2_000
_IN_A_SENTENCE = re.compile(rf"\b({'|'.join(COLOURS)}) (?:shape |jewel |sand )?(\[([^\[\]]+)\])")
_CURVE_STEPS = 72


def _merged(pieces: Iterable[Line]) -> tuple[Line, ...]:
    """Pieces that lie along one line, and touch or overlap, become one."""
    along: dict[tuple[int, int, int], list[Line]] = {}
    for one, other in pieces:
        if one != other:
            (x, y), end = min(one, other), max(one, other)
            step = gcd(end[0] - x, end[1] - y)
            dx, dy = (end[0] - x) // step, (end[1] - y) // step
            along.setdefault((dx, dy, dx * y - dy * x), []).append(((x, y), end))
    lines: list[Line] = []
    for first, *others in map(sorted, along.values()):
        lines.append(first)
        for start, end in others:
            if start <= lines[-1][1]:
                lines[-1] = lines[-1][0], max(lines[-1][1], end)
            else:
                lines.append((start, end))
    return tuple(sorted(lines))


class Figure(NamedTuple):
    """Only what is seen, so two that look alike are equal however they were drawn."""

    lines: tuple[Line, ...] = ()
    colour: str = BLACK
    ready_made: str = ""

    @classmethod
    def of_bands(cls, bands: Iterable[Band], colour: str = BLACK) -> Figure:
        return cls(_merged(piece for band in bands for piece in pairwise(band)), colour)

    @property
    def bands(self) -> list[list[Peg]]:
        """Its lines, strung end to end."""
        left, bands = list(self.lines), []
        while left:
            ends = Counter(peg for line in left for peg in line)
            band = [min(ends, key=lambda peg: (ends[peg] % 2 == 0, peg))]
            while line := next((each for each in left if band[-1] in each), None):
                left.remove(line)
                band.append(line[line[0] == band[-1]])
            bands.append(band)
        return bands

    @property
    def text(self) -> str:
        pegs = "; ".join(" ".join(f"{x},{y}" for x, y in band) for band in self.bands)
        return f"{self.colour} {self.ready_made or pegs}".removeprefix(f"{BLACK} ")

    @property
    def paths(self) -> Sequence[Sequence[Spot]]:
        """For drawing it."""
        if not self.ready_made:
            return self.bands
        steps = REGULAR.get(self.ready_made, _CURVE_STEPS)
        # So that a polygon stands on a side.
        turns = [pi / 2 + tau * (step + 0.5) / steps for step in range(steps)]
        if self.ready_made == "semicircle":
            turns = [pi + pi * step / steps for step in range(steps + 1)]
        tall = 2 if self.ready_made == "oval" else 3
        path = [(3 + 3 * cos(turn), tall * sin(turn)) for turn in (*turns, turns[0])]
        down = 3 - (min(y for _, y in path) + max(y for _, y in path)) / 2
        return [[(x, y + down) for x, y in path]]

    @property
    def quoted(self) -> str:
        """For a sentence. Where that can be drawn, the figure takes the place of its brackets."""
        return f"the {self.colour} shape [{self._replace(colour=BLACK).text}]"

    @property
    def described(self) -> str:
        """For somebody who cannot see it. This names no property, which could give a rule away."""
        if self.ready_made:
            return f"a {self.colour} {self.ready_made}"
        bands = (" to ".join(f"{x},{y}" for x, y in band) for band in self.bands)
        return f"a {self.colour} figure from peg {', and from '.join(bands)}"


@functools.lru_cache(maxsize=512)
def figure_in(text: str) -> Figure | None:
    """None unless the text is in the notation, and has a line to show."""
    spaced = re.sub(r" ?([,;]) ?", r"\1", " ".join(text.lower().split()))
    if len(text) > _LONGEST_TEXT or not (found := _NOTATION.fullmatch(spaced)):
        return None
    colour, ready_made, pegs = found[1] or BLACK, found[2], found[3]
    if ready_made:
        return Figure((), colour, ready_made)
    bands = ([(int(peg[0]), int(peg[2])) for peg in band.split()] for band in pegs.split(";"))
    return figure if (figure := Figure.of_bands(bands, colour)).lines else None


def figures_quoted(sentence: str) -> list[tuple[int, int, Figure]]:
    """Each with the place of its brackets."""
    found = _IN_A_SENTENCE.finditer(sentence) if "[" in sentence else ()
    return [(*each.span(2), figure) for each in found if (figure := figure_in(f"{each[1]} {each[3]}"))]
