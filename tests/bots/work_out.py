"""Writes what is worked out ahead, after a change to the box or a domain: python -m tests.bots.work_out"""

import msgspec

from jewel_table.bots.inference import worked_out
from jewel_table.core.resources import resource
from jewel_table.rules import box
from jewel_table.rules.jewels.domains import DOMAINS
from jewel_table.rules.stored import meaning_of

IN_ROWS = [name for name, domain in DOMAINS.items() if domain.in_rows]


def meanings():
    read = {}
    for rule in (*box.card_rules(deep=True), *box.jewel_rules()):
        read.setdefault(rule.domain, {})[rule.wording] = meaning_of(rule.read())
    return read


if __name__ == "__main__":
    resource("boxes", "meanings.json").write_bytes(
        msgspec.json.format(msgspec.json.encode(meanings()), indent=1)
    )
    for name in IN_ROWS:
        worked_out.write(DOMAINS[name])
