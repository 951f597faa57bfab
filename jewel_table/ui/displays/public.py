"""The table as anybody may see it: for the class's window and for Help."""

from collections.abc import Sequence

from PySide6.QtCore import QSizeF

from jewel_table.core.game import View
from jewel_table.files.layout import Layout
from jewel_table.games.classroom.view import ClassView
from jewel_table.games.eleusis.view import EleusisView
from jewel_table.games.jewels.view import JewelsView
from jewel_table.ui.board.plan import BoardPlan
from jewel_table.ui.classroom.plans import plan_for
from jewel_table.ui.felt.fan import in_order
from jewel_table.ui.felt.plan import FeltPlan
from jewel_table.ui.table.picture import Picture, Scroll


def public_layout(view: View, layout: Layout) -> Layout:
    """Built up from what the view shows, so it has no half-written note and no hidden hand."""
    hands = view.hands if isinstance(view, EleusisView) else ()
    orders = {seat: in_order(hand, layout.hands.get(seat, [])) for seat, hand in enumerate(hands) if hand}
    return Layout(
        spots={zone: dict(spots) for zone, spots in layout.spots.items()},
        hands=orders,
        string=[card for card in layout.string if any(card in hand for hand in orders.values())],
        seconds=layout.seconds,
        paused=layout.paused,
        suit=layout.suit,
    )


def public_picture(
    view: View,
    layout: Layout,
    size: QSizeF,
    seats: Sequence[float] = (),
    scroll: Scroll | None = None,
    zoom: float = 1,
) -> Picture:
    scroll = scroll or Scroll()
    if isinstance(view, ClassView):
        return plan_for(view, layout, size, scroll, zoom).picture()
    if isinstance(view, JewelsView):
        return BoardPlan(view, size, zoom).picture(layout.spots, scroll.ledger)
    assert isinstance(view, EleusisView)
    return FeltPlan(view, size, scroll.line, zoom).picture(layout, seats, scroll.ledger)
