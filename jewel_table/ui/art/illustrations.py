"""What a note can show above its writing: a drawing, a figure, a photo or an emoji."""

import functools

from PySide6.QtCore import QBuffer, QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import (
    QBrush,
    QFontDatabase,
    QImage,
    QImageReader,
    QPainter,
    QPainterPath,
    QTextLayout,
    QTransform,
)

from jewel_table.core import drawing as drawings
from jewel_table.core import limits
from jewel_table.core.album import Jpeg
from jewel_table.core.faces import Drawn, Pegged, Photo, Shown, Stacked, WithEmoji
from jewel_table.ui.art import theme
from jewel_table.ui.art.base import box, inset, pen
from jewel_table.ui.art.figures import paint_figure
from jewel_table.ui.art.lettering import Style, write

PEN_WIDTH = 16
"""In the units of a drawing."""
_EMOJI_FONTS = ("Apple Color Emoji", "Segoe UI Emoji", "Noto Color Emoji")
_EMOJI_SIDE = 160


def paint_drawing(
    painter: QPainter, drawing: drawings.Drawing, canvas: QRectF, ink: str, thinnest: float = 0
) -> None:
    path, scale = QPainterPath(), canvas.width() / drawings.WIDTH
    for stroke in drawing:
        path.moveTo(stroke[0] - 0.5, stroke[1])
        for x, y in zip(stroke[::2], stroke[1::2], strict=True):
            path.lineTo(x, y)
    painter.setBrush(QBrush())
    painter.setPen(pen(ink, max(PEN_WIDTH * scale, thinnest)))
    painter.drawPath(QTransform(scale, 0, 0, scale, canvas.x(), canvas.y()).map(path))


def decoded(picture: Jpeg) -> QImage:
    """Null if it is lost, or is not one that this program could have kept."""
    buffer = QBuffer()
    buffer.setData(picture.data)
    reader = QImageReader(buffer, b"jpeg")
    reader.setAutoDetectImageFormat(False)
    size = reader.size()
    return reader.read() if 0 < max(size.width(), size.height()) <= limits.PICTURE_SIDE else QImage()


@functools.cache
def _emoji_font() -> str:
    return next(filter(QFontDatabase.hasFamily, _EMOJI_FONTS), "")


def _laid_out(emoji: str) -> QTextLayout:
    layout = QTextLayout(emoji, theme.font(_EMOJI_SIDE * 0.8, _emoji_font()))
    layout.beginLayout()
    layout.createLine()
    layout.endLayout()
    return layout


@functools.cache
def has_glyph(emoji: str) -> bool:
    """A font that lacks it would show a box, or a flag as two letters."""
    if not (emoji and _emoji_font()):
        return False
    runs = [run for run in _laid_out(emoji).glyphRuns() if run.rawFont().familyName() == _emoji_font()]
    wide = (
        glyph
        for run in runs
        for glyph, step in zip(
            run.glyphIndexes(), run.rawFont().advancesForGlyphIndexes(run.glyphIndexes()), strict=True
        )
        if step.x()
    )
    return [bool(glyph) for glyph in wide] == [True]


def emoji_image(emoji: str) -> QImage:
    """As a picture, since a colour font can neither be tilted smoothly nor go into a PDF."""
    image, layout = (
        QImage(_EMOJI_SIDE, _EMOJI_SIDE, QImage.Format.Format_ARGB32_Premultiplied),
        _laid_out(emoji),
    )
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        layout.draw(painter, QRectF(image.rect()).center() - layout.lineAt(0).naturalTextRect().center())
    return image


def illustrated(face: Shown) -> bool:
    """Whether a note needs room for more than its writing."""
    return has_glyph(face.emoji) if isinstance(face, WithEmoji) else not isinstance(face, str | Stacked)


def caption_of(face: Shown) -> str:
    """Colour is never the only sign of a figure's colour."""
    return face.figure.colour if isinstance(face, Pegged) else str(face)


def _within(room: QRectF, shape: QSizeF) -> QRectF:
    rect = QRectF(QPointF(), shape.scaled(room.size(), Qt.AspectRatioMode.KeepAspectRatio))
    rect.moveCenter(room.center())
    return rect


def _paint_image(painter: QPainter, image: QImage, rect: QRectF) -> None:
    # A painter only samples, which makes a much smaller picture grainy.
    pixels = painter.deviceTransform().mapRect(rect).size().toSize() * 1.5
    if 0 < pixels.width() < image.width():
        image = image.scaled(
            pixels, Qt.AspectRatioMode.KeepAspectRatio, Qt.TransformationMode.SmoothTransformation
        )
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
    painter.drawImage(rect, image)


def drawing_canvas(room: QRectF) -> QRectF:
    canvas = _within(room, QSizeF(drawings.WIDTH, drawings.HEIGHT))
    return canvas.translated(0, room.top() - canvas.top())


def illustrate(
    painter: QPainter, face: Shown, room: QRectF, ink: str, thinnest: float = 0, on_paper: bool = False
) -> None:
    """What goes `on_paper` has no colour."""
    if isinstance(face, Drawn):
        paint_drawing(painter, face.strokes, drawing_canvas(room), ink, thinnest)
    elif isinstance(face, Pegged):
        paint_figure(painter, face.figure, room, ink if on_paper else "")
    elif isinstance(face, WithEmoji) and has_glyph(face.emoji):
        disc = _within(room, QSizeF(1, 1))
        box(painter, disc, disc.width() / 2, theme.tint(theme.WHITE, 150))
        _paint_image(painter, emoji_image(face.emoji), disc)
    elif isinstance(face, Photo) and (image := decoded(face.picture)).isNull():
        write(painter, "This picture is lost.", room, room.height() / 4, Style(ink, centred=True))
    elif isinstance(face, Photo):
        edge = room.height() / 40
        rect = _within(inset(room, edge), image.size().toSizeF())
        box(painter, inset(rect, -edge), 1, theme.WHITE, pen(theme.tint(ink, 70), 1))
        _paint_image(painter, image, rect)
