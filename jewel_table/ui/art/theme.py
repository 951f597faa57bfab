"""Colours, type and the style sheet."""

import functools
import importlib.util
from pathlib import Path

from msgspec import Struct, field
from PySide6.QtCore import QSize
from PySide6.QtGui import QColor, QFont, QFontDatabase, QPalette

from jewel_table.ui.art.stationery import Stationery

NIGHT = "#1e2433"
SLATE = "#323b54"
MIST = "#c5cbdb"
WHITE = "#ffffff"
GOLD = "#f2c14e"
PAPER = "#fbf7ec"
INK = "#1e2433"
PENCIL = "#4d566b"
RUST = "#8a3810"
RED = "#bd1f2d"
GREEN = "#17703f"
JEWEL_INK = "#134e8e"
WOOD = "#5d3b25"
FELT = ("#1d7548", "#124f32")
"""In the middle, and at the edge."""
FELT_CHALK = "#d3f0de"
BLACK = "#000000"
FOCUS = "#4db2ff"

PRINT = "Atkinson Hyperlegible"
HAND = "Kalam"
"""Only for the table's own headings. Its z looks like a 2, so nothing that a player writes is set in it."""
_FONT_FILES = {
    "fontpkg_atkinson_hyperlegible": ("AtkinsonHyperlegible-Regular.ttf", "AtkinsonHyperlegible-Bold.ttf"),
    "fontpkg_kalam": ("Kalam-Regular.ttf", "Kalam-Bold.ttf"),
}


SMALLEST_WINDOW = QSize(900, 480)
"""What is left of a 1366×768 display at 150%."""
TEXT_SIZES = range(-1, 4)


class Look(Struct, frozen=True):
    """How the table is drawn. Its size and contrast are for a class."""

    text_size: int = 0
    stark: bool = False
    """Black on white, with heavy lines: a projector in daylight has no dark shades."""
    stationery: Stationery = field(default_factory=Stationery)

    @property
    def zoom(self) -> float:
        return 1 + 0.12 * min(max(self.text_size, TEXT_SIZES[0]), TEXT_SIZES[-1])


@functools.cache
def load_fonts() -> None:
    """If a face is missing, Qt falls back to the system's."""
    for package, names in _FONT_FILES.items():
        spec = importlib.util.find_spec(package)
        if spec and spec.origin:
            for name in names:
                QFontDatabase.addApplicationFont(str(Path(spec.origin).parent / "files" / name))


def font(size: float, family: str = PRINT, bold: bool = False) -> QFont:
    result = QFont(family)
    result.setPixelSize(max(1, round(size)))
    result.setBold(bold)
    # Or "1 1/2" would read as "11/2".
    result.setWordSpacing(size * 0.08)
    result.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    return result


def tint(colour: str, alpha: int) -> QColor:
    result = QColor(colour)
    result.setAlpha(alpha)
    return result


def scale_for(size: QSize) -> float:
    """Type grows with the window, in steps so that resizing does not restyle on every pixel."""
    share = min(size.width() / 1280, size.height() / 720)
    # It shrinks more slowly than the window does, so that it can still be read.
    return max(0.9 if share >= 0.8 else 0.8, round(share * 10) / 10)


def palette() -> QPalette:
    """Light whatever the desktop is, for the parts that the style sheet leaves to Qt."""
    result = QPalette(QColor("#e9e4d6"), QColor(PAPER))
    for role in ("WindowText", "Text", "ButtonText", "ToolTipText"):
        for group in (QPalette.ColorGroup.Active, QPalette.ColorGroup.Inactive):
            result.setColor(group, QPalette.ColorRole[role], QColor(INK))
    result.setColor(QPalette.ColorRole.Accent, QColor(JEWEL_INK))
    result.setColor(QPalette.ColorRole.Base, QColor(WHITE))
    result.setColor(QPalette.ColorRole.Highlight, QColor(JEWEL_INK))
    result.setColor(QPalette.ColorRole.HighlightedText, QColor(WHITE))
    result.setColor(QPalette.ColorRole.PlaceholderText, QColor("#5c6479"))
    return result


