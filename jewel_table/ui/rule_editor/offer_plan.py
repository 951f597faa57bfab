"""Where the parts of an offer go. All of it is always in sight, in columns and smaller type if need be."""

import functools
from bisect import bisect_left
from math import ceil
from typing import NamedTuple

from PySide6.QtCore import QRectF

from jewel_table.ui.art import theme
from jewel_table.ui.art.lettering import Block, Style, width_of
from jewel_table.ui.rule_editor.exhibit import WIDE
from jewel_table.ui.rule_editor.offer import WAY_OUT, Offer, Option

_BOLD = Style(bold=True)
_SMALLEST = 8
# These are all measured in sizes of type.
GAP, BADGE, PICTURE, _REMARK, _NARROWEST = 0.3, 2.3, 2.3, 0.88, 18


class Words(NamedTuple):
    """A sentence over a remark."""

    sentence: Block
    remark: Block | None

    @property
    def height(self) -> float:
        return self.sentence.height + (self.remark.height if self.remark else 0)


def _words(sentence: str, remark: str, width: float, size: float, ink: str = theme.PENCIL) -> Words:
    below = Block(remark, size * _REMARK, width, Style(ink)) if remark else None
    return Words(Block(sentence, size, width, _BOLD), below)


def _option(option: Option, width: float, size: float) -> Words:
    width -= size * (BADGE + GAP + (PICTURE * WIDE + GAP if option.clash else 0))
    return _words(option.sentence, option.remark, width, size, theme.GREEN if option.fits else theme.PENCIL)


class OfferPlan:
    """An offer laid out at one width and one size of type."""

    def __init__(self, offer: Offer, width: float, size: float, columns: int) -> None:
        self.size, gap = size, size * GAP
        self.keys: dict[int, tuple[QRectF, Words]] = {}
        """The place and the words of each button, by its number."""
        way_out = 0.0
        if offer.way_out:
            way_out = width_of(offer.way_out, size * _REMARK, _BOLD) + size * (BADGE + GAP)
            place = QRectF(width - way_out, 0, way_out, size * 2)
            self.keys[WAY_OUT] = place, _words(offer.way_out, "", way_out, size * _REMARK)
        self.picture = (
            QRectF(0, 0, size * PICTURE * WIDE * 1.2, size * PICTURE * 1.2) if offer.clash else QRectF()
        )
        # In a narrow column the picture goes above the words.
        stacked = width < size * _NARROWEST and not offer.options
        left = 0 if stacked else self.picture.width() + 2 * gap * bool(offer.clash)
        top = self.picture.height() * stacked
        self.heading = _words(offer.heading, offer.detail, width - way_out - gap - left, size)
        self.height = max(top + self.heading.height, self.picture.height(), size * 2)
        self.head = QRectF(left, top, width - way_out - gap - left, self.height - top)
        across = (width - gap * (columns - 1)) / columns
        options = [_option(option, across, size) for option in offer.options]
        for first in range(0, len(options), columns):
            line, top = options[first : first + columns], self.height + gap
            tall = max(size * PICTURE, *(each.height for each in line)) + 2 * gap
            for column, words in enumerate(line):
                self.keys[first + column + 1] = QRectF(column * (across + gap), top, across, tall), words
            self.height = top + tall


@functools.lru_cache(maxsize=32)
def lowest(offer: Offer, width: float, size: int) -> OfferPlan:
    """In whatever number of columns takes the least height."""
    most = max(1, min(len(offer.options), int(width / (size * _NARROWEST))))
    plans = (OfferPlan(offer, width, size, columns) for columns in range(1, most + 1))
    return min(plans, key=lambda plan: ceil(plan.height))


def fitted(offer: Offer, width: float, height: float, size: int) -> OfferPlan:
    """In the largest type that fits, up to that size."""
    if (plan := lowest(offer, width, size)).height <= height or size <= _SMALLEST:
        return plan
    sizes = range(size - 1, _SMALLEST, -1)
    too_large = bisect_left(sizes, True, key=lambda each: lowest(offer, width, each).height <= height)
    return lowest(offer, width, size - 1 - too_large)
