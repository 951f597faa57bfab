"""Plain text that wraps, and shrinks until it fits."""

import re
from collections.abc import Collection, Sequence
from math import inf
from typing import cast

from msgspec import Struct
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QTextLayout, QTextLine, QTextOption

from jewel_table.core.figures import Figure, figures_quoted
from jewel_table.ui.art import theme
from jewel_table.ui.art.figures import paint_figure

_LEADING = 1.2
_SMALLEST = 4
# A long word is shrunk down to this share of the wanted size before it is broken.
_WHOLE_WORDS_DOWN_TO = 0.4
BULLET = "•  "
_FIGURE = 2.1
"""The side of a figure within a sentence, in heights of the type."""
_FOR_A_FIGURE = "M"


class Style(Struct, frozen=True):
    """The colour, face and alignment of some lettering."""

    colour: str = theme.INK
    family: str = theme.PRINT
    bold: bool = False
    centred: bool = False


def as_a_list(lines: Sequence[str]) -> str:
    """Several sentences as one text that has each under its own bullet. A lone sentence needs none."""
    return "\n".join(BULLET + line for line in lines) if lines[1:] else "".join(lines)


def _units(text: str) -> int:
    """A text's length as Qt counts it."""
    return len(text.encode("utf-16-le", "replace")) // 2


def _without_figures(text: str) -> tuple[str, dict[int, Figure]]:
    """With one letter to keep the place of each, and the figures by those places."""
    kept, figures, done = "", {}, 0
    for start, end, figure in figures_quoted(text):
        kept += text[done:start]
        figures[_units(kept)], kept, done = figure, kept + _FOR_A_FIGURE, end
    return kept + text[done:], figures


def _x_of(line: QTextLine, place: int) -> float:
    x, _ = cast("tuple[float, int]", line.cursorToX(place))
    return x


class Block:
    """A text laid out at one size and width."""

    def __init__(
        self, text: str, size: float, width: float, style: Style, lead: int = 0, headroom: float = inf
    ) -> None:
        """The first `lead` characters are picked out in gold. No figure is taller than `headroom`."""
        text, figures = _without_figures(text)
        self._figures: list[tuple[Figure, QRectF]] = []
        self.size, self._colour = size, style.colour
        font = theme.font(size, style.family, style.bold)
        self._layout = QTextLayout(text.replace("\n", "\N{LINE SEPARATOR}"), font)
        option = QTextOption(Qt.AlignmentFlag.AlignHCenter if style.centred else Qt.AlignmentFlag.AlignLeft)
        option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
        self._layout.setTextOption(option)
        spans, side = list[QTextLayout.FormatRange](), min(size * _FIGURE, headroom - 2)
        for place in figures:
            spans.append(span := QTextLayout.FormatRange())
            span.start, span.length = place, 1
            span.format.setForeground(QColor(Qt.GlobalColor.transparent))
            span.format.setFontLetterSpacingType(QFont.SpacingType.AbsoluteSpacing)
            span.format.setFontLetterSpacing(side - width_of(_FOR_A_FIGURE, size, style))
        if lead:
            spans.append(span := QTextLayout.FormatRange())
            span.start, span.length = 0, _units(text[:lead])
            span.format.setForeground(QColor(theme.GOLD))
            span.format.setFontWeight(700)
        self._layout.setFormats(spans)
        top, capitals = 0.0, QFontMetricsF(font).capHeight()
        bullets = {_units(text[: each.start()]) for each in re.finditer(f"^{BULLET}", text, re.MULTILINE)}
        self.lines: list[QRectF] = []
        self._layout.beginLayout()
        while (line := self._layout.createLine()).isValid():
            hangs = bullets and line.textStart() > min(bullets) and line.textStart() not in bullets
            indent = width_of(BULLET, size, style) if hangs else 0
            line.setLineWidth(width - indent)
            within = [at for at in figures if 0 <= at - line.textStart() < line.textLength()]
            pitch = max(side + 2 if within else 0, size * _LEADING)
            # Faces differ widely in the room they ask for, so lines are centred on their capitals.
            line.setPosition(QPointF(indent, top + (pitch + capitals) / 2 - line.ascent()))
            self.lines.append(QRectF(line.naturalTextRect().x(), top, line.naturalTextWidth(), pitch))
            self._figures += [(figures[at], QRectF(_x_of(line, at), top + 1, side, side)) for at in within]
            top += pitch
        self._layout.endLayout()
        self.height = top

    def letter(self, place: int) -> QRectF:
        line = self._layout.lineForTextPosition(place)
        rect = QRectF(self.lines[line.lineNumber()])
        rect.setLeft(_x_of(line, place))
        rect.setRight(_x_of(line, place + 1))
        return rect

    def draw(self, painter: QPainter, at: QPointF) -> None:
        painter.setPen(QColor(self._colour))
        self._layout.draw(painter, at)
        for figure, rect in self._figures:
            paint_figure(painter, figure, rect.translated(at))


