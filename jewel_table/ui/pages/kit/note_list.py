"""Examples shown as the notes that they will be."""

from collections.abc import Sequence

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QPointF, QSize
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QListView, QListWidget, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from jewel_table.core.faces import Drawn, Pegged, Photo
from jewel_table.core.moves import ANYTHING, Example
from jewel_table.core.notes import Kind
from jewel_table.ui.art.notes import NoteFace
from jewel_table.ui.play.notes import look_of
from jewel_table.ui.runtime.guard import guarded, guarded_or

_REMARKS: dict[type, str] = {Drawn: " (a drawing)", Photo: " (a picture)", Pegged: " (a shape)"}
_GAP = 3
_Index = QModelIndex | QPersistentModelIndex


def in_words(example: Example) -> str:
    return f"{'jewel' if example.jewel else 'sand'}:  {example.text}{_REMARKS.get(type(example.face), '')}"


class _Painter(QStyledItemDelegate):
    """Paints each entry of a NoteList as its note."""

    def __init__(self, notes: "NoteList") -> None:
        super().__init__(notes)
        self._notes = notes

    @guarded_or(QSize())
    def sizeHint(self, option: QStyleOptionViewItem, index: _Index) -> QSize:
        return self._notes.note_size + QSize(2 * _GAP, 2 * _GAP)

    @guarded
    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: _Index) -> None:
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.translate(QPointF(option.rect.topLeft()) + QPointF(_GAP, _GAP))
        self._notes.art(index.row(), bool(option.state & QStyle.StateFlag.State_Selected)).paint(painter)
        painter.restore()


class NoteList(QListWidget):
    """Notes in rows. Each entry's text is for a screen reader."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setUniformItemSizes(True)
        self.examples: Sequence[Example] = ()
        self._domain, self._disputed = ANYTHING, frozenset[Example]()
        self.setFlow(QListView.Flow.LeftToRight)
        self.setWrapping(True)
        self.setResizeMode(QListView.ResizeMode.Adjust)
        self.setItemDelegate(_Painter(self))

    @property
    def note_size(self) -> QSize:
        line = self.fontMetrics().height()
        return QSize(round(4.3 * line), round(3.3 * line))

    def show_notes(
        self, examples: Sequence[Example], domain: str = ANYTHING, disputed: frozenset[Example] = frozenset()
    ) -> None:
        """The rule gives the other answer for those that are `disputed`."""
        self.clear()
        self.examples, self._domain, self._disputed = examples, domain, disputed
        self.addItems([in_words(each) for each in examples])

    def art(self, place: int, picked: bool = False) -> NoteFace:
        example, size = self.examples[place], self.note_size
        kind, face = Kind.JEWEL if example.jewel else Kind.SAND, look_of(example.face, self._domain)
        remark = "check this one" if example in self._disputed else ""
        return NoteFace(size.width(), size.height(), kind, face, remark=remark, picked=picked)