def style_sheet(scale: float, stationery: Stationery | None = None) -> str:
    papers = stationery or Stationery()
    jewel, sand = papers.jewel.shades, papers.sand.shades

    def px(size: float) -> str:
        return f"{round(size * scale)}px"

    return f"""
    * {{ font-family: "{PRINT}"; font-size: {px(17)}; }}
    [role="night"] {{ background: {NIGHT}; }}
    [role="room"] {{
        background: qlineargradient(x1: 0, y1: 0, x2: 0, y2: 1, stop: 0 #36426a, stop: 1 {NIGHT});
    }}
    [role="night"] QLabel, [role="room"] QLabel {{ color: {WHITE}; }}
    [role="guide"] {{ background: #ffe9a8; }}
    [role="paper"] {{ background: {PAPER}; border-radius: {px(10)}; }}
    [role="paper"] QLabel, [role="paper"] QCheckBox {{ color: {INK}; }}
    QLabel[role="title"] {{ font-size: {px(34)}; font-weight: bold; }}
    QLabel[role="heading"] {{ font-size: {px(21)}; font-weight: bold; }}
    [role="paper"] QLabel[role="hand"] {{
        font-family: "{HAND}"; font-size: {px(27)}; font-weight: bold; color: {RUST};
    }}
    QLabel[role="large"] {{ font-size: {px(20)}; }}
    QLabel[role="winner"] {{ font-size: {px(26)}; font-weight: bold; }}
    QLabel[role="small"] {{ font-size: {px(15)}; color: {MIST}; }}
    [role="paper"] QLabel[role="small"] {{ color: {PENCIL}; }}
    [role="paper"] QLabel[role="heading"] {{ color: {RUST}; }}
    Table QLabel[role="small"] {{ color: {WHITE}; }}
    [role="night"] QLabel[role="problem"] {{ color: #ffb3ba; font-weight: bold; }}
    QLabel[role="reading"] {{ font-size: {px(16)}; font-weight: bold; }}
    [role="more"] {{ background: {NIGHT}; border: 2px solid #7d869e; border-radius: {px(12)}; }}
    PlayView > [role="paper"] {{ border: 2px solid {GOLD}; }}
    ClassPage ReadBack QLabel[role="reading"] {{ font-size: {px(24)}; }}
    ClassPage ReadBack[role="paper"] QLabel[role="warning"] {{ font-size: {px(19)}; }}
    SecretDesk QLabel[role="reading"] {{ font-size: {px(20)}; }}
    [role="paper"] QLabel[role="warning"] {{ font-size: {px(15)}; color: {RED}; }}
    [role="paper"] QLabel[role="problem"] {{ color: {RED}; font-weight: bold; }}

    QPushButton[look] {{
        background: {SLATE}; color: {WHITE}; font-weight: bold; border: 2px solid #7d869e;
        border-radius: {px(19)}; min-height: {px(38)}; padding: 0 {px(16)}; outline: none;
    }}
    QPushButton[look]:hover {{ background: #475275; }}
    QPushButton[look]:checked, QPushButton[look="primary"] {{
        background: qlineargradient(x1: 0, y1: 0, x2: 0, y2: 1, stop: 0 #fbd677, stop: 1 {GOLD});
        color: {INK}; border-color: {GOLD};
    }}
    QPushButton[look="primary"]:hover {{ background: #ffd875; }}
    QPushButton[look="yes"] {{ background: {GREEN}; border-color: #63c78e; }}
    QPushButton[look="no"] {{ background: {RED}; border-color: #f08b93; }}
    QPushButton[look="yes"]:hover {{ background: #1e8a4f; }}
    QPushButton[look="no"]:hover {{ background: #d62e3d; }}
    QPushButton[look="jewel"] {{ background: {jewel.paper}; color: {INK}; border-color: {jewel.glue}; }}
    QPushButton[look="sand"] {{ background: {sand.paper}; color: {INK}; border-color: {sand.glue}; }}
    QPushButton[look="jewel"]:hover {{ background: {jewel.glue}; }}
    QPushButton[look="sand"]:hover {{ background: {sand.glue}; }}
    QPushButton[look="chip"] {{
        font-size: {px(15)}; border-radius: {px(14)}; min-height: {px(28)}; padding: 0 {px(11)};
    }}
    QPushButton[look="empty"] {{
        background: rgba(0, 0, 0, 70); border: 2px dashed {PAPER}; border-radius: {px(8)};
        min-height: {px(64)}; min-width: {px(150)};
    }}
    QPushButton[look="row"] {{
        background: {WHITE}; border-color: #d9cfb4; border-radius: {px(8)}; min-height: {px(58)};
    }}
    QPushButton[look="row"]:hover {{ background: #ffe9a8; }}
    QListWidget[role="projected"] {{ font-size: {px(36)}; }}
    Classes QListWidget::item {{ padding: {px(5)} {px(2)}; border-bottom: 1px solid #e3dcc6; }}
    Classes QListWidget::item:selected {{ background: {GOLD}; color: {INK}; }}
    Shelf QListWidget::item {{ padding: {px(9)} {px(6)}; border-bottom: 1px solid #e3dcc6; }}
    Shelf QListWidget::item:selected {{ background: {GOLD}; color: {INK}; border-radius: {px(6)}; }}
    Shelf QListWidget {{ font-size: {px(20)}; font-weight: bold; }}
    QPushButton[look]:focus {{ border-color: {FOCUS}; text-decoration: underline; }}
    [role="paper"] QPushButton[look]:focus {{ border-color: #0a6cff; }}
    QPushButton[look]:disabled {{ background: #2a3044; color: #79819a; border-color: #414a63; }}

    [role="paper"] QLineEdit, [role="paper"] QListWidget, [role="paper"] QPlainTextEdit, Grid,
    QTextEdit[role="secret"] {{
        background: {WHITE}; color: {INK}; border: 2px solid #b9b29c;
        border-radius: {px(6)}; padding: {px(4)};
    }}
    [role="paper"] QListWidget[role="doubts"] {{ background: #fff1dc; font-size: {px(15)}; padding: 0; }}
    [role="paper"] QListWidget:focus, Grid:focus {{ border-color: {JEWEL_INK}; }}
    QTextEdit[role="call"] {{
        background: {WHITE}; color: {INK}; border: 3px solid {GOLD}; border-radius: {px(8)};
        font-size: {px(24)}; font-weight: bold;
    }}
    [role="paper"] QLineEdit:focus, QTextEdit[role="secret"]:focus {{ border-color: {JEWEL_INK}; }}
    QTextEdit[role="secret"] {{ font-weight: bold; font-size: {px(26)}; }}
    QTextEdit[role="log"] {{
        background: transparent; color: {WHITE}; border: 2px solid transparent; font-size: {px(16)};
    }}
    QTextEdit[role="reading"] {{ background: transparent; color: {INK}; border: none; font-size: {px(19)}; }}
    QProgressBar {{ background: #e3dcc6; border: none; border-radius: {px(4)}; max-height: {px(12)}; }}
    QProgressBar::chunk {{ background: {JEWEL_INK}; border-radius: {px(4)}; }}
    QCheckBox {{ spacing: {px(8)}; border: 2px solid transparent; border-radius: {px(6)}; outline: none; }}
    QCheckBox:focus, QTextEdit[role="reading"]:focus {{ border: 2px solid {JEWEL_INK}; }}
    QTextEdit[role="log"]:focus {{ border: 2px solid {FOCUS}; }}
    QComboBox:focus {{ background: #cfe8ff; color: {INK}; }}
    QToolTip {{ background: {PAPER}; color: {INK}; border: 1px solid {PENCIL}; padding: {px(4)}; }}
    QCheckBox::indicator {{ width: {px(20)}; height: {px(20)}; }}
    QScrollArea, QScrollArea > QWidget > QWidget[role="clear"] {{ background: transparent; border: none; }}
    QScrollArea[role="reading"] {{ border: 2px solid transparent; }}
    QScrollArea[role="reading"]:focus {{ border-color: {JEWEL_INK}; }}
    QScrollBar:vertical {{ background: transparent; width: {px(10)}; }}
    QScrollBar::handle:vertical {{ background: #8b93a8; border-radius: {px(4)}; min-height: {px(30)}; }}
    QScrollBar::add-line:vertical, QScrollBar::sub-line:vertical {{ height: 0; }}
    QScrollBar::add-page:vertical, QScrollBar::sub-page:vertical {{ background: none; }}

    QMenuBar {{ background: #161b27; color: {MIST}; font-size: {px(14)}; }}
    QMenuBar::item:selected, QMenu::item:selected {{ background: {GOLD}; color: {INK}; }}
    QMenu {{ background: {SLATE}; color: {WHITE}; font-size: {px(16)}; padding: 4px; }}
    QMenu::item {{ padding: {px(2)} {px(30)} {px(2)} {px(20)}; min-width: {px(220)}; }}
    QMenu::indicator {{
        width: {px(9)}; height: {px(9)}; left: {px(7)}; border: 2px solid {MIST}; border-radius: 3px;
    }}
    QMenu::indicator:checked {{ background: {GOLD}; border-color: {WHITE}; }}
    QMenu::item:disabled {{ color: #8f97ad; background: transparent; }}
    QMenu::separator {{ background: #59627c; height: 1px; margin: 4px; }}
    """
