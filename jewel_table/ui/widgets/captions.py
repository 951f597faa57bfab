"""A sheet for naming pictures before they go on notes or into a list."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import QCheckBox, QLabel, QLineEdit

from jewel_table.core import limits
from jewel_table.core.faces import Face, Photo, free_caption
from jewel_table.core.text import spelling, tidy
from jewel_table.ui.art.illustrations import decoded
from jewel_table.ui.widgets.parts import column, label, panel, row, scrolling
from jewel_table.ui.widgets.shell import Shell


def _thumbnail(photo: Photo, height: int, density: float) -> QLabel:
    room, shown = QSize(height * 4 // 3, height), QLabel(alignment=Qt.AlignmentFlag.AlignCenter)
    smooth = Qt.TransformationMode.SmoothTransformation
    image = decoded(photo.picture).scaled(room * density, Qt.AspectRatioMode.KeepAspectRatio, smooth)
    image.setDevicePixelRatio(density)
    shown.setPixmap(QPixmap.fromImage(image))
    shown.setFixedSize(room)
    return shown


def ask_for_captions(
    shell: Shell,
    photos: Sequence[Photo],
    taken: Sequence[Face],
    uses: Mapping[str, Callable[[list[Photo]], object]],
    remark: str = "",
    numbers: Sequence[int] = (1,),
) -> None:
    """Each of `uses` is a button. They wait until no caption is `taken`.

    A picture with no caption gets the first free number from the one in `numbers`.
    """
    fields, rows, spare = list[QLineEdit](), [], list(taken)
    height = shell.height() // (3 if len(photos) == 1 else 9)
    for photo, number in zip(photos, numbers, strict=True):
        spare.append(unnamed := free_caption("picture", spare, number))
        fields.append(field := QLineEdit(photo.caption, placeholderText=unnamed, maxLength=limits.NOTE))
        field.setAccessibleName(f"The name of picture {len(fields)}")
        rows.append(row(_thumbnail(photo, height, shell.devicePixelRatioF()), field))
    from_files, problem = QCheckBox("Use the names of the files"), label(role="problem")

    def captions() -> list[str]:
        return [tidy(field.text()) if spelling(field.text()) else field.placeholderText() for field in fields]

    def use(command: Callable[[list[Photo]], object]) -> None:
        command([Photo(name, photo.picture) for name, photo in zip(captions(), photos, strict=True)])

    def offer_names(wanted: bool) -> None:
        for field, photo in zip(fields, photos, strict=True):
            if field.text() in (photo.caption, ""):
                field.setText(photo.caption if wanted else "")

    def check() -> None:
        seen, repeated = {spelling(str(face)) for face in taken}, ""
        for name in captions():
            repeated = repeated or (name if spelling(name) in seen else "")
            seen.add(spelling(name))
        problem.setText(
            f"Two notes would be called “{repeated}”. Give one a new name." if repeated else remark
        )
        for each in shell.sheet.buttons[1:] if shell.sheet else ():
            each.setEnabled(not repeated)

    listed = scrolling(column(*rows, None, spacing=4))
    listed.setFixedHeight(min(len(photos), 4) * (height + 4) + 8)
    body = panel("clear", column(listed, from_files, problem, spacing=6))
    from_files.setChecked(True)
    from_files.setVisible(any(photo.caption for photo in photos))
    title = (
        "Name the picture, if you like"
        if len(photos) == 1
        else f"Name the {len(photos)} pictures, if you like"
    )
    choices = ((name, partial(use, command)) for name, command in uses.items())
    shell.ask(title, "", ("Cancel", None), *choices, harmless=len(uses) == 1 or None, body=body)
    from_files.toggled.connect(offer_names)
    for field in fields:
        field.textChanged.connect(check)
    if shell.sheet and len(uses) == 1:
        fields[-1].returnPressed.connect(shell.sheet.buttons[-1].click)
    fields[0].setFocus()
    fields[0].selectAll()
    check()
