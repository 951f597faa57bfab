"""The licences of all that a bundle carries."""

import platform
import re
import shutil
import subprocess
import sys
import sysconfig
from importlib import metadata
from pathlib import Path

HERE = Path(__file__).resolve().parent

_NOTICE = """\
Jewel Table is free software under the MIT licence, which is in LICENSE.txt.
It comes with the software below. The licences are in the folder named Licences.

{listed}

Qt and Qt for Python (PySide6, Shiboken6) are copyright The Qt Company Ltd. and
other contributors, and are used unchanged under the GNU Lesser General Public
License, version 3. That licence and the GNU GPL that it builds on are in Licences.

They are separate shared libraries, in this bundle's PySide6 and shiboken6 folders.
You may replace them with your own builds, and reverse-engineer Jewel Table to debug
those. Their source code is at:
  https://download.qt.io/archive/qt/{qt_series}/{qt}/single/
  https://download.qt.io/official_releases/QtForPython/pyside6/PySide6-{qt}-src/
The software that is built into Qt is listed, with its notices, at:
  https://doc.qt.io/qt-6/licenses-used-in-qt.html
"""


def _carried() -> list[metadata.Distribution]:
    needs = (need for need in metadata.requires("jewel-table") or () if "extra ==" not in need)
    names = (re.split(r"[^\w-]", need)[0] for need in needs)
    # PyInstaller's loader is the program that a user starts.
    return [metadata.distribution(name) for name in (*names, "shiboken6", "pyinstaller")]


def _python_licence() -> Path:
    places = (Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix))
    return next(file for place in places if (file := place / "LICENSE.txt").exists())


def _debian_packages(folder: Path) -> set[str]:
    """Of the libraries that were taken from the system."""
    if sys.platform != "linux":
        return set()
    if not shutil.which("dpkg-query"):
        sys.exit("Build the Linux bundle on Debian or Ubuntu, which supply its libraries’ notices.")
    taken = (file for file in folder.glob("_internal/lib*.so*") if not file.is_symlink())
    patterns = [f"/usr/lib/*/{file.name}" for file in taken if not file.name.startswith("libpython")]
    owners = subprocess.run(["dpkg-query", "-S", *patterns], capture_output=True, text=True, check=True)
    return {line.partition(":")[0] for line in owners.stdout.splitlines()}


def write_notices(folder: Path) -> None:
    licences = Path(shutil.copytree(HERE / "licences", folder / "Licences"))
    shutil.copy(HERE.parent / "LICENSE", folder / "LICENSE.txt")
    shutil.copy(_python_licence(), licences / "Python.txt")
    for notice in ("SCOWL.txt", "CMUdict.txt"):
        shutil.copy(HERE.parent / "resources" / "words" / notice, licences)
    listed = [f"Python {platform.python_version()}", "SCOWL 2020.12.07", "The CMU Pronouncing Dictionary"]
    for each in _carried():
        listed.append(f"{each.name} {each.version}")
        for file in each.files or ():
            if file.parts[1:2] in (("licenses",), ("sboms",)):
                (copy := licences.joinpath(each.name, *file.parts[2:])).parent.mkdir(
                    parents=True, exist_ok=True
                )
                copy.write_bytes(file.read_binary())
    for package in sorted(_debian_packages(folder)):
        listed.append(package)
        shutil.copy(f"/usr/share/doc/{package}/copyright", licences / f"{package}.txt")
    qt = metadata.version("PySide6-Essentials")
    notice = _NOTICE.format(
        listed="\n".join(f"  {line}" for line in listed), qt=qt, qt_series=qt.rpartition(".")[0]
    )
    (folder / "NOTICES.txt").write_text(notice, encoding="utf-8")
