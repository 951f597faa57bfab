"""Runs on_screen.py under an X server, since one process can have only one kind of display."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.ui.x_server import x_server


@pytest.mark.parametrize("chosen", ["not monkey", "monkey_at_the_table", "monkey_with_a_class"])
def test_on_a_real_x_server(chosen, tmp_path):
    tests = Path(__file__).with_name("on_screen.py")
    command = [sys.executable, "-m", "pytest", "-n0", f"--basetemp={tmp_path / 'run'}", "-k", chosen, tests]
    with x_server((1500, 900), (1024, 768)) as display:
        environment = os.environ | display | {"TEST_PLATFORM": "xcb"}
        done = subprocess.run(command, env=environment, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
