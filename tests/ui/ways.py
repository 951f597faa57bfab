"""People who have only one way in: a keyboard, a finger, or a pointer that cannot drag."""

from PySide6.QtGui import QInputMethodEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from tests.ui.person import LEFT, Person


def compose(text, done=True):
    """As an input method or an on-screen keyboard hands text over."""
    event = QInputMethodEvent() if done else QInputMethodEvent(text, [])
    if done:
        event.setCommitString(text)
    QApplication.sendEvent(QApplication.focusWidget(), event)


class Typist(Person):
    def tab_to(self, widget):
        for _ in range(60):
            if QApplication.focusWidget() is widget:
                return
            self.keys("Tab")
        raise AssertionError(f"Tab never reaches {widget.accessibleName() or widget}")

    def press(self, *texts):
        for text in texts:
            self.tab_to(self.find(text)[0])
            self.keys("Space")

    def menu(self, name):
        action = self.window.menus.actions[name]
        self.keys(f"Alt+{action.parent().title()[1]}")
        for _ in action.parent().actions():
            if QApplication.activePopupWidget().activeAction() is not action:
                self.keys("Down")
        self.keys("Return")

    def where(self, at):
        raise AssertionError("there is no pointer")


class Clicker(Person):
    """Clicks what is to move, then where it is to go."""

    def drag(self, start, end):
        self.click(start)
        self.click(end)

    def type(self, text):
        compose(text)
        self.pause()

    def menu(self, name):
        action, bar = self.window.menus.actions[name], self.window.menuBar()
        self.click(bar.actionGeometry(action.parent().menuAction()).center())
        popup = QApplication.activePopupWidget()
        self.tap(popup.windowHandle(), popup.actionGeometry(action).center())

    def tap(self, handle, at):
        QTest.mouseClick(handle, LEFT, pos=at)
        self.pause()

    def keys(self, *names):
        raise AssertionError("there is no keyboard")


class Toucher(Clicker):
    def __init__(self, *seated):
        super().__init__(*seated)
        self.screen = QTest.createTouchDevice()

    def touch(self, how, *places, handle=None):
        """`how` is press, move or release, for a finger at each place."""
        handle = handle or self.window.windowHandle()
        touch = QTest.touchEvent(handle, self.screen, False)
        for finger, at in enumerate(places):
            getattr(touch, how)(finger, at, handle)
        touch.commit()
        self.pause()

    def tap(self, handle, at):
        self.touch("press", at, handle=handle)
        self.touch("release", at, handle=handle)

    def click(self, at):
        self.tap(self.window.windowHandle(), self.where(at))

    def drag(self, start, end):
        start, end = self.where(start), self.where(end)
        self.touch("press", start)
        for share in (0.3, 0.7, 1):
            self.touch("move", start + (end - start) * share)
        self.touch("release", end)
