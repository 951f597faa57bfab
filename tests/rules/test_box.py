from typing import get_args

from jewel_table.core.text import spelling
from jewel_table.rules import box
from tests.tables import new_match, seal


def test_every_boxed_rule_is_distinct_and_can_be_sealed():
    rules = box.jewel_rules()
    assert len({spelling(rule.wording) for rule in rules}) == len(rules)
    assert all(seal(new_match("jewels"), rule.wording).view().sealed for rule in rules)
    assert len({(rule.domain, rule.level) for rule in rules}) == 4 * len(get_args(box.Level))
