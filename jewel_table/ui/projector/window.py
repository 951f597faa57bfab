"""The class's window. It has a scene of its own, and is only ever handed what is public."""

from PySide6.QtCore import QObject, QPointF, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QCloseEvent, QResizeEvent, QScreen

from jewel_table.ui.art import theme
from jewel_table.ui.art.base import inset
from jewel_table.ui.play.bars import Heading, PromptBar
from jewel_table.ui.play.ideas import IdeasPanel
from jewel_table.ui.projector.blackout import Blackout
from jewel_table.ui.rule_editor.choices import Choices, at_the_foot, for_a_class, hiding_least
from jewel_table.ui.rule_editor.offer import Offer
from jewel_table.ui.runtime.commands import Command
from jewel_table.ui.runtime.guard import guarded
from jewel_table.ui.table.contract import Gestures, Grip
from jewel_table.ui.table.gestures import PlayView
from jewel_table.ui.widgets.geoboard import Geoboard
from jewel_table.ui.widgets.parts import Page, column, panel, row, stretched

_REMARK_MS = 4000
_MARGIN = 10


class Touches(QObject, Gestures):
    """Passes on what pupils do at the class's window, as signals, so that the window knows no game."""

    lifted = Signal(str)
    dropped = Signal(object, QPointF)
    tapped = Signal(object, QPointF)
    grip: Grip | None = None
    """The answer to `lifted`."""

    def pick_up(self, key: str) -> Grip | None:
        self.grip = None
        self.lifted.emit(key)
        return self.grip

    def drop(self, target: str | None, at: QPointF) -> None:
        self.dropped.emit(target, at)

    def tap(self, key: str | None, at: QPointF) -> None:
        self.tapped.emit(key, at)


class Projector(Page):
    """The class's window. It holds pictures and sentences, and nothing that leads back to the match."""

    closed = Signal()
    acted = Signal()
    chose = Signal(int)
    """The number of a button in the offer."""

    def __init__(self, heading: Heading) -> None:
        super().__init__()
        self.setWindowTitle("Jewel Table: the class’s window")
        # A pupil at the board must not take the keyboard from the teacher.
        self.setWindowFlag(Qt.WindowType.WindowDoesNotAcceptFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating)
        self.setAttribute(Qt.WidgetAttribute.WA_QuitOnClose, False)
        self.setStyleSheet(theme.style_sheet(1))
        self.setMinimumSize(480, 320)
        self._zoom = 1.0
        self.heading, self.touches, self.ideas = heading, Touches(self), IdeasPanel()
        self.view, self.prompt = PlayView(self._act, self.touches), PromptBar(*filter(None, [heading.corner]))
        self.view.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        middle = stretched(row(self.view, self.ideas, spacing=0), 1, 0)
        self.setLayout(stretched(column(heading, middle, self.prompt, spacing=0), 0, 1, 0))
        self.choices = Choices()
        self._paper = panel("paper", column(self.choices, margin=_MARGIN))
        self._paper.setParent(self.view)
        self._paper.hide()
        self.choices.chosen.connect(self.chose)
        self.view.resized.connect(lambda: self.show_offer(self.choices.offer))
        self.geoboard = Geoboard(self.view)
        self.geoboard.hide()
        self.blackout = Blackout(self)
        self._remark_timer = QTimer(self, singleShot=True, interval=_REMARK_MS)
        self._remark_timer.timeout.connect(lambda: self.prompt.text.show_remark(""))

    def fill(self, screen: QScreen) -> None:
        self.setScreen(screen)
        # Without this it would go full screen on the laptop.
        self.setGeometry(screen.geometry())
        # Not showFullScreen, which would ask for the keyboard.
        self.setWindowState(Qt.WindowState.WindowFullScreen)
        self.show()

    def float_on(self, screen: QScreen) -> None:
        """As an ordinary window, to share in a call."""
        self.setScreen(screen)
        self.resize(screen.availableSize() * 0.6)
        self.show()

    def dress(self, look: theme.Look) -> None:
        self._zoom, self.view.table.look = look.zoom, look
        self._rescale()

    def show_offer(self, offer: Offer | None) -> None:
        look, room = self.view.table.look, inset(self.view.rect().toRectF(), 8, 4)

        def place() -> None:
            margin = _MARGIN + self._paper.frameWidth()
            spot = QRectF(QPointF(self.view.ledger.left(), room.top()), room.bottomRight())
            if self.choices.fits_in(inset(spot, margin)):
                spot = at_the_foot(self.choices, spot, margin)
            else:
                spot = hiding_least(at_the_foot(self.choices, room, margin), room, self.view.evidence)
            self._paper.setGeometry(spot.toRect())
            self._paper.setVisible(offer is not None)

        self.choices.show_offer(offer, for_a_class(room.size(), look), look, place)

    def refuse(self, sentence: str) -> None:
        self.prompt.text.show_remark(sentence)
        self._remark_timer.start()

    def echo(self, key: str, start: QPointF, now: QPointF) -> None:
        if not self.view.grip:
            self.view.echo(key, start, now)

    def _act(self, command: Command) -> None:
        command()
        self.acted.emit()

    def _rescale(self) -> None:
        scale = min(self.width() / 900, self.height() / 620) * self._zoom
        self.heading.rescale(scale * self.heading.scale_on_a_wall)
        self.ideas.rescale(scale * 0.85)
        if (style := theme.style_sheet(round(scale, 1))) != self.styleSheet():
            self.setStyleSheet(style)
        self.prompt.rescale(scale)

    @guarded
    def resizeEvent(self, event: QResizeEvent) -> None:
        self._rescale()

    @guarded
    def closeEvent(self, event: QCloseEvent) -> None:
        self.closed.emit()
