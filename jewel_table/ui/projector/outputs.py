"""What Windows and macOS say of their displays. Qt has no signal for one that is plugged in to mirror."""

import contextlib
import ctypes
import sys

_MOST_DISPLAYS = 32
_ONLY_ACTIVE_PATHS = 2
_PATH_BYTES, _MODE_BYTES = 72, 64
# In a DISPLAYCONFIG_PATH_INFO, the adapter and the number of its source, and those of its target.
_SOURCE, _TARGET = slice(0, 12), slice(20, 32)


def outputs() -> frozenset[object] | None:
    """It differs whenever a display comes, goes or begins to mirror. None if the system does not say."""
    with contextlib.suppress(OSError, AttributeError):
        return _on_windows() if sys.platform == "win32" else _on_macos() if sys.platform == "darwin" else None
    return None


def _on_windows() -> frozenset[object] | None:
    system, number, modes = ctypes.CDLL("user32"), ctypes.c_uint32(), ctypes.c_uint32()
    counts = ctypes.byref(number), ctypes.byref(modes)
    if system.GetDisplayConfigBufferSizes(_ONLY_ACTIVE_PATHS, *counts):
        return None
    paths = ctypes.create_string_buffer(number.value * _PATH_BYTES)
    details = ctypes.create_string_buffer(modes.value * _MODE_BYTES)
    if system.QueryDisplayConfig(_ONLY_ACTIVE_PATHS, counts[0], paths, counts[1], details, None):
        return None
    found = (paths.raw[place * _PATH_BYTES :] for place in range(number.value))
    return frozenset((path[_SOURCE], path[_TARGET]) for path in found)


def _on_macos() -> frozenset[object] | None:
    system = ctypes.CDLL("/System/Library/Frameworks/CoreGraphics.framework/CoreGraphics")
    displays, number = (ctypes.c_uint32 * _MOST_DISPLAYS)(), ctypes.c_uint32()
    if system.CGGetOnlineDisplayList(_MOST_DISPLAYS, displays, ctypes.byref(number)):
        return None
    return frozenset((each, system.CGDisplayMirrorsDisplay(each)) for each in displays[: number.value])
