"""The built packages, and the desktop's files."""

import os
import shutil
import subprocess
import sys
import venv
from pathlib import Path

import pytest

from jewel_table.files import desktop
from jewel_table.files.folders import APP_ID

ROOT = Path(__file__).parent.parent

PLAY = """
import sys
from PySide6.QtWidgets import QAbstractButton, QApplication
from PySide6.QtGui import QFontDatabase
import jewel_table
from jewel_table.core.resources import resource
from jewel_table.ui.app import MainWindow, dress

assert jewel_table.__file__.startswith(sys.prefix)
application = QApplication([])
dress(application)
window = MainWindow()
window.show()
for name in ("Learn Eleusis in two minutes", "Learn Jewels in the Sand in two minutes"):
    next(each for each in window.findChildren(QAbstractButton) if each.accessibleName() == name).click()
    assert window.game.page.view.table.pieces
    for page in ("help", "kit", "home"):
        window.run(page)
        application.processEvents()
assert "Kalam" in QFontDatabase.families()
print(*sorted(path.name for path in resource("help").parent.rglob("*") if path.is_file()))
"""


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, timeout=300, **options)
    assert done.returncode == 0 and "Traceback" not in done.stderr, done.stdout + done.stderr
    return done.stdout


@pytest.mark.skipif(os.name == "nt", reason="it looks in bin/")
def test_a_wheel_made_from_the_sdist_plays_in_another_folder(tmp_path):
    """The environment is new, but borrows the libraries of this one so as to need no downloads."""
    run(sys.executable, "-m", "build", "--no-isolation", "--outdir", tmp_path, ROOT)
    venv.create(tmp_path / "env")
    python, [site] = tmp_path / "env/bin/python", (tmp_path / "env").glob("lib/*/site-packages")
    run(sys.executable, "-m", "pip", "--python", python, "install", "--no-deps", *tmp_path.glob("*.whl"))
    (site / "borrowed.pth").write_text(str(Path(pytest.__file__).parents[1]))
    carried = run(python, "-c", PLAY, cwd=tmp_path).split()
    folders = (ROOT / "resources", ROOT / "packaging/linux")
    assert carried == sorted(path.name for each in folders for path in each.rglob("*") if path.is_file())
    simulate = ("simulate", "eleusis", "--seed=1", "--moves=9", "--save=a")
    assert "Stock" in run(python.with_name("jewel-table"), *simulate, cwd=tmp_path)


VALIDATORS = ("desktop-file-validate", "appstreamcli", "update-mime-database")


@pytest.mark.skipif(
    not all(map(shutil.which, VALIDATORS)) and not os.environ.get("CI"), reason=f"needs {VALIDATORS}"
)
def test_the_desktop_s_validators_accept_what_is_added(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(share := tmp_path / "share"))
    monkeypatch.setattr(sys, "executable", "/my 100% $programs/python")
    desktop.add(b"an icon")
    run("desktop-file-validate", entry := share / f"applications/{APP_ID}.desktop")
    run("appstreamcli", "validate", "--no-net", share / f"metainfo/{APP_ID}.metainfo.xml")
    assert r'Exec="/my 100%% \\$programs/python" -P -m jewel_table %f' in entry.read_text()
    assert "application/x-jewel-table:*.jewel\n" in (share / "mime/globs2").read_text()
