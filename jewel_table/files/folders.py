"""Where the table keeps things for this user, and how its files end."""

import os
from pathlib import Path

import platformdirs

SUFFIX, LESSON_SUFFIX = ".jewel", ".jewel-lesson"
BROUGHT_OVER = ".merged"
APP_ID = "app.jewel_table.JewelTable"
_APP = "jewel-table"


def _folder(name: str, usual: Path) -> Path:
    home = os.environ.get("JEWEL_TABLE_HOME")
    return Path(home) / name if home else usual


def _data() -> Path:
    """On Windows it follows a teacher from one classroom's computer to the next."""
    return platformdirs.user_data_path(_APP, appauthor=False, roaming=True)


def left_behind() -> Path | None:
    """Where the first release kept things, if that is somewhere else."""
    old = platformdirs.user_data_path(_APP, appauthor=False)
    return None if old == _data() or os.environ.get("JEWEL_TABLE_HOME") else old


def kept_in(folder: Path) -> list[Path]:
    """The user's own files there."""
    found = (
        file for pattern in ("settings.json", "autosaves/*", "kit/**/*") for file in folder.glob(pattern)
    )
    return [file for file in found if file.is_file() and file.suffix != BROUGHT_OVER]


def autosaves() -> Path:
    return _folder("autosaves", _data() / "autosaves")


def progress() -> Path:
    return _folder("progress", _data() / "progress")


def _own(name: str) -> Path:
    return _folder("kit", _data() / "kit") / name


def lessons() -> Path:
    return _own("lessons")


def own_box() -> Path:
    return _own("box.json")


def settings_file() -> Path:
    return (
        _folder("settings", platformdirs.user_config_path(_APP, appauthor=False, roaming=True))
        / "settings.json"
    )


def log_file() -> Path:
    return _folder("logs", platformdirs.user_log_path(_APP, appauthor=False)) / "errors.log"


def documents() -> Path:
    folder = platformdirs.user_documents_path()
    return folder if folder.is_dir() else Path.home()
