"""Bringing in people's own pictures, from files, folders and the clipboard."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QBuffer, QFile, QObject, QSize, Qt
from PySide6.QtGui import QColorSpace, QImage, QImageReader, QPainter

from jewel_table.core import limits
from jewel_table.core.album import Jpeg
from jewel_table.core.faces import Photo
from jewel_table.core.text import tidy
from jewel_table.files.disk import FileProblem, cause, quoted
from jewel_table.ui.runtime.background import READER, Background
from jewel_table.ui.widgets.dialogs import choose_files, choose_folder
from jewel_table.ui.widgets.shell import Shell
from jewel_table.ui.widgets.sources import Source, looks_like_a_picture

_KINDS = "Pictures (*.png *.jpg *.jpeg *.webp)"
_FORMATS = (b"png", b"jpeg", b"webp")
_QUALITY = 82
_END_OF_JPEG, _TAIL = b"\xff\xd9", 8192
_MOST_PROBLEMS = 4


def _kept_size(size: QSize, name: str) -> QSize:
    if (pixels := size.width() * size.height()) > limits.PICTURE_PIXELS:
        most = limits.PICTURE_PIXELS // 10**6
        raise FileProblem(f"{name} has {-(-pixels // 10**6):,} megapixels, and the limit is {most}.")
    side = min(limits.PICTURE_SIDE, max(size.width(), size.height()))
    return size.scaled(side, side, Qt.AspectRatioMode.KeepAspectRatio).expandedTo(QSize(1, 1))


def _afresh(image: QImage, name: str) -> Jpeg:
    """Only the pixels are copied, so that no camera data goes with them."""
    size, smooth = _kept_size(image.size(), name), Qt.TransformationMode.SmoothTransformation
    small = image.scaled(size, Qt.AspectRatioMode.IgnoreAspectRatio, smooth)
    small.setDevicePixelRatio(1)
    if small.colorSpace().isValid():
        small.convertToColorSpace(QColorSpace(QColorSpace.NamedColorSpace.SRgb))
    fresh, buffer = QImage(size, QImage.Format.Format_RGB32), QBuffer()
    fresh.fill(Qt.GlobalColor.white)
    with QPainter(fresh) as painter:
        painter.drawImage(0, 0, small)
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    fresh.save(buffer, "JPEG", _QUALITY)  # type: ignore[call-overload]
    return Jpeg(bytes(buffer.data().data()))


def _cut_short(file: QFile) -> bool:
    """Qt fills the rest of such a JPEG with grey, and says nothing."""
    ran_out = file.atEnd()
    file.seek(max(0, file.size() - _TAIL))
    return ran_out and _END_OF_JPEG not in bytes(file.readAll().data())


def _opened(path: Path) -> QImage:
    name, file = quoted(path), QFile(path)
    # Opening a pipe or a device could wait for ever.
    if not (path.is_file() and file.open(QFile.OpenModeFlag.ReadOnly)):
        raise FileProblem(f"{name} cannot be opened.")
    if file.size() > limits.PICTURE_BYTES:
        raise FileProblem(f"{name} is larger than the limit of {limits.PICTURE_BYTES // 10**6} MB.")
    reader = QImageReader(file)
    if (kind := bytes(reader.format().data())) not in _FORMATS:
        raise FileProblem(f"{name} is not a PNG, JPEG or WebP picture, so save it as one of those first.")
    if reader.size().isValid():
        # A JPEG is then never held at its full size.
        reader.setScaledSize(_kept_size(reader.size(), name))
        reader.setAutoTransform(True)
        if not (image := reader.read()).isNull() and not (kind == b"jpeg" and _cut_short(file)):
            return image
    raise FileProblem(f"{name} is damaged, so its picture cannot be shown.")


def photo_of(source: Source) -> Photo:
    """Upright and small, with the name of its file as its caption. Raises FileProblem."""
    if isinstance(source, QImage):
        if source.isNull():
            raise FileProblem("That picture is damaged, so it cannot be shown.")
        return Photo("", _afresh(source, "That picture"))
    caption = tidy(source.stem.replace("_", " "))[: limits.NOTE]
    return Photo(caption, _afresh(_opened(source), quoted(source)))


def _unfolded(sources: Sequence[Source]) -> Iterator[Source]:
    for source in sources:
        if isinstance(source, Path) and source.is_dir():
            files = (each for each in source.iterdir() if not each.name.startswith("."))
            yield from sorted(filter(looks_like_a_picture, files))
        else:
            yield source


def photos_of(
    sources: Sequence[Source], most: int, wanted: Callable[[], bool]
) -> tuple[list[Photo], list[str]]:
    """Those that can be read, and a sentence for each of the others."""
    try:
        each_one = list(_unfolded(sources))
    except OSError as error:
        return [], [f"That folder cannot be opened, because {cause(error)}."]
    if not each_one:
        return [], ["That folder has no pictures in it."]
    if len(each_one) > most:
        room = "A note has room for one." if most == 1 else f"You can add {most} at a time."
        return [], [f"That is {len(each_one):,} pictures. {room}"]
    photos, problems = [], []
    for source in each_one:
        try:
            photos += [photo_of(source)] if wanted() else []
        except FileProblem as problem:
            problems.append(str(problem))
    return photos, problems


def summed_up(problems: Sequence[str]) -> str:
    more = len(problems) - _MOST_PROBLEMS
    return " ".join([*problems[:_MOST_PROBLEMS], *([f"{more:,} more cannot be used."] if more > 0 else [])])


class PhotoReader:
    """Reads pictures off the window's thread, and says so if none of them can be used."""

    def __init__(self, shell: Shell, parent: QObject, most: int = 1) -> None:
        self._shell, self._most, self.background = shell, most, Background(parent, READER)

    def read(self, done: Callable[[list[Photo], str], object], sources: Sequence[Source]) -> None:
        """`done` is given at least one, and what was wrong with any others."""

        def finished(result: tuple[list[Photo], list[str]]) -> None:
            photos, problems = result
            if photos:
                done(photos, summed_up(problems))
            else:
                self._shell.tell("No picture was added", summed_up(problems))

        self.background.run(partial(photos_of, sources, self._most), finished)

    def choose(self, take: Callable[[Sequence[Source]], None]) -> None:
        title = "Choose a picture" if self._most == 1 else "Choose pictures"
        choose_files(self._shell, title, _KINDS, take, several=self._most > 1)

    def choose_folder(self, take: Callable[[Sequence[Source]], None]) -> None:
        choose_folder(self._shell, "Choose a folder of pictures", take)
