"""The class's window. It has a scene of its own, and is only ever handed what is public."""

from msgspec import Struct
from PySide6.QtCore import QPointF, Qt, QTimer, Signal
from PySide6.QtGui import QCloseEvent, QResizeEvent, QScreen

from jewel_table.bots.thought import Thought
from jewel_table.core.errors import IllegalMove
from jewel_table.core.game import View
from jewel_table.files.layout import Layout
from jewel_table.games.classroom.view import ClassView
from jewel_table.ui import theme
from jewel_table.ui.classroom.bars import Clock, TeamBar
from jewel_table.ui.commands import Command
from jewel_table.ui.debrief.plan import Review, picture_of
from jewel_table.ui.displays.blackout import Blackout
from jewel_table.ui.displays.public import public_picture
from jewel_table.ui.displays.pupils import Pupils
from jewel_table.ui.guard import guarded
from jewel_table.ui.screens.bars import PromptBar, TopBar
from jewel_table.ui.screens.ideas import IdeasPanel
from jewel_table.ui.table.contract import Gestures
from jewel_table.ui.table.gestures import PlayView
from jewel_table.ui.widgets.parts import Page, column, row, stretched

_REMARK_MS = 4000


class Showing(Struct, frozen=True):
    title: str
    view: View
    layout: Layout
    seat: int | None
    task: str
    news: str
    look: theme.Look
    ideas: tuple[str, Thought | None] | None = None
    review: Review | None = None


class Projector(Page):
    closed = Signal()
    acted = Signal()

    def __init__(self, pupils: Pupils) -> None:
        super().__init__()
        self.setWindowTitle("Jewel Table: the class’s window")
        # A pupil at the board must not take the keyboard from the teacher.
        self.setWindowFlag(Qt.WindowType.WindowDoesNotAcceptFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating)
        self.setAttribute(Qt.WidgetAttribute.WA_QuitOnClose, False)
        self.setStyleSheet(theme.style_sheet(1))
        self.setMinimumSize(480, 320)
        self._pupils = pupils
        self._showing: Showing | None = None
        self.top, self.teams, self.clock = TopBar(), TeamBar(), Clock()
        self.view, self.prompt = PlayView(self._act, pupils), PromptBar(self.clock)
        self.ideas = IdeasPanel()
        self.view.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setLayout(
            stretched(
                column(
                    self.top,
                    self.teams,
                    stretched(row(self.view, self.ideas, spacing=0), 1, 0),
                    self.prompt,
                    spacing=0,
                ),
                0,
                0,
                1,
                0,
            )
        )
        self.blackout = Blackout(self)
        self._remark_timer = QTimer(self, singleShot=True, interval=_REMARK_MS)
        self._remark_timer.timeout.connect(lambda: self.prompt.text.show_remark(""))
        self.view.resized.connect(self._resized)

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

    def show_table(self, showing: Showing, taps: Gestures | None = None) -> None:
        """`taps` takes the place of the pupils' moves during a debrief."""
        self.view.controls = taps or self._pupils
        self.ideas.setVisible(bool(showing.ideas))
        if showing.ideas:
            self.ideas.show_thought(*showing.ideas)
        view, before, self._showing = showing.view, self._showing, showing
        if before and before.view != view:
            self.view.abandon()
            self.prompt.text.show_remark("")
        for bar in (self.teams, self.clock, self.top):
            bar.setVisible(isinstance(view, ClassView) != (bar is self.top))
        if isinstance(view, ClassView):
            self.teams.show_view(view)
            self.clock.show_view(view, showing.layout)
        else:
            self.top.show_view(showing.title, view, showing.seat)
        self.prompt.text.say(
            None if showing.seat is None else view.setup.names[showing.seat], showing.task, showing.news
        )
        self._rescale()
        self._draw(animate=before is not None)

    def echo(self, key: str, start: QPointF, now: QPointF) -> None:
        if not self.view.grip:
            self.view.echo(key, start, now)

    def _act(self, command: Command) -> None:
        try:
            command()
        except IllegalMove as refusal:
            self.prompt.text.show_remark(str(refusal))
            self._remark_timer.start()
        self.acted.emit()

    def _resized(self) -> None:
        self.view.abandon()
        self._draw(animate=False)

    def _draw(self, animate: bool) -> None:
        if showing := self._showing:
            room, look = self.view.room, showing.look
            self._pupils.sync(room, look.zoom)
            self.view.table.look = look
            if showing.review:
                self.view.present(picture_of(showing.review, room, look.zoom), animate=False)
                return
            seats = self.top.seat_places()
            self.view.present(
                public_picture(showing.view, showing.layout, room, seats, self._pupils.scroll, look.zoom),
                animate,
            )

    def _rescale(self) -> None:
        zoom = self._showing.look.zoom if self._showing else 1
        scale = min(self.width() / 900, self.height() / 620) * zoom
        self.top.rescale(scale * 0.9)
        self.ideas.rescale(scale * 0.85)
        if (style := theme.style_sheet(round(scale, 1))) != self.styleSheet():
            self.setStyleSheet(style)
        for bar in (self.teams, self.prompt, self.clock):
            bar.rescale(scale)

    @guarded
    def resizeEvent(self, event: QResizeEvent) -> None:
        self._rescale()

    @guarded
    def closeEvent(self, event: QCloseEvent) -> None:
        self.closed.emit()
