from itertools import product
from random import Random

import pytest

from jewel_table import Card
from jewel_table.rules import read_card_rule, read_jewel_rule, readback
from jewel_table.rules.cards import meaning as m
from jewel_table.rules.cards.rule import CardRule, difference
from jewel_table.rules.jewels import domains
from jewel_table.rules.jewels import rule as jewels
from jewel_table.rules.logic import every, places
from jewel_table.rules.mutations import mutations
from tests.rules.meanings import card_meaning, jewel_meaning

HEART = [Card.parse("3H")]


def test_same_meaning_is_judged_from_the_line_so_far():
    secret, guess = read_card_rule("keep the suit"), read_card_rule("hearts only")
    assert secret.same_as(guess, HEART) and not secret.same_as(guess, [Card.parse("3S")])


def test_a_guess_that_denies_the_line_is_wrong_even_if_the_future_agrees():
    secret, guess = read_card_rule("go higher"), read_card_rule("go higher and red")
    assert not secret.same_as(guess, [Card.parse("2H"), Card.parse("KS")])


def test_counterexamples_come_in_both_directions():
    secret, guess = read_card_rule("alternate colours"), read_card_rule("alternate odd and even")
    found = difference(secret, guess, HEART)
    for situation, fits in ((found.missed, True), (found.caught, False)):
        assert (
            secret.allows(situation.line, situation.card)
            == fits
            != guess.allows(situation.line, situation.card)
        )


def test_a_whole_line_rule_is_only_searched():
    secret, implied = map(read_card_rule, ("no value twice", "play a different value from the last card"))
    found = difference(secret, CardRule(every(secret.meaning, implied.meaning)), HEART)
    assert (found.found, found.exact) == (False, False)


def by_brute_force(secret, guess, starter):
    """Every line, merged only where the last two cards and the place in a period of 6 are the very same."""
    lines, seen, missed, caught = [(starter,)], set(), False, False
    while lines:
        line = lines.pop()
        mine, theirs = m.allowed(secret, line), m.allowed(guess, line)
        missed, caught = missed or bool(mine & ~theirs), caught or bool(theirs & ~mine)
        for card in m.members(mine):
            if (key := (line[-1], card, len(line) % 6)) not in seen:
                seen.add(key)
                lines.append((*line, card))
    return missed, caught


def test_card_comparison_agrees_with_brute_force():
    alike = 0
    for seed in range(24):
        random = Random(seed)
        secret = CardRule(card_meaning(random, depth=1))
        near = [
            rule
            for rule in mutations(secret)
            if all(
                max(m.named_cards(leaf), default=0) < 3
                and getattr(getattr(leaf, "test", 0), "divisor", 2) < 4
                for leaf in m.leaves(rule.meaning)
            )
        ]
        guess, starter = random.choice(near or [secret]), random.randrange(52)
        found = difference(secret, guess, [m.DECK[starter]])
        assert (bool(found.missed), bool(found.caught)) == by_brute_force(
            secret.meaning, guess.meaning, starter
        ), seed
        alike += not found.found
    assert 0 < alike < 24


@pytest.mark.parametrize(("domain", "seed"), list(product(domains.DOMAINS, range(3))))
def test_jewel_comparison_agrees_with_brute_force(domain, seed):
    random = Random(seed)
    secret, sieve = (jewels.JewelRule(jewel_meaning(random, domain, 1), domain) for _ in range(2))
    items = domains.named(domain).items[:3000]
    pairs = [(secret.holds(item.text), sieve.holds(item.text)) for item in items]
    for bits, kind in zip(jewels.difference(secret, sieve), [(True, False), (False, True)], strict=True):
        assert [at for at in places(bits) if at < len(items)] == [
            at for at, pair in enumerate(pairs) if pair == kind
        ]


@pytest.mark.parametrize(
    ("rule", "words"),
    [
        (read_card_rule("any card"), "allows every card"),
        # The reader refuses this as absurd, but an old save can hold it.
        (
            CardRule(every(*(read_card_rule(way).meaning for way in ("go higher", "go lower")))),
            "allows no card",
        ),
        (read_card_rule("go higher"), "can get stuck"),
        (read_card_rule("only kings"), "very strict"),
        (read_card_rule("no kings"), "very loose"),
        (read_jewel_rule("is above 5000", "numbers"), "None of the numbers"),
        (read_jewel_rule("is below 4", "numbers"), "Only 4"),
    ],
)
def test_the_fairness_check(rule, words):
    fairness = readback.fairness(rule)
    assert words in " ".join((fairness.refusal, *fairness.warnings))
    assert bool(fairness.refusal) == words.startswith(("allows", "None"))
