"""The pictures in what has been dropped or pasted."""

from pathlib import Path

from PySide6.QtCore import QMimeData
from PySide6.QtGui import QImage

Source = Path | QImage
"""A file, a folder, or a picture from the clipboard."""
# Those that cannot be used are here too, so that the refusal speaks of pictures.
_SUFFIXES = "png jpg jpeg jfif webp heic heif avif gif bmp tif tiff svg dng"


def looks_like_a_picture(path: Path) -> bool:
    return path.suffix[1:].lower() in _SUFFIXES.split()


def files_in(data: QMimeData) -> list[Path]:
    return [Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()]


def pictures_in(data: QMimeData | None) -> list[Source]:
    if data is None:
        return []
    if files := files_in(data):
        return [each for each in files if looks_like_a_picture(each) or each.is_dir()]
    # Cells copied from a spreadsheet come with a picture of themselves. A browser gives a picture's address.
    wordy = data.text().strip() and not data.text().startswith(("http", "data:", "file:"))
    image = data.imageData() if data.hasImage() and not wordy else None
    return [image] if isinstance(image, QImage) else []
