"""The error log."""

import platform
import traceback
from datetime import datetime
from pathlib import Path

from jewel_table import __version__
from jewel_table.files import folders

_LARGEST = 1_000_000


def record(error: BaseException) -> Path | None:
    """Log where an error happened, but not its message, which could quote a rule or a card."""
    path = folders.log_file()
    heading = f"{datetime.now():%Y-%m-%d %H:%M:%S} Jewel Table {__version__}, {platform.platform()}"
    where = "".join(traceback.format_tb(error.__traceback__))
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        if path.exists() and path.stat().st_size > _LARGEST:
            path.replace(path.with_suffix(".old"))
        with path.open("a", encoding="utf-8", errors="replace") as file:
            file.write(f"{heading}\n{where}{type(error).__name__}\n\n")
    except OSError:
        return None
    return path
