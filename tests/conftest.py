import os
import sys

import pytest
from hypothesis import settings

# Only the tests that test_on_screen.py starts, on an X server of their own, ask for another platform.
os.environ["QT_QPA_PLATFORM"] = os.environ.get("TEST_PLATFORM", "offscreen")
if sys.platform == "win32":
    # Offscreen, Qt would find none of the system's fonts.
    os.environ.setdefault("QT_QPA_FONTDIR", os.path.expandvars(r"%WINDIR%\Fonts"))
# The tests have a process for each core already.
os.environ["OPENBLAS_NUM_THREADS"] = "1"
# Many tests start the program, which would otherwise be compiled afresh each time.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=100)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Each test has its own autosaves, settings and log."""
    monkeypatch.setenv("JEWEL_TABLE_HOME", str(tmp_path / "home"))
    return tmp_path / "home"
