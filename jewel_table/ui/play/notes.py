"""Putting notes on a SIEVE and a DESERT, for every game that has them."""

from collections.abc import Mapping, Sequence

from PySide6.QtCore import QPointF, QRectF

from jewel_table.core.faces import Face, Shown
from jewel_table.core.moves import ANYTHING
from jewel_table.core.notes import Zone
from jewel_table.core.proof import ProofView
from jewel_table.files.layout import Spot
from jewel_table.rules.jewels.domains import DOMAINS
from jewel_table.rules.jewels.domains.shapes import Shapes
from jewel_table.ui.table.contract import Target

SHAPES = Shapes.name
GEOBOARD = "geoboard"
"""The key of the piece that brings it out."""


def takes_figures(announced: str) -> bool:
    return announced in (SHAPES, ANYTHING)


def face_typed(text: str, announced: str) -> Face:
    """In a round about shapes, "a red kite" is a figure."""
    return DOMAINS[announced].face(text) if announced in DOMAINS else text


def note_key(note: int) -> str:
    return f"note:{note}"


def trial_key(proof: ProofView) -> str:
    return f"trial:{proof.number}"


def look_of(face: Face, announced: str) -> Shown:
    """What a note shows in a round about that. It never depends on the secret."""
    return DOMAINS[announced].look(face) if announced in DOMAINS and isinstance(face, str) else face


def suggesting(announced: str, begun: str) -> list[Shown]:
    """What the computer knows that begins so. This too depends only on what was announced."""
    about = DOMAINS.get(announced)
    return (
        [name if announced == SHAPES else about.look(name) for name in about.suggested(begun)]
        if about
        else []
    )


def spot_in(zone: QRectF, point: QPointF) -> Spot:
    """The place as shares of the zone, which hold for a window of any size."""
    x, y = (point.x() - zone.left()) / zone.width(), (point.y() - zone.top()) / zone.height()
    return round(min(max(x, 0), 1), 4), round(min(max(y, 0), 1), 4)


def point_in(zone: QRectF, spot: Spot) -> QPointF:
    return zone.topLeft() + QPointF(spot[0] * zone.width(), spot[1] * zone.height())


def zone_targets(zones: Mapping[Zone, QRectF], lit: Sequence[Zone], home: Zone | None = None) -> list[Target]:
    """Where a carried note can be dropped. `home` is where it lies."""
    return [
        Target(zone.value, rect, rect if zone in lit else None, zone is home) for zone, rect in zones.items()
    ]
