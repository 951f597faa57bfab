"""Keeps secrets from a glance at a text editor. This is not encryption: there is no key."""

import base64
import hashlib

_TAG = 8
# Padding hides how long a rule is.
_BLOCK = 256


def _masked(data: bytes, tag: bytes) -> bytes:
    stream = hashlib.shake_128(tag).digest(len(data))
    return (int.from_bytes(data) ^ int.from_bytes(stream)).to_bytes(len(data))


def _tag(padded: bytes) -> bytes:
    return hashlib.sha256(padded).digest()[:_TAG]


def obscure(json: bytes) -> str:
    padded = json + b" " * (-len(json) % _BLOCK)
    tag = _tag(padded)
    return base64.b64encode(tag + _masked(padded, tag)).decode()


def recover(text: str) -> bytes:
    """Raises ValueError if the text was changed."""
    data = base64.b64decode(text, validate=True)
    padded = _masked(data[_TAG:], data[:_TAG])
    if _tag(padded) != data[:_TAG]:
        raise ValueError("the obscured text was changed")
    return padded
