"""Set Jewel Table up in a private environment, then run it or its tests. Needs only Python.

python3 packaging/run.py [ARGUMENTS]       open the table; the arguments go to jewel-table
python3 packaging/run.py test [ARGUMENTS]  run the tests; the arguments go to pytest
"""

from __future__ import annotations

import hashlib
import os
import platform
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path
from typing import NoReturn

OLDEST_PYTHON = (3, 11)
ROOT = Path(__file__).resolve().parent.parent
# Not .venv, which may be somebody's own: this one is emptied whenever it has to be rebuilt.
ENVIRONMENT = ROOT / ".jewel-env"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")

EMOJI_FONT = "font(notocoloremoji)"
# What Qt needs from the system, and what the tests do: the package for apt, and for pacman.
# dnf and zypper find a package by the library, font or program that it provides.
PACKAGES = {
    "libEGL.so.1": ("libegl1", "libglvnd"),
    "libGL.so.1": ("libgl1", "libglvnd"),
    "libX11-xcb.so.1": ("libx11-xcb1", "libx11"),
    "libX11.so.6": ("libx11-6", "libx11"),
    "libdbus-1.so.3": ("libdbus-1-3", "dbus"),
    "libfontconfig.so.1": ("libfontconfig1", "fontconfig"),
    "libfreetype.so.6": ("libfreetype6", "freetype2"),
    "libglib-2.0.so.0": ("libglib2.0-0", "glib2"),
    "libgthread-2.0.so.0": ("libglib2.0-0", "glib2"),
    "libxcb-cursor.so.0": ("libxcb-cursor0", "xcb-util-cursor"),
    "libxcb-icccm.so.4": ("libxcb-icccm4", "xcb-util-wm"),
    "libxcb-image.so.0": ("libxcb-image0", "xcb-util-image"),
    "libxcb-keysyms.so.1": ("libxcb-keysyms1", "xcb-util-keysyms"),
    "libxcb-randr.so.0": ("libxcb-randr0", "libxcb"),
    "libxcb-render-util.so.0": ("libxcb-render-util0", "xcb-util-renderutil"),
    "libxcb-render.so.0": ("libxcb-render0", "libxcb"),
    "libxcb-shape.so.0": ("libxcb-shape0", "libxcb"),
    "libxcb-shm.so.0": ("libxcb-shm0", "libxcb"),
    "libxcb-sync.so.1": ("libxcb-sync1", "libxcb"),
    "libxcb-util.so.1": ("libxcb-util1", "xcb-util"),
    "libxcb-xfixes.so.0": ("libxcb-xfixes0", "libxcb"),
    "libxcb-xkb.so.1": ("libxcb-xkb1", "libxcb"),
    "libxcb.so.1": ("libxcb1", "libxcb"),
    "libxkbcommon-x11.so.0": ("libxkbcommon-x11-0", "libxkbcommon-x11"),
    "libxkbcommon.so.0": ("libxkbcommon0", "libxkbcommon"),
    "libz.so.1": ("zlib1g", "zlib"),
    "libzstd.so.1": ("libzstd1", "zstd"),
    EMOJI_FONT: ("fonts-noto-color-emoji", "noto-fonts-emoji"),
    "Xvfb": ("xvfb", "xorg-server-xvfb"),
    "xdotool": ("xdotool", "xdotool"),
    "xrandr": ("x11-xserver-utils", "xorg-xrandr"),
    "sway": ("sway", "sway"),
    "dbus-daemon": ("dbus", "dbus"),
    "dbus-monitor": ("dbus", "dbus"),
    "desktop-file-validate": ("desktop-file-utils", "desktop-file-utils"),
    "appstreamcli": ("appstream", "appstream"),
    "update-mime-database": ("shared-mime-info", "shared-mime-info"),
}
TEST_PROGRAMS = [name for name in PACKAGES if ".so" not in name and name != EMOJI_FONT]
WINDOWLESS = {"show", "rule", "simulate", "export", "preview", "--version", "--help", "-h"}


def say(text: str) -> None:
    print(text, file=sys.stderr, flush=True)


def fail(text: str) -> NoReturn:
    say(text)
    raise SystemExit(2)


def succeeds(*command: str | Path) -> bool:
    # Standard output belongs to jewel-table, whose JSON may be on its way to another program.
    return subprocess.call([str(part) for part in command], stdout=sys.stderr) == 0


def fingerprint(step: str) -> str:
    """Changes whenever the step has to be done again."""
    needs = b"" if step == "environment" else (ROOT / "pyproject.toml").read_bytes()
    return hashlib.sha256(os.fsencode(f"{ROOT} {sys.version_info[:2]}") + needs).hexdigest()


def done(step: str) -> bool:
    stamp = ENVIRONMENT / f"{step}.done"
    return PYTHON.exists() and stamp.exists() and stamp.read_text() == fingerprint(step)


def mark_done(step: str) -> None:
    (ENVIRONMENT / f"{step}.done").write_text(fingerprint(step))


def too_old() -> str:
    """Why Qt has no build for this system, if that is so."""

    def before(version: str, oldest: tuple[int, ...]) -> bool:
        return bool(version) and tuple(map(int, re.findall(r"\d+", version)[:2])) < oldest

    (library, version), macos = platform.libc_ver(), platform.mac_ver()[0]
    oldest = (2, 39) if platform.machine() == "aarch64" else (2, 28)
    if before(macos, (12,)):
        return f"Qt needs macOS 12 or later, and this is {macos}."
    if library == "glibc" and before(version, oldest):
        return f"Qt needs a Linux with glibc {oldest[0]}.{oldest[1]} or later, and this has {version}."
    return "Qt needs a 64-bit Python, and this one is 32-bit." if sys.maxsize < 2**32 else ""


