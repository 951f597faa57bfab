"""Build the folder for this system, and its archive or disk image, in dist/. Needs the `bundle` extra."""

import platform
import shutil
import struct
import subprocess
import sys
from pathlib import Path

from notices import write_notices
from PySide6.QtGui import QGuiApplication

from jewel_table import __version__
from jewel_table.ui.art.base import as_png
from jewel_table.ui.art.emblems import icon_of_size

ROOT = Path(__file__).resolve().parent.parent
WORK, DIST = ROOT / "build", ROOT / "dist"
LARGEST = 80_000_000


def write_ico(path: Path) -> None:
    """With every size that Explorer shows, where Qt would write only one."""
    pictures = {size: as_png(icon_of_size(size)) for size in (16, 24, 32, 48, 64, 128, 256)}
    head, start = struct.pack("<3H", 0, 1, len(pictures)), 6 + 16 * len(pictures)
    for size, picture in pictures.items():
        head += struct.pack("<4B2H2I", size % 256, size % 256, 0, 0, 1, 32, len(picture), start)
        start += len(picture)
    path.write_bytes(head + b"".join(pictures.values()))


def make_icon() -> None:
    _application = QGuiApplication(["bundle", "-platform", "offscreen"])
    ending, size = {"win32": ("ico", 256), "darwin": ("icns", 512)}.get(sys.platform, ("png", 256))
    if ending == "ico":
        write_ico(WORK / "icon.ico")
    elif not icon_of_size(size).save(str(WORK / f"icon.{ending}")):
        sys.exit(f"Qt could not write the .{ending} icon.")


def pack(folder: Path) -> Path:
    name = f"jewel-table-{__version__}-{platform.system().lower()}-{platform.machine().lower()}"
    if sys.platform == "darwin":
        # Somewhere to drag the app to.
        (folder / "Applications").symlink_to("/Applications")
        create = ["hdiutil", "create", "-ov", "-format", "ULMO", "-volname", folder.name, "-srcfolder"]
        subprocess.run([*create, folder, DIST / f"{name}.dmg"], check=True)
        return DIST / f"{name}.dmg"
    kind = "xztar" if sys.platform == "linux" else "zip"
    return Path(shutil.make_archive(str(DIST / name), kind, DIST, folder.name))


def main() -> None:
    shutil.rmtree(WORK, ignore_errors=True)
    WORK.mkdir()
    make_icon()
    recipe = ROOT / "packaging" / "jewel-table.spec"
    options = ["--noconfirm", "--log-level=WARN", f"--workpath={WORK}", f"--distpath={DIST}"]
    subprocess.run([sys.executable, "-m", "PyInstaller", *options, recipe], check=True)
    folder = DIST / "Jewel Table"
    if sys.platform == "darwin":
        shutil.rmtree(folder)
        folder.mkdir()
        (DIST / "Jewel Table.app").rename(folder / "Jewel Table.app")
    else:
        shutil.copy(next(WORK.glob("icon.*")), folder)
    write_notices(folder)
    size = (archive := pack(folder)).stat().st_size
    print(f"{archive.name}: {size / 1e6:.1f} MB")
    if size > LARGEST:
        sys.exit(f"That is over the limit of {LARGEST // 1_000_000} MB.")


if __name__ == "__main__":
    main()
