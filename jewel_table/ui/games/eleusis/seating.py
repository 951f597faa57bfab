"""Who sits where round the felt."""

from PySide6.QtCore import QPointF, QRectF

from jewel_table.games.eleusis.state import Step
from jewel_table.games.eleusis.view import EleusisView
from jewel_table.ui.art.tokens import Backs, Place
from jewel_table.ui.table.picture import FURNITURE, Picture, around, sides

PLATES = FURNITURE + 5
"""Cards that are dealt to a seat come to rest under its plate."""
_TO_A_SIDE, _ALONG_THE_TOP = 3, 6
_SIDE_WIDTH, _ENVELOPE = 118, (116, 68)


class Seating:
    """The seats, clockwise. Somebody whose hand is always the one at the front sits there too."""

    def __init__(self, view: EleusisView) -> None:
        self._view, seats = view, range(len(view.held))
        players = [seat for seat in seats if seat != view.judge]
        people = [seat for seat in players if not view.setup.seats[seat].computer]
        holders = players if view.setup.private_hands or not people else people
        self.home = holders[0] if len(holders) == 1 else None
        first = view.judge - (len(seats) - 1) // 2 if self.home is None else self.home + 1
        ring = [(first + step) % len(seats) for step in range(len(seats) - (self.home is not None))]
        # The judge is at the top, unless that would crowd it.
        left = min(_TO_A_SIDE, ring.index(view.judge))
        right = min(_TO_A_SIDE, len(ring) - 1 - ring.index(view.judge))
        if len(ring) - left - right > _ALONG_THE_TOP:
            left = right = _TO_A_SIDE
        self._left, self._right = ring[:left][::-1], ring[len(ring) - right :]
        self._top = ring[left : len(ring) - right]
        self.plates: dict[int, QRectF] = {}
        self._backs: dict[int, QRectF] = {}
        self.envelope = QRectF()

    @property
    def awaited(self) -> int | None:
        """A computer does not play while a person may still speak."""
        first = self._view.person_first
        return self._view.turn.lead if first is None else first

    def margins(self, u: float) -> tuple[float, float]:
        """The room that the seats take at the left and at the right."""
        left, right = ((_SIDE_WIDTH + 14 if side else 40) * u for side in (self._left, self._right))
        return left, right

    def lay_out(self, top: QRectF, between: QRectF, front: QRectF, u: float) -> None:
        """Along the `top`, at the two ends of the band `between`, and at the `front`."""
        gap, envelope = 8 * u, _ENVELOPE[0] * u
        width = min(196 * u, (top.width() - envelope - gap) / len(self._top) - gap)
        left = top.center().x() - (len(self._top) * (width + gap) + envelope) / 2
        beside = self._view.judge if self._view.judge in self._top else self._top[-1]
        for seat in self._top:
            self.plates[seat] = plate = QRectF(left, top.top(), width, 50 * u)
            self._backs[seat] = around(
                QPointF(plate.center().x(), plate.bottom() + 2 * u), width * 0.7, 46 * u
            )
            left += width + gap
            if seat == beside:
                self.envelope = QRectF(left, top.top() + 4 * u, envelope, _ENVELOPE[1] * u)
                left += envelope + gap
        width = _SIDE_WIDTH * u
        for seats, edge in ((self._left, between.left()), (self._right, between.right() - width)):
            share = between.height() / max(1, len(seats))
            tall = min(share - 2 * u, 148 * u)
            for place, seat in enumerate(seats):
                whole = QRectF(edge, between.top() + (place + 0.5) * share - tall / 2, width, tall)
                self.plates[seat] = whole.adjusted(0, tall * 0.5, 0, 0)
                self._backs[seat] = whole.adjusted(0, 0, 0, -tall * 0.54)
        if self.home is not None:
            self.plates[self.home] = front

    def add_to(self, picture: Picture) -> None:
        view = self._view
        for seat, rect in self.plates.items():
            if seat == self.home and view.step in (Step.OVER, Step.SORT):
                continue
            own, upright = view.setup.seats[seat], seat in self._left or seat in self._right
            art = Place(
                *sides(rect), seat, own.name, view.roles[seat], own.computer, seat == self.awaited, upright
            )
            picture.add(f"seat:{seat}", art, rect, PLATES)
            at_the_front = seat == view.in_front and not view.ended
            if view.held[seat] and seat != self.home and not at_the_front:
                fan = self._backs[seat]
                picture.add(f"backs:{seat}", Backs(*sides(fan), view.held[seat]), fan, PLATES - 1)
