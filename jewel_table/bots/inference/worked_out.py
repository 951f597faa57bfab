"""What the simple ideas about rows say of each listed item, worked out ahead since it takes seconds.

`python -m tests.bots.work_out` writes the files again. Whatever they lack is worked out when it is needed.
"""

import zlib
from pathlib import Path

import numpy as np

from jewel_table.core.resources import resource
from jewel_table.rules.jewels.domain import Domain
from jewel_table.rules.jewels.meaning import Has
from jewel_table.rules.logic import Sides, leaves


def file_of(domain: Domain) -> Path:
    return resource("ideas") / f"{domain.name}.npz"


def _mark(domain: Domain) -> int:
    return zlib.crc32("\n".join(item.text for item in domain.items).encode())


def afresh(domain: Domain) -> dict[str, Sides]:
    """By the `repr` of each condition. Facts are left out: they are quick, and people may correct them."""
    own = dict.fromkeys(leaf for idea in domain.ideas() for leaf in leaves(idea) if not isinstance(leaf, Has))
    return {repr(leaf): domain.leaf_truth(leaf) for leaf in own}


def write(domain: Domain) -> None:
    truths, size = afresh(domain), len(domain.items) // 8 + 1
    data = b"".join(side.to_bytes(size, "little") for sides in truths.values() for side in sides)
    bits = np.frombuffer(data, np.uint8).reshape(len(truths), 2, size)
    np.savez_compressed(file_of(domain), mark=_mark(domain), names=list(truths), bits=bits)


def kept(domain: Domain) -> dict[str, Sides]:
    """Nothing, if the domain's items have changed."""
    if not file_of(domain).exists():
        return {}
    with np.load(file_of(domain)) as file:
        rows = zip(file["names"].tolist(), file["bits"], strict=True) if file["mark"] == _mark(domain) else ()
        return {
            name: (int.from_bytes(yes, "little"), int.from_bytes(no, "little")) for name, (yes, no) in rows
        }
