"""Loading the games while somebody is still reading the start screen, so that their first click is quick."""

from importlib import import_module
from threading import Lock, Thread

from PySide6.QtCore import QObject, QTimer

from jewel_table.ui.runtime import unfinished

_FIRST_MS, _BETWEEN_MS = 250, 10
_PLAIN = (
    "bots.registry",
    "bots.puzzles",
    "rules.reader",
    "bots.analysis.debrief",
    "files.own_box",
    "files.lessons",
)
_WITH_QT = (
    "art.props",
    "table.gestures",
    "rule_editor.readback",
    "play.controls",
    "play.game",
    "games.jewels",
    "games.eleusis.plan",
    "games.eleusis",
    "games.deduction",
    "games.classroom",
    "paper.output",
    "pages.kit.page",
    "window.alone",
    "window.open_game",
    "window.ways",
)
"""From the bottom up, so that each brings in only a little more."""


LOADING = Lock()
"""For whoever first needs the games. If two threads import them at once, one may get a half-made module."""


def _load_the_rules() -> None:
    for name in _PLAIN:
        with LOADING:
            import_module(f"jewel_table.{name}")
    import_module("jewel_table.rules.box").read_ahead()
    import_module("jewel_table.rules.puzzles.pool").entries()
    import_module("jewel_table.rules.puzzles.journey").chapters()


class WarmUp(QObject):
    """Loads the rules on another thread, and then what uses Qt on the window's, a piece at a time."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._rules, self._left = Thread(target=_load_the_rules, daemon=True), list(_WITH_QT)
        self._timer = QTimer(self, interval=_FIRST_MS)
        self._timer.timeout.connect(self._step)
        self._timer.start()

    def _step(self) -> None:
        if not self._rules.ident:
            unfinished.add(self)
            self._rules.start()
            self._timer.setInterval(_BETWEEN_MS)
        elif not self._rules.is_alive():
            unfinished.discard(self)
            import_module(f"jewel_table.ui.{self._left.pop(0)}")
            if not self._left:
                self._timer.stop()
