# The PyInstaller recipe. bundle.py makes the icon and then runs this.
import re
import sys
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files

from jewel_table import __version__
from jewel_table.files.folders import APP_ID

ROOT = Path(SPECPATH).parent
ICON = str(next(Path(workpath).parent.glob("icon.*")))
NAME = "jewel-table" if sys.platform == "linux" else "Jewel Table"
FONTS = ["fontpkg_atkinson_hyperlegible", "fontpkg_kalam"]

QT_PLUGINS = r"xcb\b|offscreen|qwayland|xdg-shell|bradient|windows|cocoa|compose|ibus|portal|printersupport|qjpeg|qwebp"
QT_LIBRARIES = r"Qt6?(Core|Gui|Widgets|PrintSupport|DBus|XcbQpa|WaylandClient)\b"
# Every Linux desktop has the rest, and its own copies suit its drivers and fonts better.
SYSTEM_LIBRARIES = r"lib(python|ffi|xkbcommon|xcb-(cursor|icccm|image|keysyms|render-util|util|xkb))"


def wanted(name, source):
    name = Path(name).as_posix()
    if "/translations/" in name or "opengl32sw" in name:
        return False
    if "/plugins/" in name:
        return re.search(QT_PLUGINS, Path(name).name) and "xcbglintegrations" not in name
    if re.search(r"(/|^|lib)Qt6?[A-Z]", name):
        return re.search(QT_LIBRARIES, name)
    if sys.platform == "linux" and source.startswith(("/lib", "/usr/lib")) and "/python3" not in source:
        return re.match(SYSTEM_LIBRARIES, name)
    return True


found = Analysis(
    [ROOT / "jewel_table" / "__main__.py"],
    pathex=[ROOT],
    datas=[
        (ROOT / "resources", "jewel_table/resources"),
        (ROOT / "packaging" / "linux", "jewel_table/resources/linux"),
        *(file for package in (*FONTS, "chardet") for file in collect_data_files(package)),
    ],
    hiddenimports=FONTS,
    excludes=["PySide6.QtNetwork", "ssl", "_hashlib", "bz2", "lzma", "readline", "tkinter", "setuptools", "yaml"],
)
found.binaries = [entry for entry in found.binaries if wanted(*entry[:2])]
found.datas = [entry for entry in found.datas if wanted(*entry[:2])]

details = {}
if sys.platform == "win32":
    from PyInstaller.utils.win32 import versioninfo as windows

    numbers = (*map(int, __version__.split(".")), 0)
    words = {
        "ProductName": NAME,
        "FileDescription": NAME,
        "OriginalFilename": f"{NAME}.exe",
        "ProductVersion": __version__,
        "FileVersion": __version__,
        "LegalCopyright": "MIT licence",
    }
    table = windows.StringTable("040904B0", [windows.StringStruct(*each) for each in words.items()])
    english = windows.VarFileInfo([windows.VarStruct("Translation", [0x409, 1200])])
    details["version"] = windows.VSVersionInfo(
        windows.FixedFileInfo(numbers, numbers), [windows.StringFileInfo([table]), english]
    )

program = EXE(PYZ(found.pure), found.scripts, exclude_binaries=True, name=NAME, console=False, icon=ICON, **details)
folder = COLLECT(program, found.binaries, found.datas, name="Jewel Table")

if sys.platform == "darwin":
    KINDS = {"jewel": "Jewel Table game", "jewel-lesson": "Jewel Table lesson"}
    BUNDLE(
        folder,
        name="Jewel Table.app",
        icon=ICON,
        bundle_identifier=APP_ID.replace("_", "-"),
        version=__version__,
        info_plist={
            "NSHighResolutionCapable": True,
            # That of the newest Qt, which is the one that a build takes.
            "LSMinimumSystemVersion": "14.4",
            "CFBundleDocumentTypes": [
                {"CFBundleTypeName": title, "CFBundleTypeExtensions": [ending], "CFBundleTypeRole": "Editor"}
                for ending, title in KINDS.items()
            ],
        },
    )
