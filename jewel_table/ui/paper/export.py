"""A match as a picture or a report, by the ending of the file's name."""

import os
import sys
from functools import partial
from pathlib import Path

from PySide6.QtCore import QPointF, QSizeF
from PySide6.QtGui import QGuiApplication, QPainter

from jewel_table.files.disk import write_file
from jewel_table.files.saves import Save
from jewel_table.ui.art import base, theme
from jewel_table.ui.art.base import blank, render
from jewel_table.ui.games.registry import game_ui
from jewel_table.ui.paper import report
from jewel_table.ui.paper.pages import as_pdf, usual_paper
from jewel_table.ui.play.results import results_of
from jewel_table.ui.table.picture import Sight

_PICTURE = QSizeF(1920, 1080)


def as_png(save: Save) -> bytes:
    ui, view = game_ui(save.match.game), save.match.view()
    picture = ui.picture(
        view, ui.public_layout(view, save.layout), Sight(_PICTURE, results=results_of(save.match))
    )
    canvas = blank(_PICTURE.width(), _PICTURE.height(), 1)
    with QPainter(canvas) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        picture.backdrop.paint(painter)
        for piece in sorted(picture.pieces, key=lambda piece: piece.z):
            pixmap = render(piece.art, 1, piece.angle)
            corner = piece.centre - QPointF(pixmap.width(), pixmap.height()) / 2
            painter.drawPixmap(corner.toPoint(), pixmap)
    return base.as_png(canvas)


def without_a_window(save: Save, out: Path) -> None:
    """A .png or a .pdf. Raises FileProblem."""
    if sys.platform not in ("win32", "darwin"):
        os.environ["QT_QPA_PLATFORM"] = "offscreen"
    _application = QGuiApplication.instance() or QGuiApplication([])
    theme.load_fonts()
    match = save.match
    if out.suffix.lower() == ".png":
        write_file(out, as_png(save))
    else:
        job = partial(report.write_up, report.gathered(match, match.moves[: match.cursor]))
        write_file(out, as_pdf(job, usual_paper()))
