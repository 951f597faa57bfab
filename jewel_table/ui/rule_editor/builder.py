"""Building a rule from menus. Each choice adds a phrase to the text, which is then read like any other."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QCursor
from PySide6.QtWidgets import QMenu

from jewel_table.rules import menus
from jewel_table.ui.widgets.paragraph import OneParagraph


def open_builder(field: OneParagraph, about: str) -> None:
    menu = QMenu(field.window())
    menu.setObjectName("builder")
    menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    _fill(menu, menus.menu(about), field)
    if field.text.strip():
        menu.addSeparator()
        _fill(menu, {"and…": "and", "or…": "or"}, field)
    menu.popup(QCursor.pos())


def _fill(menu: QMenu, entries: menus.Menu, field: OneParagraph) -> None:
    for name, entry in entries.items():
        if isinstance(entry, str):
            menu.addAction(name, partial(_add, field, entry))
        else:
            _fill(menu.addMenu(name), entry, field)


def _add(field: OneParagraph, phrase: str) -> None:
    field.type_over(menus.extended(field.text, phrase))