def fitted(text: str, rect: QRectF, size: float, style: Style, lead: int = 0) -> Block:
    metrics = QFontMetricsF(theme.font(size, style.family, style.bold))
    widest = max(map(metrics.horizontalAdvance, text.split()), default=0)
    whole = size * 0.97 * rect.width() / widest if widest else size
    if whole >= max(size * _WHOLE_WORDS_DOWN_TO, 10):
        size = min(size, int(whole))
    elif whole < size:
        size *= 0.7
    room = rect.height()
    while (block := Block(text, size, rect.width(), style, lead, room)).height > room and size > _SMALLEST:
        size = min(size - 1, round(size * 0.93))
    return block


def write(painter: QPainter, text: str, rect: QRectF, size: float, style: Style, lead: int = 0) -> None:
    """As large as fits, up to `size`, half-way down the rectangle."""
    block = fitted(text, rect, size, style, lead)
    block.draw(painter, QPointF(rect.left(), rect.center().y() - block.height / 2))


def write_marked(
    painter: QPainter, text: str, rect: QRectF, size: float, style: Style, marked: Collection[int]
) -> None:
    """With a highlighter over the letters at those places."""
    block = fitted(text, rect, size, style)
    at = QPointF(rect.left(), rect.center().y() - block.height / 2)
    for place in {_units(text[:each]) for each in marked if 0 <= each < len(text)}:
        letter = block.letter(place).translated(at)
        painter.fillRect(letter, QColor("#fff3c4" if style.colour != theme.WHITE else theme.BLACK))
        painter.fillRect(letter.adjusted(0, letter.height() * 0.9, 0, 0), QColor(theme.RED))
    block.draw(painter, at)


def on_one_line(text: str, width: float, size: float, style: Style, least: float) -> tuple[str, float]:
    """The text and its size, shrunk to no less than that share, and only then cut short."""
    smallest = size * least
    while size > smallest and width_of(text, size, style) >= width:
        size = max(smallest, size - 1)
    metrics = QFontMetricsF(theme.font(size, style.family, style.bold))
    return metrics.elidedText(text, Qt.TextElideMode.ElideRight, width), size


def write_cut(
    painter: QPainter, text: str, rect: QRectF, size: float, style: Style, least: float = 0.85
) -> None:
    """One line, half-way down the rectangle."""
    text, size = on_one_line(text, rect.width() - 2, size, style, least)
    # Sizes are rounded to whole pixels, which can make it a hair too wide. It must still not wrap.
    block = Block(
        text, size, max(rect.width(), width_of(text, size, style) + 2), style, headroom=rect.height()
    )
    block.draw(painter, QPointF(rect.left(), rect.center().y() - block.height / 2))


def counted(old: str, new: str, share: float) -> str:
    """The new text, with its last number that far on its way up from the old one's."""
    was, now = (re.search(r"\d+(?=\D*$)", text.replace(",", "")) for text in (old, new))
    if not now or share >= 1 or (start := int(was[0]) if was else 0) >= int(now[0]):
        return new
    return f"{now.string[: now.start()]}{start + int((int(now[0]) - start) * share)}{now.string[now.end() :]}"


def width_of(text: str, size: float, style: Style) -> float:
    return QFontMetricsF(theme.font(size, style.family, style.bold)).horizontalAdvance(text)
