"""Which picture a class game gets."""

from PySide6.QtCore import QSizeF

from jewel_table.files.layout import Layout
from jewel_table.games.classroom.view import ClassView
from jewel_table.ui.classroom.cards_plan import CardsPlan
from jewel_table.ui.classroom.floor_plan import FloorPlan
from jewel_table.ui.classroom.notes_plan import NotesPlan
from jewel_table.ui.table.picture import Scroll


def plan_for(view: ClassView, layout: Layout, size: QSizeF, scroll: Scroll, zoom: float) -> FloorPlan:
    return (CardsPlan if view.setup.about_cards else NotesPlan)(view, layout, size, scroll, zoom)
