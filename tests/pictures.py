"""Picture files for tests, made on the spot."""

import struct
import zlib
from random import Random

from PySide6.QtCore import QBuffer, QRect
from PySide6.QtGui import QColor, QImage, QPainter

from jewel_table.ui.widgets.photos import photo_of

CAMERA = b"SECRETCAM 51.5N 0.1W"


def image(seed=0, size=(640, 480)):
    """Blotches of colour, with a red corner at the top left."""
    random, made = Random(seed), QImage(*size, QImage.Format.Format_RGB32)
    made.fill(QColor("skyblue"))
    with QPainter(made) as painter:
        for _ in range(900):
            place = (random.randrange(side) for side in size)
            extent = (random.randrange(1, side // 12 + 2) for side in size)
            painter.fillRect(QRect(*place, *extent), QColor(0, random.randrange(256), random.randrange(256)))
        painter.fillRect(QRect(0, 0, size[0] // 4, size[1] // 4), QColor("red"))
    return made


def encoded(picture, kind="JPEG"):
    buffer = QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    assert picture.save(buffer, kind)
    return bytes(buffer.data().data())


def from_a_camera(picture, turned=6):
    """A JPEG whose camera data says that it is on its side, and where it was taken."""
    fields = struct.pack(">HHHIHH", 1, 0x112, 3, 1, turned, 0) + bytes(4)
    exif, data = b"Exif\0\0MM\0*\0\0\0\x08" + fields + CAMERA, encoded(picture)
    return data[:2] + b"\xff\xe1" + struct.pack(">H", len(exif) + 2) + exif + data[2:]


def claiming_to_be(width, height):
    """A small PNG whose header gives that size."""
    data = encoded(image(size=(8, 8)), "PNG")
    header = b"IHDR" + struct.pack(">II", width, height) + data[24:29]
    return data[:12] + header + struct.pack(">I", zlib.crc32(header)) + data[33:]


def written(folder, name, seed=0):
    folder.mkdir(exist_ok=True)
    assert image(seed).save(str(folder / name))
    return folder / name


def jpeg(seed=0):
    return photo_of(image(seed)).picture


def is_red(colour):
    return colour.red() > 200 and colour.green() < 70 and colour.blue() < 70


def red_in(shown):
    """How many pixels, of one in nine."""
    return sum(
        is_red(shown.pixelColor(x, y))
        for x in range(0, shown.width(), 3)
        for y in range(0, shown.height(), 3)
    )
