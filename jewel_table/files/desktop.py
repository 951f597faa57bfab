"""Telling this user's desktop about the program, so that a double click opens a game. It needs no rights."""

import contextlib
import re
import subprocess
import sys
from pathlib import Path

import platformdirs

from jewel_table.core.resources import resource
from jewel_table.files import folders
from jewel_table.files.disk import FileProblem, cause, write_file
from jewel_table.files.folders import APP_ID

if sys.platform == "win32":
    import winreg


def add(icon: bytes) -> None:
    """`icon` is a PNG of 256 pixels. Raises FileProblem."""
    command = [sys.executable, *([] if getattr(sys, "frozen", False) else ["-P", "-m", "jewel_table"])]
    if sys.platform == "win32":
        _add_to_registry(command)
    else:
        _add_to_menu(command, icon)


def _quoted(argument: str) -> str:
    """The desktop entry specification escapes an argument, and then the line that it is in."""
    escaped = re.sub(r'(["`$\\])', r"\\\1", argument).replace("\\", "\\\\").replace("%", "%%")
    return argument if re.fullmatch(r"[\w./-]+", argument) else f'"{escaped}"'


def _add_to_menu(command: list[str], icon: bytes) -> None:
    share, source = platformdirs.user_data_path(), resource("linux")
    entry = (source / f"{APP_ID}.desktop").read_text(encoding="utf-8")
    entry = entry.replace("Exec=jewel-table", f"Exec={' '.join(map(_quoted, command))}")
    for path, data in {
        f"applications/{APP_ID}.desktop": entry.encode(errors="surrogateescape"),
        f"mime/packages/{APP_ID}.xml": (source / f"{APP_ID}.xml").read_bytes(),
        f"metainfo/{APP_ID}.metainfo.xml": (source / f"{APP_ID}.metainfo.xml").read_bytes(),
        f"icons/hicolor/256x256/apps/{APP_ID}.png": icon,
    }.items():
        write_file(share / path, data, make_folder=True)
    _refresh("update-mime-database", share / "mime")
    # Most desktops manage without this one.
    with contextlib.suppress(FileProblem):
        _refresh("update-desktop-database", share / "applications")


def _refresh(program: str, folder: Path) -> None:
    try:
        subprocess.run([program, folder], check=True, capture_output=True, timeout=60)
    except (OSError, subprocess.SubprocessError) as error:
        raise FileProblem(f"The desktop’s lists could not be refreshed, because {program} failed.") from error


def _add_to_registry(command: list[str]) -> None:
    if sys.platform == "win32":
        # pythonw opens no console.
        program = re.sub(r"python\.exe$", "pythonw.exe", command[0], flags=re.IGNORECASE)
        line = subprocess.list2cmdline([program, *command[1:]])
        values = {
            folders.SUFFIX: APP_ID,
            folders.LESSON_SUFFIX: APP_ID,
            APP_ID: "Jewel Table game or lesson",
            rf"{APP_ID}\DefaultIcon": f"{program},0",
            rf"{APP_ID}\shell\open\command": f'{line} "%1"',
        }
        try:
            for key, value in values.items():
                winreg.SetValue(winreg.HKEY_CURRENT_USER, rf"Software\Classes\{key}", winreg.REG_SZ, value)
        except OSError as error:
            raise FileProblem(f"Windows could not be told, because {cause(error)}.") from error
