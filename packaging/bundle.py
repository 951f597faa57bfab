"""Build the self-contained folder for this system, and its archive, in dist/. Needs the `bundle` extra."""

import platform
import shutil
import subprocess
import sys
from pathlib import Path

from notices import write_notices
from PySide6.QtGui import QGuiApplication

from jewel_table import __version__
from jewel_table.ui.art.emblems import icon_of_size

ROOT = Path(__file__).resolve().parent.parent
WORK, DIST = ROOT / "build", ROOT / "dist"
LARGEST = 80_000_000


def make_icon() -> None:
    _application = QGuiApplication(["bundle", "-platform", "offscreen"])
    ending, size = {"win32": ("ico", 256), "darwin": ("icns", 512)}.get(sys.platform, ("png", 256))
    if not icon_of_size(size).save(str(WORK / f"icon.{ending}")):
        sys.exit(f"Qt could not write the .{ending} icon.")


def pack(folder: Path) -> Path:
    name = f"jewel-table-{__version__}-{platform.system().lower()}-{platform.machine().lower()}"
    if sys.platform == "darwin":
        # Python's zipfile would lose the links inside the frameworks.
        subprocess.run(["ditto", "-c", "-k", "--keepParent", folder, DIST / f"{name}.zip"], check=True)
        return DIST / f"{name}.zip"
    kind = "gztar" if sys.platform == "linux" else "zip"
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
