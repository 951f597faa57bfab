"""How a piece is turned and stretched on its way somewhere. Each pose ends flat, at share 1."""

from collections.abc import Callable
from math import cos, pi, sin

from PySide6.QtCore import Qt
from PySide6.QtGui import QTransform
from PySide6.QtWidgets import QGraphicsPixmapItem

from jewel_table.ui.table.motion import eased

Pose = Callable[[float], QTransform]
FLIPPED_AT = 0.45
"""The share of its way at which a card that is being turned over stands on its edge."""


def strike(item: QGraphicsPixmapItem, transform: QTransform) -> None:
    """Smoothing is slow, so only a piece that is turned or stretched gets it."""
    modes = Qt.TransformationMode
    plain = not (transform.isRotating() or transform.isScaling())
    item.setTransformationMode(modes.FastTransformation if plain else modes.SmoothTransformation)
    item.setTransform(transform)


def turning(degrees: float, scale: float) -> Pose:
    def pose(share: float) -> QTransform:
        left = 1 - eased(share)
        size = 1 + (scale - 1) * left
        return QTransform().rotate(degrees * left).scale(size, size)

    return pose


def settling(degrees: float, scale: float) -> Pose:
    """It swings a little past flat, as paper does."""

    def pose(share: float) -> QTransform:
        swing, size = (1 - share) ** 2 * cos(share * 1.5 * pi), 1 + (scale - 1) * (1 - eased(share))
        return QTransform().rotate(degrees * swing).scale(size, size)

    return pose


def flipping(degrees: float) -> Pose:
    def pose(share: float) -> QTransform:
        turned = min(1, max(0, 0.5 + (share - FLIPPED_AT) * 2))
        edge = abs(cos(turned * pi))
        return QTransform().rotate(degrees * (1 - eased(share))).scale(max(0.03, edge), 1 + 0.1 * (1 - edge))

    return pose


def peeling(share: float) -> QTransform:
    """It curls up from the pad, and flattens as it grows."""
    curl, size = sin(eased(share) * pi) if share < 1 else 0, 0.5 + 0.5 * eased(share)
    return QTransform().rotate(-12 * curl).shear(0.3 * curl, 0).scale(size, size * (1 - 0.35 * curl))


def shaking(reach: float) -> Pose:
    return lambda share: QTransform.fromTranslate(round(reach * sin(share * 7 * pi) * (1 - share)), 0)


def swelling(share: float) -> QTransform:
    size = 1 + 0.14 * sin(share * pi) if share < 1 else 1
    return QTransform.fromScale(size, size)
