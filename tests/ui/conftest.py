from random import Random

import pytest

from jewel_table.ui.app import dress
from jewel_table.ui.table.motion import Motion
from jewel_table.ui.window import MainWindow
from tests.ui.person import Person


@pytest.fixture(scope="session", autouse=True)
def dressed(qapp):
    dress(qapp)


@pytest.fixture
def launch(qtbot, tmp_path):
    """Opens a window, as starting the program does, and sits a person at it."""
    windows = []

    def launch(size=(1280, 720), way=Person):
        window = MainWindow(Random(5))
        windows.append(window)
        window.resize(*size)
        window.show()
        window.activateWindow()
        qtbot.waitUntil(window.isActiveWindow)
        return way(window, qtbot, tmp_path)

    yield launch
    for window in windows:
        window.close()
        window.deleteLater()
    Motion.reduced = False


@pytest.fixture
def person(launch):
    return launch()
