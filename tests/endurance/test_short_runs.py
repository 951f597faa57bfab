import subprocess
import sys
from pathlib import Path

import pytest

if sys.platform != "linux":
    pytest.skip("they fork, and limit a process as Linux does", allow_module_level=True)

from tests.endurance.fuzz import READERS
from tests.endurance.kills import HARDSHIPS


def run(module, *arguments):
    command = [sys.executable, "-m", f"tests.endurance.{module}", *arguments]
    done = subprocess.run(command, cwd=Path(__file__).parents[2], capture_output=True, text=True, timeout=300)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.mark.parametrize("reader", READERS)
def test_a_spoilt_file_is_read_or_refused(reader):
    tally = run("fuzz", "8" if reader in ("table", "settings") else "100", reader)
    assert "'read'" in tally and "'refused'" in tally


@pytest.mark.parametrize("hardship", HARDSHIPS)
def test_a_kill_loses_no_move_that_was_shown(hardship):
    assert "'kills': 2" in run("kills", "2", hardship)
