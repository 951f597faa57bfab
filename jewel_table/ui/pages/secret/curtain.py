"""The curtain before and after a secret is typed."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QStackedLayout, QWidget

from jewel_table.ui.art.props import Envelope
from jewel_table.ui.art.room import Drapes
from jewel_table.ui.pages.secret.desk import SecretDesk
from jewel_table.ui.play.sitting import Sitting
from jewel_table.ui.runtime.commands import Command
from jewel_table.ui.runtime.guard import guarded
from jewel_table.ui.widgets.parts import Page, Painted, button, column, label, row


def _drape(above: str, title: str, below: str, *buttons: QWidget) -> QWidget:
    envelope = Painted(partial(Envelope, title="Secret rule", footnote=""))
    envelope.setFixedSize(170, 104)
    lines = ((above, "large"), (title, "title"), (below, "large"))
    words = (label(text, role, centred=True) for text, role in lines)
    top, foot = row(None, envelope, None), row(None, *buttons, None)
    return Painted(Drapes, column(None, top, *words, foot, None, spacing=22, margin=40))


class Curtain(Page):
    """Asks the others to look away, shows the desk, and then calls them back."""

    def __init__(self, sitting: Sitting, done: Command, go_back: Command | None, seen: Command) -> None:
        super().__init__()
        self.desk = SecretDesk(sitting, self.cover)
        self.desk.sealed.connect(self._sealed)
        match, view = sitting.match, sitting.match.view()
        name, role = match.setup.names[view.judge], match.game.judge_title
        self._alone = button("Only I can see the screen", self.lift, "primary")
        self._back = button("To the table", done, "primary")
        earlier = [button("Back", go_back)] if go_back else []
        watched = button("A class can see this screen", seen)
        progress = f"{match.game.title} · {view.progress}"
        look_away = f"Everyone else, look away while {name} writes a secret rule."
        if view.people == 1:
            look_away = "Write a secret rule for the computer to find."
        peek = f"{name} can peek at it by holding down the envelope, or F2."
        before = _drape(progress, f"{name} is the {role}", look_away, *earlier, watched, self._alone)
        after = _drape("Everyone can look again" * (view.people > 1), "The rule is sealed", peek, self._back)
        self._stages = QStackedLayout(self)
        for stage in (before, self.desk, after):
            self._stages.addWidget(stage)

    def lift(self) -> None:
        self._stages.setCurrentIndex(1)
        self.take_focus()

    def _sealed(self) -> None:
        self._stages.setCurrentIndex(2)
        # A class game has gone straight on to the table.
        if self.isVisible():
            self.take_focus()

    @guarded
    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.cover()
        else:
            super().keyPressEvent(event)

    def cover(self) -> None:
        if self._stages.currentIndex() == 1:
            self._stages.setCurrentIndex(0)
            self.take_focus()

    def take_focus(self) -> None:
        (self._alone, self.desk.field, self._back)[self._stages.currentIndex()].setFocus()
