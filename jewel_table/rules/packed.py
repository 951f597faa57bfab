"""Large tables of texts in little memory."""

from collections.abc import Hashable, Iterable, Iterator, Mapping
from typing import Any, TypeVar

Value = TypeVar("Value", bound=Hashable)
_BUCKETS = 1024


class Packed(Mapping[str, Value]):
    """Takes a quarter of the room of a dict whose values repeat, since its keys are rows of a few strings."""

    def __init__(self, pairs: Iterable[tuple[str, Value]]) -> None:
        """No key may come twice, or have a tab or a line break in it. Their order is not kept."""
        places: dict[Value, int] = {}
        self._buckets = [""] * _BUCKETS
        for key, value in pairs:
            self._buckets[hash(key) % _BUCKETS] += f"\n{key}\t{places.setdefault(value, len(places))}"
        self._values = list(places)

    def get(self, key: str, default: Any = None) -> Any:
        _, found, rest = self._buckets[hash(key) % _BUCKETS].partition(f"\n{key}\t")
        return self._values[int(rest.partition("\n")[0])] if found and "\t" not in key else default

    def __getitem__(self, key: str) -> Value:
        if key not in self:
            raise KeyError(key)
        value: Value = self.get(key)
        return value

    def __contains__(self, key: Any) -> bool:
        return self.get(key, self) is not self

    def __iter__(self) -> Iterator[str]:
        return (row.partition("\t")[0] for bucket in self._buckets for row in bucket.split("\n")[1:])

    def __len__(self) -> int:
        return sum(bucket.count("\n") for bucket in self._buckets)
