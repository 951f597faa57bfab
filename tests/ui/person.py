"""Somebody at the laptop: clicks, drags and keys go in through the window, as real ones do."""

from itertools import count

from PySide6.QtCore import QEvent, QPoint, QPointF, QRectF, Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QFileDialog, QLineEdit

from jewel_table.files import saves
from jewel_table.ui.play.notes import note_key
from jewel_table.ui.runtime.background import READER, Background
from jewel_table.ui.table.motion import Motion

_GIVEN = count()
LEFT = Qt.MouseButton.LeftButton


def come_to_rest(window):
    for motion in window.findChildren(Motion):
        motion.finish()


class Person:
    def __init__(self, window, qtbot, folder):
        self.window, self.qtbot, self.folder = window, qtbot, folder

    @property
    def page(self):
        return self.window.game and self.window.game.page

    @property
    def match(self):
        return self.page.sitting.match

    @property
    def view(self):
        return self.match.view()

    @property
    def plan(self):
        return self.page.controls.plan

    @property
    def scene(self):
        return self.page.view.table

    @property
    def prompt(self):
        return self.page.prompt.text.text()

    @property
    def notice(self):
        return self.page.prompt.text.remark

    def pause(self):
        for _ in range(3):
            QApplication.processEvents()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    def let_it_read(self):
        """A guess is handed in only once it has been read."""
        for each in self.page.findChildren(Background) if self.page else ():
            if each.worker is READER:
                each.finish()
        self.pause()

    def watch(self):
        """Until every piece has come to rest."""
        self.qtbot.waitUntil(lambda: not self.scene.motion.busy)

    def sit_down(self, match):
        """Whatever page it opens on."""
        self.file = file = self.folder / f"given{next(_GIVEN)}.jewel"
        saves.write(file, saves.Save(match))
        self.window.filing.open(file)
        self.pause()
        return self

    def sit(self, match):
        self.sit_down(match).scene.motion.finish()
        return self

    def buttons(self, text):
        return [
            button
            for button in self.window.findChildren(QAbstractButton)
            if button.isVisible()
            and button.isEnabled()
            and text in (button.accessibleName() or button.text())
        ]

    def find(self, text):
        """Under More, if it is not in sight."""
        if not self.buttons(text) and self.buttons("More"):
            self.press("More")
        found = self.buttons(text)
        assert found, f"no button says {text!r}"
        return found

    def ring(self):
        """The computer's timer, by hand, once it has judged and any rule has been read out."""
        self.page.judge.background.finish()
        self.hear_out()
        self.page.pace.timeout.emit()

    def hear_out(self):
        if self.page and self.scene.proclaiming:
            self.scene.motion.finish()

    def press(self, *texts):
        for text in texts:
            found = self.find(text)
            # A checkbox answers only where its box and its words are.
            self.click(found[0].mapTo(self.window, QPoint(12, found[0].height() // 2)))

    def click(self, at):
        QTest.mouseClick(self.window.windowHandle(), LEFT, pos=self.where(at))
        self.let_it_read()

    def double_click(self, at):
        QTest.mouseDClick(self.window.windowHandle(), LEFT, pos=self.where(at))
        self.pause()

    def menu(self, name):
        action = self.window.menus.actions[name]
        assert action.isEnabled() and action.isVisible()
        action.trigger()
        self.pause()

    def keys(self, *names):
        for name in names:
            self.hear_out()
            QTest.keySequence(self.window.windowHandle(), QKeySequence(name))
            self.let_it_read()

    def type(self, text):
        assert QApplication.focusWidget(), "nothing has the keyboard"
        QTest.keyClicks(QApplication.focusWidget(), text)
        self.pause()

    def enter(self, text):
        self.type(text)
        self.keys("Return")

    def note(self, text):
        return next(note_key(note.id) for note in self.view.notes if note.text == text)

    def hand(self):
        held = [piece for piece in self.scene.pieces.values() if getattr(piece.art, "in_hand", False)]
        return [piece.key for piece in sorted(held, key=lambda piece: piece.centre.x())]

    def in_zone(self, zone, across=0.5, down=0.5):
        rect = self.plan.zones[zone]
        return rect.topLeft() + QPointF(rect.width() * across, rect.height() * down)

    def where(self, at):
        """A QPoint is in the window. A piece's key, a QPointF or a QRectF is on the table."""
        if isinstance(at, QPoint):
            return at
        point = (
            self.scene.pieces[at].centre
            if isinstance(at, str)
            else at.center()
            if isinstance(at, QRectF)
            else at
        )
        view = self.page.view
        return view.mapTo(self.window, view.camera.to_view(QRectF(point, point)).topLeft().toPoint())

    def hold(self, start, *path):
        handle, at = self.window.windowHandle(), self.where(start)
        ends = [self.where(end) for end in path]
        QTest.mousePress(handle, LEFT, pos=at)
        for end in ends:
            for share in (0.3, 0.7, 1):
                QTest.mouseMove(handle, at + (end - at) * share)
            at = end
        self._at = at
        self.pause()

    def release(self):
        QTest.mouseRelease(self.window.windowHandle(), LEFT, pos=self._at)
        self.pause()

    def drag(self, start, *path):
        self.hold(start, *path)
        self.release()

    def choose_file(self, file):
        [dialog] = [dialog for dialog in self.window.findChildren(QFileDialog) if dialog.isVisible()]
        field = dialog.findChild(QLineEdit, "fileNameEdit")
        field.setText(str(file))
        QTest.keyClick(field, Qt.Key.Key_Return)
        self.pause()
        self.window.activateWindow()
        self.qtbot.waitUntil(self.window.isActiveWindow)

    def seal(self, rule):
        self.press("Only I can see")
        self.enter(rule)
        self.go_past_the_warning()
        self.press("To the table")

    def go_past_the_warning(self):
        """Facing the computer, a rule is sealed once it is known whether it could ever be guessed."""
        reach = self.window.page.desk.reach
        self.qtbot.waitUntil(lambda: bool(self.buttons("To the table")) or reach.isVisible(), timeout=30_000)
        if reach.isVisible():
            self.keys("Return")

    def picture(self):
        self.scene.motion.finish()
        return self.page.view.viewport().grab().toImage()
