"""Where the table keeps things for this user, and how its files end."""

import os
from pathlib import Path

import platformdirs

SUFFIX, LESSON_SUFFIX = ".jewel", ".jewel-lesson"
APP_ID = "app.jewel_table.JewelTable"
_APP = "jewel-table"


def _folder(name: str, usual: Path) -> Path:
    home = os.environ.get("JEWEL_TABLE_HOME")
    return Path(home) / name if home else usual


def autosaves() -> Path:
    return _folder("autosaves", platformdirs.user_data_path(_APP, appauthor=False) / "autosaves")


def progress() -> Path:
    return _folder("progress", platformdirs.user_data_path(_APP, appauthor=False) / "progress")


def _own(name: str) -> Path:
    return _folder("kit", platformdirs.user_data_path(_APP, appauthor=False) / "kit") / name


def lessons() -> Path:
    return _own("lessons")


def own_box() -> Path:
    return _own("box.json")


def settings_file() -> Path:
    return _folder("settings", platformdirs.user_config_path(_APP, appauthor=False)) / "settings.json"


def log_file() -> Path:
    return _folder("logs", platformdirs.user_log_path(_APP, appauthor=False)) / "errors.log"


def documents() -> Path:
    folder = platformdirs.user_documents_path()
    return folder if folder.is_dir() else Path.home()
