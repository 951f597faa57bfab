"""Bringing over what the first release kept on one Windows computer, to the folder that follows its user."""

import contextlib
import shutil
from pathlib import Path

from jewel_table.files import folders, own_box, settings
from jewel_table.files.disk import FileProblem, unique_name


def _place_for(file: Path) -> Path:
    return folders.settings_file() if file.parent == Path() else folders.autosaves().parent / file


def bring_over(old: Path) -> None:
    """Whatever cannot be moved stays where it is, and is tried again next time."""
    for file in folders.kept_in(old):
        with contextlib.suppress(OSError, FileProblem):
            if not (place := _place_for(file.relative_to(old))).exists():
                place.parent.mkdir(parents=True, exist_ok=True)
                # A copy that is cut short must not be taken for the file.
                Path(shutil.copy2(file, place.with_name(f".{unique_name()}.tmp"))).replace(place)
                file.unlink()
                continue
            # Its owner has used another computer first.
            if place == folders.own_box():
                own_box.take_in(file)
            elif place == folders.settings_file():
                settings.take_in(file)
            file.replace(file.with_name(file.name + folders.BROUGHT_OVER))
