"""Writes what is worked out ahead, after a change to the rules or the ideas: python -m tests.bots.work_out"""

import msgspec

from jewel_table.bots.inference import card_world, jewel_world
from jewel_table.core.resources import resource
from jewel_table.rules import box
from jewel_table.rules.jewels.domains import DOMAINS
from jewel_table.rules.puzzles import journey
from jewel_table.rules.stored import meaning_of

FIELDS = dict.fromkeys(field for domain in DOMAINS.values() for field in (domain, domain.widest))
RECIPES = [card_world.RECIPE, *map(jewel_world.recipe, FIELDS)]


def meanings():
    read = {}
    for rule in (*box.by_wording().values(), *(each.rule for each in journey.puzzles())):
        read.setdefault(rule.domain, {})[rule.wording] = meaning_of(rule.read())
    return read


if __name__ == "__main__":
    resource("boxes", "meanings.json").write_bytes(
        msgspec.json.format(msgspec.json.encode(meanings()), indent=1)
    )
    for recipe in RECIPES:
        recipe.write()
