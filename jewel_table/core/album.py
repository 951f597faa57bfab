"""People's own pictures. Moves name them by a key, so that a file holds each one only once."""

import base64
import contextlib
import functools
import hashlib
from collections.abc import Iterable
from typing import Any, TypeVar

import msgspec

_T = TypeVar("_T")


class Jpeg:
    """A picture as it is kept. Two with the same bytes are the same."""

    def __init__(self, data: bytes) -> None:
        self.data, self.key = data, hashlib.sha256(data).hexdigest()[:24]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Jpeg) and other.key == self.key

    def __hash__(self) -> int:
        return hash(self.key)

    @functools.cached_property
    def text(self) -> str:
        return base64.b64encode(self.data).decode()


LOST = Jpeg(b"")
"""Stands for one that a damaged file no longer has."""


class Album:
    """Turns values into JSON and back, keeping the pictures in them on one side."""

    def __init__(self, pictures: Iterable[Jpeg] = ()) -> None:
        self._pictures = {each.key: each for each in pictures}
        self.whole = True
        """Every picture that was named has been found."""

    @classmethod
    def from_texts(cls, texts: object) -> "Album":
        """From what a file has in the place of `texts`. Whatever is spoilt is left out."""
        pictures = []
        for text in texts if isinstance(texts, list) else ():
            with contextlib.suppress(TypeError, ValueError):
                pictures.append(Jpeg(base64.b64decode(text)))
        return cls(pictures)

    @property
    def pictures(self) -> tuple[Jpeg, ...]:
        """In the order of their keys, which says nothing of a secret list."""
        return tuple(picture for _, picture in sorted(self._pictures.items()))

    @property
    def texts(self) -> list[str]:
        return [picture.text for picture in self.pictures]

    def json(self, value: object) -> bytes:
        return msgspec.json.encode(value, enc_hook=self._key)

    def plain(self, value: object) -> Any:
        return msgspec.to_builtins(value, enc_hook=self._key)

    def decoder(self, kind: type[_T]) -> msgspec.json.Decoder[_T]:
        return msgspec.json.Decoder(kind, dec_hook=self._picture)

    def converted(self, plain: object, kind: type[_T]) -> _T:
        return msgspec.convert(plain, kind, dec_hook=self._picture)

    def _key(self, picture: Jpeg) -> str:
        return self._pictures.setdefault(picture.key, picture).key

    def _picture(self, _: type, key: object) -> Jpeg:
        if not isinstance(key, str):
            raise TypeError("A picture is named by its key.")
        self.whole &= key in self._pictures
        return self._pictures.get(key, LOST)
