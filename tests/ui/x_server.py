"""An X server of a test's own, with a laptop's display and perhaps a projector's."""

import contextlib
import os
import shutil
import subprocess

import pytest


@contextlib.contextmanager
def x_server(laptop, wall=None):
    """Each display is a width and a height. Yields what a program needs in its environment to use them."""
    if not all(map(shutil.which, ("Xvfb", "xdotool", "xrandr"))) and not os.environ.get("CI"):
        pytest.skip("needs Xvfb, xdotool and xrandr")
    # The spare width is for a display that is plugged in later.
    size = f"{laptop[0] + max(wall[0], 1280)}x{max(laptop[1], wall[1])}" if wall else "{}x{}".format(*laptop)
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", f"{size}x24", "-nolisten", "tcp", "-noreset"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            display = {"DISPLAY": f":{server.stdout.readline().strip()}", "QT_QPA_PLATFORM": "xcb"}
            monitors = [("*laptop", laptop, 0, "screen"), ("wall", wall, laptop[0], "none")] if wall else []
            for name, (width, height), left, output in monitors:
                place = f"{width}/{width // 4}x{height}/{height // 4}+{left}+0"
                subprocess.run(
                    ["xrandr", "--setmonitor", name, place, output],
                    env=os.environ | display,
                    check=True,
                    capture_output=True,
                )
            yield display
        finally:
            server.terminate()
