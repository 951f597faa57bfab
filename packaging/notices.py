"""The licences of all that a bundle carries."""

import json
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
    files = (place / name for place in places for name in ("LICENSE.txt", "LICENSE_PYTHON.txt"))
    return next(file for file in files if file.exists())


def _conda_packages(folder: Path) -> dict[str, Path]:
    """Of the libraries that a Python from conda brought, each with the folder of its licences."""
    carried = {file.name.lower() for file in folder.rglob("*") if re.search(r"\.(dll|dylib|so)\b", file.name)}
    records = (json.loads(file.read_bytes()) for file in Path(sys.base_prefix).glob("conda-meta/*.json"))
    return {
        f"{each['name']} {each['version']}": Path(each["extracted_package_dir"], "info", "licenses")
        for each in records
        if each["name"] != "python" and carried & {Path(file).name.lower() for file in each["files"]}
    }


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
            if len(file.parts) == 2 and re.match("LICEN[CS]E|COPYING", file.name):
                (licences / f"{each.name}.txt").write_bytes(file.read_binary())
            elif file.parts[1:2] in (("licenses",), ("sboms",)):
                (copy := licences.joinpath(each.name, *file.parts[2:])).parent.mkdir(
                    parents=True, exist_ok=True
                )
                copy.write_bytes(file.read_binary())
    for package, source in sorted(_conda_packages(folder).items()):
        listed.append(package)
        shutil.copytree(source, licences / package)
    for package in sorted(_debian_packages(folder)):
        listed.append(package)
        shutil.copy(f"/usr/share/doc/{package}/copyright", licences / f"{package}.txt")
    qt = metadata.version("PySide6-Essentials")
    notice = _NOTICE.format(
        listed="\n".join(f"  {line}" for line in listed), qt=qt, qt_series=qt.rpartition(".")[0]
    )
    (folder / "NOTICES.txt").write_text(notice, encoding="utf-8")
