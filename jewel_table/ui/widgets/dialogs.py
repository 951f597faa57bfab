"""The system's file dialogs. They do not block: choosing a file runs a command."""

import re
from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog, QWidget

from jewel_table.files import folders, settings
from jewel_table.files.disk import quoted
from jewel_table.ui.widgets.shell import Shell


def _dialog(parent: QWidget, title: str, kinds: str, chosen: Callable[[list[Path]], None]) -> QFileDialog:
    def accepted() -> None:
        files = list(map(Path, dialog.selectedFiles()))
        with settings.changing() as remembered:
            remembered.folder = str(files[0].parent)
        chosen(files)

    dialog = QFileDialog(parent, title, settings.load().folder or str(folders.documents()), kinds)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.accepted.connect(accepted)
    return dialog


def choose_to_open(parent: QWidget, title: str, kinds: str, chosen: Callable[[Path], None]) -> None:
    choose_files(parent, title, kinds, lambda files: chosen(files[0]), several=False)


def choose_files(
    parent: QWidget, title: str, kinds: str, chosen: Callable[[list[Path]], None], several: bool
) -> None:
    dialog = _dialog(parent.window(), title, f"{kinds};;All files (*)", chosen)
    dialog.setFileMode(QFileDialog.FileMode.ExistingFiles if several else QFileDialog.FileMode.ExistingFile)
    dialog.open()


def choose_folder(parent: QWidget, title: str, chosen: Callable[[list[Path]], None]) -> None:
    dialog = _dialog(parent.window(), title, "", chosen)
    dialog.setFileMode(QFileDialog.FileMode.Directory)
    dialog.open()


def choose_to_save(
    shell: Shell, title: str, suggested: Path | str, suffix: str, write: Callable[[Path], None]
) -> None:
    """What is `suggested` is a file that was used before, or a name that has yet to be made fit for one."""

    def chosen(file: Path) -> None:
        # The dialog takes the end of a name like "7B 12.3" for a suffix, and then adds none.
        whole = file if file.suffix.lower() == suffix else file.with_name(file.name + suffix)
        if whole != file and whole.exists():
            detail = f"{quoted(whole)} already exists."
            shell.confirm("Replace the file?", detail, "Replace it", partial(write, whole))
        else:
            write(whole)

    dialog = _dialog(shell, title, f"*{suffix}", lambda files: chosen(files[0]))
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(suffix[1:])
    name = suggested if isinstance(suggested, Path) else re.sub(r'[\\/:*?"<>|]', "-", suggested) + suffix
    dialog.selectFile(str(name))
    dialog.open()
