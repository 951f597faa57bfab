"""The box of ready-made Jewel Rules, which keeps a Sultan from winning with an impossible one."""

import functools
import tomllib
from typing import Literal

import msgspec

from jewel_table.core.moves import Domain
from jewel_table.core.resources import resource

Level = Literal["easy", "medium", "hard"]


class BoxedRule(msgspec.Struct, frozen=True):
    wording: str
    domain: Domain
    level: Level


@functools.cache
def jewel_rules() -> tuple[BoxedRule, ...]:
    table = tomllib.loads(resource("boxes", "jewels.toml").read_text(encoding="utf-8"))
    return tuple(
        BoxedRule(wording, domain, level)
        for domain, levels in msgspec.convert(table, dict[Domain, dict[Level, list[str]]]).items()
        for level, wordings in levels.items()
        for wording in wordings
    )
