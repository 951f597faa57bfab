"""Plain text that wraps, and shrinks until it fits."""

import re
from collections.abc import Sequence

from msgspec import Struct
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QTextLayout, QTextOption

from jewel_table.ui.art import theme

_LEADING = 1.2
_SMALLEST = 4
# A long word is shrunk down to this share of the wanted size before it is broken.
_WHOLE_WORDS_DOWN_TO = 0.4
BULLET = "•  "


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


class Block:
    """A text laid out at one size and width."""

    def __init__(self, text: str, size: float, width: float, style: Style, lead: int = 0) -> None:
        """The first `lead` characters are picked out in gold."""
        self.size, self._colour = size, style.colour
        font = theme.font(size, style.family, style.bold)
        self._layout = QTextLayout(text.replace("\n", "\N{LINE SEPARATOR}"), font)
        option = QTextOption(Qt.AlignmentFlag.AlignHCenter if style.centred else Qt.AlignmentFlag.AlignLeft)
        option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
        self._layout.setTextOption(option)
        if lead:
            span = QTextLayout.FormatRange()
            span.start, span.length = 0, _units(text[:lead])
            span.format.setForeground(QColor(theme.GOLD))
            span.format.setFontWeight(700)
            self._layout.setFormats([span])
        pitch, capitals = size * _LEADING, QFontMetricsF(font).capHeight()
        bullets = {_units(text[: each.start()]) for each in re.finditer(f"^{BULLET}", text, re.MULTILINE)}
        self.lines: list[QRectF] = []
        self._layout.beginLayout()
        while (line := self._layout.createLine()).isValid():
            hangs = bullets and line.textStart() > min(bullets) and line.textStart() not in bullets
            indent = width_of(BULLET, size, style) if hangs else 0
            line.setLineWidth(width - indent)
            top = pitch * len(self.lines)
            # Faces differ widely in the room they ask for, so lines are centred on their capitals.
            line.setPosition(QPointF(indent, top + (pitch + capitals) / 2 - line.ascent()))
            self.lines.append(QRectF(line.naturalTextRect().x(), top, line.naturalTextWidth(), pitch))
        self._layout.endLayout()
        self.height = pitch * len(self.lines)

    def draw(self, painter: QPainter, at: QPointF) -> None:
        painter.setPen(QColor(self._colour))
        self._layout.draw(painter, at)


def fitted(text: str, rect: QRectF, size: float, style: Style, lead: int = 0) -> Block:
    metrics = QFontMetricsF(theme.font(size, style.family, style.bold))
    widest = max(map(metrics.horizontalAdvance, text.split()), default=0)
    whole = size * 0.97 * rect.width() / widest if widest else size
    if whole >= max(size * _WHOLE_WORDS_DOWN_TO, 10):
        size = min(size, int(whole))
    elif whole < size:
        size *= 0.7
    while (block := Block(text, size, rect.width(), style, lead)).height > rect.height() and size > _SMALLEST:
        size = min(size - 1, round(size * 0.93))
    return block


def write(painter: QPainter, text: str, rect: QRectF, size: float, style: Style, lead: int = 0) -> None:
    """As large as fits, up to `size`, half-way down the rectangle."""
    block = fitted(text, rect, size, style, lead)
    block.draw(painter, QPointF(rect.left(), rect.center().y() - block.height / 2))


def write_cut(painter: QPainter, text: str, rect: QRectF, size: float, style: Style) -> None:
    """One line that shrinks only a little, and is then cut short."""
    metrics = QFontMetricsF(theme.font(size * 0.85, style.family, style.bold))
    text = metrics.elidedText(text, Qt.TextElideMode.ElideRight, rect.width() - 2)
    if width_of(text, size, style) >= rect.width():
        size *= 0.85
    # Sizes are rounded to whole pixels, which can make it a hair too wide. It must still not wrap.
    block = Block(text, size, max(rect.width(), width_of(text, size, style) + 2), style)
    block.draw(painter, QPointF(rect.left(), rect.center().y() - block.height / 2))


def counted(old: str, new: str, share: float) -> str:
    """The new text, with its last number that far on its way up from the old one's."""
    was, now = (re.search(r"\d+(?=\D*$)", text.replace(",", "")) for text in (old, new))
    if not now or share >= 1 or (start := int(was[0]) if was else 0) >= int(now[0]):
        return new
    return f"{now.string[: now.start()]}{start + int((int(now[0]) - start) * share)}{now.string[now.end() :]}"


def width_of(text: str, size: float, style: Style) -> float:
    return QFontMetricsF(theme.font(size, style.family, style.bold)).horizontalAdvance(text)
