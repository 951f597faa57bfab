from collections import Counter
from random import Random

import pytest

from jewel_table.rules import box, menus, readback
from jewel_table.rules.cards.comparison import differ
from jewel_table.rules.cards.rule import is_deep
from jewel_table.rules.jewels import domains
from jewel_table.rules.jewels.rule import truth
from jewel_table.rules.stored import rule_of
from jewel_table.rules.word_list import words

CARDS, JEWELS = box.card_rules(deep=True), box.jewel_rules()


def test_how_much_there_is():
    assert len(CARDS) >= 100 and len(JEWELS) >= 266 and len(words()) >= 2500
    assert (
        min(Counter((rule.domain, rule.level) for rule in JEWELS + box.card_rules(deep=False)).values()) >= 4
    )
    assert len({(rule.domain, rule.level) for rule in JEWELS}) == 18
    sizes = Counter(rule.domain for rule in JEWELS)
    assert sizes["shapes"] >= 45 and sizes["fractions"] >= 25


@pytest.mark.parametrize("boxed", CARDS + JEWELS, ids=lambda rule: rule.wording[:40])
def test_a_boxed_rule_is_read_is_fair_and_is_stored(boxed):
    rule = boxed.read()
    fairness = readback.fairness(rule)
    assert (fairness.refusal, fairness.warnings) == ("", ())
    assert rule_of(boxed.secret().meaning) == rule
    assert len(set(boxed.hints)) == 3 and boxed.wording not in boxed.hints
    assert boxed.domain != "anything" or boxed.deep == is_deep(rule)


def test_no_two_rules_mean_the_same():
    assert len({(rule.domain, truth(rule.read())) for rule in JEWELS}) == len(JEWELS)
    meanings = [rule.read().meaning for rule in CARDS]
    assert all(
        differ(one, other) or differ(other, one) for at, one in enumerate(meanings) for other in meanings[:at]
    )


def test_recent_rules_do_not_come_round_again():
    rules, recent, random = JEWELS[:20], [], Random(1)
    for _ in range(60):
        mark = box.draw(rules, recent, random).mark
        assert mark not in recent[: 19 if len(recent) < 20 else 14]
        recent = list(dict.fromkeys([mark, *recent]))


def phrases(menu):
    for entry in menu.values():
        yield from [entry] if isinstance(entry, str) else phrases(entry)


@pytest.mark.parametrize("about", ["cards", *domains.DOMAINS])
def test_whatever_the_menus_build_is_read(about):
    offered = list(phrases(menus.menu(about)))
    tests = [phrase for phrase in offered if not phrase.startswith(("after", "otherwise"))]
    built = [
        menus.extended(phrase, "play a higher value") for phrase in offered if phrase.startswith("after")
    ]
    assert [text for text in tests + built if len(readback.reading_of(text, about).rules) != 1] == []


def test_rules_that_share_a_code_are_printed_with_longer_ones_and_an_old_card_finds_both():
    one, other, apart = (
        box.BoxedRule(text, "easy", ()) for text in ("is less than 367", "ends with pp", "x")
    )
    rules = [one, other, apart]
    codes = box.codes(rules)
    assert one.code == other.code == "NCCPJ" and codes["x"] == apart.code
    assert [box.by_code(rules, codes[rule.wording]) for rule in rules] == [[one], [other], [apart]]
    assert box.by_code(rules, "nccpj") == [one, other] and box.by_code(rules, "NCCP") == []
