import runpy
import subprocess
import sys
from pathlib import Path

import pytest

from jewel_table import __version__

SCRIPT = Path(__file__).parent.parent / "packaging" / "run.py"
RUN = runpy.run_path(str(SCRIPT))

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="about Linux's package managers")


@pytest.mark.skipif(not RUN["done"]("play"), reason="the private environment has not been made")
def test_the_second_time_it_installs_nothing_and_passes_arguments_on(tmp_path):
    done = subprocess.run([sys.executable, SCRIPT, "--version"], cwd=tmp_path, capture_output=True, text=True)
    assert (done.stdout, done.stderr) == (f"jewel-table {__version__}\n", "")


@pytest.mark.parametrize(
    ("manager", "last"),
    [
        ("apt-get", "apt-get install -y --no-install-recommends libxcb-icccm4 xvfb"),
        ("pacman", "pacman -S --needed --noconfirm xcb-util-wm xorg-server-xvfb"),
        ("dnf", "dnf install -y libxcb-icccm.so.4()(64bit) /usr/bin/Xvfb"),
    ],
)
def test_the_line_suits_the_package_manager(manager, last, tmp_path, monkeypatch):
    (tmp_path / manager).touch(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    assert " ".join(RUN["install_commands"](["libxcb-icccm.so.4", "Xvfb"])[-1]) == last


def test_a_failed_install_prints_the_line_to_run(capfd):
    assert not RUN["as_root"]([["false", "a b"]])
    assert "false 'a b'" in capfd.readouterr().err