def install_python_packages(testing: bool) -> None:
    say("Setting up Jewel Table. This takes a minute or two, the first time only.")
    if not done("environment"):
        make = (sys.executable, "-m", "venv", "--clear", ENVIRONMENT)
        if not os.access(ROOT, os.W_OK):
            fail(f"{ROOT} is read-only. Copy it to a folder of your own and try again.")
        # Debian and Ubuntu leave this part of Python out.
        venv_package = f"python{sys.version_info[0]}.{sys.version_info[1]}-venv"
        if not succeeds(*make) and not (
            shutil.which("apt-get") and as_root(apt([venv_package])) and succeeds(*make)
        ):
            fail(f"A private environment could not be made in {ENVIRONMENT}.")
        mark_done("environment")
    project = f"{ROOT}[dev]" if testing else str(ROOT)
    if not succeeds(
        PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--editable", project
    ):
        cause = too_old() or "Check the internet connection, then try again."
        fail(f"The packages could not be installed. {cause}")
    mark_done("play")
    if testing:
        mark_done("test")


def missing_libraries() -> list[str]:
    """Qt's own message blames libxcb-cursor0 whatever is missing; ldd tells the truth."""
    plugins = [
        str(path) for path in ENVIRONMENT.glob("lib/*/site-packages/PySide6/Qt/plugins/platforms/libqxcb.so")
    ]
    if not plugins or not shutil.which("ldd"):
        return []
    listing = subprocess.run(["ldd", *plugins], capture_output=True, text=True, check=False).stdout
    return sorted(set(re.findall(r"(\S+) => not found", listing)))


def has_emoji_font() -> bool:
    folders = (Path("/usr/share/fonts"), Path("/usr/local/share/fonts"), Path.home() / ".local/share/fonts")
    return any(any(folder.rglob("Noto*Emoji*")) for folder in folders)


def apt(packages: list[str]) -> list[list[str]]:
    return [["apt-get", "update"], ["apt-get", "install", "-y", "--no-install-recommends", *packages]]


def install_commands(missing: list[str]) -> list[list[str]]:
    known = [PACKAGES[name] for name in missing if name in PACKAGES]
    provided = [
        f"/usr/bin/{name}" if name in TEST_PROGRAMS else f"{name}()(64bit)" if ".so" in name else name
        for name in missing
    ]
    if known and shutil.which("apt-get"):
        return apt(sorted({packages[0] for packages in known}))
    if known and shutil.which("pacman"):
        return [["pacman", "-S", "--needed", "--noconfirm", *sorted({packages[1] for packages in known})]]
    return [[manager, "install", "-y", *provided] for manager in ("dnf", "zypper") if shutil.which(manager)][
        :1
    ]


def as_root(commands: list[list[str]]) -> bool:
    """Run them as root, or through sudo after asking. Otherwise print the line to run."""
    root = sys.platform != "win32" and os.geteuid() == 0
    if not root:
        commands = [["sudo", *command] for command in commands]
    line = " && ".join(shlex.join(command) for command in commands)
    allowed = root
    if not root and shutil.which("sudo") and sys.stdin and sys.stdin.isatty():
        say(f"Some system packages are missing. This installs them:\n  {line}\nRun it now? [y/N]")
        allowed = sys.stdin.readline().strip().lower() in ("y", "yes")
    # Only the last has to work: one dead source makes `apt-get update` fail, though the rest are fine.
    if allowed and [succeeds(*command) for command in commands][-1]:
        return True
    say(f"To install the missing system packages, run:\n  {line}")
    return False


def install_system_packages(testing: bool) -> None:
    missing = [name for name in TEST_PROGRAMS if testing and not shutil.which(name)]
    missing += [] if done("libraries") else missing_libraries()
    # Things are shown without it, so it is asked for only once.
    missing += [] if (done("font") and not testing) or has_emoji_font() else [EMOJI_FONT]
    if not done("font"):
        mark_done("font")
    if missing and (commands := install_commands(missing)):
        as_root(commands)
    elif missing:
        say(f"Install the system packages that provide: {' '.join(missing)}")
    if not done("libraries") and not missing_libraries():
        mark_done("libraries")


def main(arguments: list[str]) -> int:
    if sys.version_info < OLDEST_PYTHON:
        fail(f"Jewel Table needs Python 3.11 or later, and this is {sys.version.split()[0]}.")
    testing = arguments[:1] == ["test"]
    if not done("test" if testing else "play"):
        install_python_packages(testing)
    if sys.platform == "linux" and not WINDOWLESS.intersection(arguments[:1]):
        install_system_packages(testing)
    if testing:
        return subprocess.call([str(PYTHON), "-m", "pytest", *arguments[1:]], cwd=ROOT)
    # As -P would, which macOS may take for a file to open.
    os.environ["PYTHONSAFEPATH"] = "1"
    command = [str(PYTHON), "-m", "jewel_table", *arguments]
    if os.name != "nt":
        os.execv(command[0], command)
    # Windows has no true exec: the prompt would come back while the program was still printing.
    return subprocess.call(command)


if __name__ == "__main__":
    try:
        raise SystemExit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        raise SystemExit(130) from None
