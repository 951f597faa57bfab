"""Giving back the memory of a game that has been left. A table's pictures run to tens of megabytes."""

import ctypes
import gc
import sys

_MMAP_THRESHOLD = -3
"""Setting it stops glibc from raising it, and so from putting large pictures among small things."""


def release() -> None:
    gc.collect()
    # glibc keeps freed blocks for itself, and small ones soon cut up the holes that large ones leave.
    if sys.platform == "linux" and hasattr(libc := ctypes.CDLL(None), "malloc_trim"):
        libc.malloc_trim(0)
        libc.mallopt(_MMAP_THRESHOLD, 1_000_000)
