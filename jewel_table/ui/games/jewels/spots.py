"""Where notes lie within a zone. It is all in shares of the zone, so it holds for a window of any shape."""

import functools
from collections.abc import Iterator, Sequence
from itertools import count
from typing import NamedTuple

from jewel_table.core.notes import Kind, Zone
from jewel_table.files.layout import Spot
from jewel_table.games.jewels.view import NoteView
from jewel_table.ui.art.backdrops import ZONE_LABEL

Spots = dict[Zone, dict[int, Spot]]

NOTE_SHARE = 0.9
"""Of its cell. The rest is room for the tilt."""
# Beyond this many notes in a zone, looking for gaps is slow and there are none worth having.
_MOST_TO_SEARCH = 60


class Grid(NamedTuple):
    """How many notes fit across and down a zone."""

    columns: int
    rows: int

    def places(self, steps: int = 1) -> Iterator[Spot]:
        """Row by row, `steps` to a cell, leaving the zone's name clear."""
        for row in range((self.rows - 1) * steps + 1):
            for column in range((self.columns - 1) * steps + 1):
                left, top = column / steps / self.columns, row / steps / self.rows
                if left >= ZONE_LABEL[0] - 0.01 or top >= ZONE_LABEL[1] - 0.01:
                    yield left + 0.5 / self.columns, top + 0.5 / self.rows

    def overlap(self, one: Spot, other: Spot) -> bool:
        return abs(one[0] - other[0]) * self.columns < 0.97 and abs(one[1] - other[1]) * self.rows < 0.97


def _grids() -> Iterator[Grid]:
    yield from (Grid(5, 2), Grid(6, 2), Grid(6, 3), Grid(8, 3))
    yield from (Grid(rows * 9 // 4, rows) for rows in count(4))


@functools.cache
def _capacity(grid: Grid) -> int:
    return sum(1 for _ in grid.places())


def grid_for(notes: Sequence[NoteView]) -> Grid:
    """Sized by kind as well as by zone, so that notes do not change size while they are sifted."""
    by_kind = max(sum(note.kind is kind for note in notes) for kind in Kind)
    most = max(by_kind + 1, *(sum(note.zone is zone for note in notes) for zone in Zone))
    return next(grid for grid in _grids() if _capacity(grid) >= most)


def tidied(notes: Sequence[NoteView], zone: Zone) -> dict[int, Spot]:
    here = [note for note in notes if note.zone is zone]
    here.sort(key=lambda note: (note.kind.home is not zone, note.id))
    return {note.id: spot for note, spot in zip(here, grid_for(notes).places(), strict=False)}


def completed(spots: Spots, notes: Sequence[NoteView]) -> Spots:
    """The spots, with a free one found for each note that lacks one. A zone with no gap is tidied."""
    grid, result = grid_for(notes), {zone: dict(spots.get(zone, {})) for zone in Zone}
    for zone, other in zip(Zone, reversed(Zone), strict=True):
        placed, here = result[zone], [note for note in notes if note.zone is zone]
        for note in here:
            if note.id in placed:
                continue
            taken = [placed[neighbour.id] for neighbour in here if neighbour.id in placed]
            near = result[other].get(note.id, (0.5, 0.5))[0]
            gap = _gap(grid, taken, near) if len(here) <= _MOST_TO_SEARCH else None
            placed.update({note.id: gap} if gap else tidied(notes, zone))
    return result


def room_for(note: NoteView, spots: Spots, notes: Sequence[NoteView]) -> Spot:
    """A free place for a note in the zone where it belongs."""
    zone = note.kind.home
    taken = [spots[zone][other.id] for other in notes if other.zone is zone]
    return _gap(grid_for(notes), taken, spots[note.zone][note.id][0]) or (0.5, 0.5)


def _gap(grid: Grid, taken: Sequence[Spot], near: float) -> Spot | None:
    for steps in (1, 3):
        free = [spot for spot in grid.places(steps) if not any(grid.overlap(spot, other) for other in taken)]
        if free:
            return min(free, key=lambda spot: abs(spot[0] - near) + abs(spot[1] - 0.7) * 1.2)
    return None
