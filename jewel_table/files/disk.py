"""Reading and writing whole files, so that a failure loses nothing."""

import contextlib
import errno
import os
import re
import stat
import sys
import time
from pathlib import Path

from jewel_table.core.text import tidy

_ENCODINGS = [
    "ascii",
    "cp1252",
    "utf-8",
    "utf-8-sig",
    *(f"utf-{bits}{end}" for bits in (16, 32) for end in ("", "-le", "-be")),
]
_TELLING_BYTES = 256
_CAUSES = {
    errno.ENOSPC: "the disk is full",
    errno.EDQUOT: "your share of the disk is full",
    errno.EFBIG: "the disk has no room for a file of this size",
    errno.EROFS: "the disk is read-only",
    errno.EACCES: "you do not have permission",
    errno.EPERM: "you do not have permission",
    errno.ENOENT: "the file or its folder does not exist",
    errno.ENOTDIR: "its folder does not exist",
    errno.EEXIST: "a file stands where its folder should be",
    errno.EISDIR: "it is a folder",
    errno.ENAMETOOLONG: "the name is too long",
}


class FileProblem(Exception):
    """The message is one plain sentence that names the file and the cause."""

    @property
    def cause(self) -> str:
        return cause(self.__cause__) if isinstance(self.__cause__, OSError) else str(self)


def unique_name() -> str:
    return os.urandom(8).hex()


def quoted(path: Path) -> str:
    return f"“{tidy(path.name or str(path))}”"


def cause(error: OSError) -> str:
    # Windows gives the same error for both.
    if isinstance(error, PermissionError) and sys.platform == "win32":
        return "another program, such as Excel, may have it open, or you do not have permission"
    return _CAUSES.get(error.errno or 0) or (error.strerror or "the system refused").lower()


def read_file(path: Path, limit: int) -> bytes:
    try:
        # Opening a pipe or a device could wait for ever.
        if not stat.S_ISREG(path.stat().st_mode):
            raise FileProblem(f"{quoted(path)} is {'a folder, ' if path.is_dir() else ''}not a file.")
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise FileProblem(f"{quoted(path)} cannot be opened, because {cause(error)}.") from error
    if len(data) > limit:
        raise FileProblem(f"{quoted(path)} is larger than the limit of {limit // 1_000_000} MB.")
    return data


def encoding_of(data: bytes) -> str:
    """Some form of Unicode, or else that of an old Windows editor. Any other is for a person to choose."""
    # It takes a tenth of a second and 30 MB, which a file as the program wrote it never needs.
    import chardet

    # Only as far as the first accents, so that damage further on cannot change how those are read.
    reach = (found.start() if (found := re.search(rb"[\x80-\xff]", data)) else 0) + _TELLING_BYTES
    return (
        chardet.detect(data, include_encodings=_ENCODINGS, max_bytes=reach, compat_names=False)["encoding"]
        or "utf-8"
    )


def decoded(data: bytes) -> str:
    """One of the program's own JSON files, in whichever encoding an editor has left it."""
    text = data.decode(errors="replace")
    as_written = text.startswith(('{"', "{\n")) and "\ufffd" not in text
    return text if as_written else data.decode(encoding_of(data), errors="replace")


def _swap(new: Path, old: Path) -> None:
    # Windows refuses for as long as a virus scanner or a sync program has either file open.
    for pause in (0.02, 0.1, 0.3) if os.name == "nt" else ():
        with contextlib.suppress(PermissionError):
            new.replace(old)
            return
        time.sleep(pause)
    new.replace(old)


def write_file(path: Path, data: bytes, make_folder: bool = False) -> None:
    """Write a sibling and swap it in. QSaveFile is no use: it reports success when the disk fills."""
    sibling = None
    try:
        target = Path(os.path.realpath(path))
        # Swapping would put a plain file in the place of a device or a pipe.
        if target.exists() and not (target.is_file() or target.is_dir()):
            raise FileProblem(f"{quoted(path)} is not a file.")
        sibling = target.parent / f".{unique_name()}.tmp"
        if make_folder:
            target.parent.mkdir(parents=True, exist_ok=True)
        # Replacing needs only the folder's permission, and would defeat a file marked read-only.
        if target.exists() and not os.access(target, os.W_OK):
            raise PermissionError(errno.EACCES, "read-only")
        with sibling.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        with contextlib.suppress(OSError):
            sibling.chmod(stat.S_IMODE(target.stat().st_mode))
        _swap(sibling, target)
    except OSError as error:
        with contextlib.suppress(OSError):
            if sibling:
                sibling.unlink()
        raise FileProblem(f"{quoted(path)} could not be written, because {cause(error)}.") from error


def check_apart(source: Path, out: Path) -> None:
    """Raises FileProblem if writing `out` would overwrite the game in `source`, under whatever name."""
    with contextlib.suppress(OSError):
        if out.samefile(source):
            raise FileProblem(f"{quoted(out)} is the saved game itself, so choose another name.")


def remove_file(path: Path) -> None:
    try:
        path.unlink(missing_ok=True)
    except OSError as error:
        raise FileProblem(f"{quoted(path)} could not be removed, because {cause(error)}.") from error
