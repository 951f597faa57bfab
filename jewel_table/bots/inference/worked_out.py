"""The ideas of each world and what their terms say, kept in files since they take seconds to work out.

`python -m tests.bots.work_out` writes the files again. A world that has none, or whose lists of words, things
or shapes have been edited since, is worked out when it is needed.
"""

import zlib
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from jewel_table.bots.inference.ideas import Array, Ideas
from jewel_table.core.resources import resource
from jewel_table.rules.logic import All, Node, restored, stored

Tables = dict[str, Array]


class Recipe(NamedTuple):
    """How to come by the tables of one world."""

    name: str
    afresh: Callable[[], Tables]
    folders: Sequence[str] = ()
    """Those of the resources that the tables depend on."""

    @property
    def file(self) -> Path:
        return resource("ideas") / f"{self.name}.npz"

    def _mark(self) -> int:
        mark, files = 0, (file for folder in self.folders for file in resource(folder).iterdir())
        # Licences and hidden files are left out, and so are the line ends of a checkout on Windows.
        for file in sorted((each for each in files if each.name[0].islower() and each.is_file()), key=str):
            mark = zlib.crc32(file.read_bytes().replace(b"\r", b""), mark)
        return mark

    def write(self) -> None:
        tables: dict[str, Any] = self.afresh()
        np.savez_compressed(self.file, mark=self._mark(), **tables)

    def kept(self) -> Tables | None:
        if not self.file.exists():
            return None
        with np.load(self.file) as file:
            tables = dict(file)
        return tables if tables.pop("mark") == self._mark() else None

    def tables(self) -> Tables:
        return self.kept() or self.afresh()


def packed_text(text: str) -> Array:
    return np.frombuffer(text.encode(), np.uint8)


def unpacked_text(data: Array) -> str:
    return data.tobytes().decode()


def packed(terms: Sequence[Node], ideas: Ideas) -> Tables:
    places = np.array([ideas.test, ideas.then, ideas.otherwise], np.min_scalar_type(len(terms)))
    return {"terms": packed_text(stored(All(tuple(terms)))), "places": places, "weight": ideas.weight}


def unpacked(tables: Tables) -> tuple[list[Node], Ideas]:
    test, then, otherwise = tables["places"].astype(np.int32)
    terms = list(restored(unpacked_text(tables["terms"])).parts)
    return terms, Ideas(test, then, otherwise, tables["weight"])
