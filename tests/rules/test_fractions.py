"""Fractions, and negative numbers and decimals among numbers and triples."""

from random import Random

import pytest

from jewel_table.core.moves import Meaning
from jewel_table.core.text import spelling
from jewel_table.rules import box, read_jewel_rule
from jewel_table.rules.jewels.domains import DOMAINS, named
from jewel_table.rules.jewels.rule import JewelRule, difference, truth
from jewel_table.rules.logic import negated, places
from jewel_table.rules.readback import samples
from jewel_table.rules.stored import meaning_of, rule_of


@pytest.mark.parametrize(
    ("domain", "rule", "jewels", "sand", "unknown"),
    [
        ("fractions", "equal to a half", "3/6|½|0.5|.50|50%|50 %| 2 / 4", "1/3|5|1 1/2", "1/0|half|1/2/3"),
        ("fractions", "is 1 1/2", "3/2|1½|1 ½|1.5|150%|1 and 1/2", "11/2|-1 1/2", ""),
        ("fractions", "between a quarter and 3/4", "1/4|¾|0.3", "1/5|76%", ""),
        ("fractions", "more than 75%", "4/5|2", "3/4|0.75", ""),
        ("fractions", "the numerator is even", "2/3|1 2/5", "3/4", "0.4|40%|2"),
        ("fractions", "unit fractions", "1/7", "2/14|1 1/2|3", "0.5"),
        ("fractions", "improper fractions", "5/4|4/4", "3/4|1 1/4", "1.25"),
        ("fractions", "in its simplest form", "3/4|1 1/2", "6/8|1 2/4", "0.75"),
        ("numbers", "less than 5", "4|4.5|4.999|-3|\N{MINUS SIGN}1,000", "5|5.0|5.1", "1/2"),
        ("numbers", "at most 4", "4|-0.5", "4.5", ""),
        ("numbers", "between 3 and 4", "3|3.5|4", "2.9|4.1", ""),
        ("numbers", "more than 0 and less than 1", "0.5", "0|1|-0.5", ""),
        ("numbers", "even", "-4|0|2.0", "2.5|2.2|-3", ""),
        ("numbers", "odd", "-3", "2.5|3.1", ""),
        ("numbers", "not even", "2.5|3", "-2", ""),
        ("numbers", "prime", "7", "-7|7.3", ""),
        ("triples", "the average is not less than 5", "5,5,6", "4,4,5", ""),
        ("numbers", "is -3", "-3", "3", ""),
        ("numbers", "greater than -2.5", "-2|0", "-2.5|-3", ""),
        ("numbers", "is negative", "-1|-0.1", "0|-0|3", ""),
        ("numbers", "is a whole number", "-2|7", "0.5", ""),
        ("numbers", "rounds to 50 to the nearest ten", "45|54.9", "44.9|55", ""),
        ("numbers", "has two digits", "-12", "7", "1.5"),
        ("triples", "the numbers go up", "2-4-6|-3,-2,-1|-1 0 0.5|1.1, 1.2, 1.3", "1,-2,3|3 -2 1", "1.2.3"),
        ("triples", "all the numbers are even", "-2,0,2", "2,4,6.5", ""),
        ("triples", "all the numbers are less than 5", "4.5,1,-9", "5,1,1", ""),
        ("triples", "goes up in equal steps", "0.1,0.2,0.3|-1.5,0,1.5", "0.1,0.2,0.4", ""),
        ("triples", "all the numbers are positive", "2-4-6|0.5,1,2", "0,1,2|1,-2,3", ""),
    ],
)
def test_verdicts(domain, rule, jewels, sand, unknown):
    read = read_jewel_rule(rule, domain)
    sides = ((jewels, True), (sand, False), (unknown, None))
    wanted = {text: verdict for texts, verdict in sides for text in texts.split("|") if text}
    for same in (read, read_jewel_rule(read.sentence, domain), rule_of(meaning_of(read))):
        assert {text: same.holds(text) for text in wanted} == wanted


def test_a_meaning_of_version_1_knows_only_whole_numbers_from_0():
    stored = Meaning(1, 'numbers {"Fits":[{"Measure":["value"]},{"Between":[null,4]}]}')
    old = rule_of(stored)
    assert [old.holds(text) for text in ("4", "5", "4.5", "-1")] == [True, False, None, None]
    assert meaning_of(old) == stored
    for guess in ("less than 5", "at most 4", "is a whole number less than 5"):
        assert not any(difference(old, read_jewel_rule(guess, "numbers")))


@pytest.mark.parametrize(
    ("secret", "guess", "told_apart_by"),
    [
        ("odd", "not even", None),
        ("less than 5", "at most 4", None),
        ("less than 5", "less than 4.5", "4.5"),
        ("less than 5", "is a whole number less than 5", "0.5"),
        ("is positive", "is not 0", "-1"),
    ],
)
def test_rules_are_compared_on_whole_numbers_unless_one_speaks_of_others(secret, guess, told_apart_by):
    rule = read_jewel_rule(secret, "numbers")
    missed, caught = difference(rule, read_jewel_rule(guess, "numbers"))
    assert next(map(rule.text_at, places(missed | caught)), None) == told_apart_by


def test_the_examples_stay_whole_unless_the_secret_needs_others():
    def shown(text):
        rule = read_jewel_rule(text, "numbers")
        return [rule.text_at(at) for at in places(truth(rule)[0] | truth(rule)[1])]

    assert all(map(str.isdigit, shown("less than 5") + shown("not even")))
    assert all(text[0] == "-" for text in samples(read_jewel_rule("is negative", "numbers"))[0])
    assert "3.5" in shown("between 3 and 4")


@pytest.mark.parametrize(
    ("text", "domain"),
    [
        ("is a square", "numbers"),
        ("is red", "things"),
        ("is even", "numbers"),
        ("less than 5", "numbers"),
        ("has a line of symmetry", "shapes"),
        ("can be drawn without lifting the pencil", "shapes"),
        ("equal to a half", "fractions"),
        ("the denominator is even", "fractions"),
    ],
)
def test_with_no_domain_given_the_older_ones_come_first(text, domain):
    assert read_jewel_rule(text).domain == domain


def test_a_mixed_number_is_not_the_same_note_as_the_fraction_with_its_digits():
    assert spelling("1 1/2") != spelling("11/2") == spelling("11 / 2")


@pytest.mark.parametrize("name", ["shapes", "fractions", "numbers", "triples"])
def test_every_idea_and_its_denial_reads_back_as_itself(name):
    domain = named(name).widest
    ideas = list(domain.ideas())
    for idea in Random(1).sample(ideas, min(len(ideas), 220)):
        for meaning in (idea, negated(idea)):
            if all(domain.trial.truth(meaning)):
                back = read_jewel_rule(JewelRule(meaning, name).sentence, name)
                assert domain.trial.truth(back.meaning) == domain.trial.truth(meaning), back.sentence


@pytest.mark.parametrize(
    ("domain", "rule", "text", "words", "marked"),
    [
        ("fractions", "equal to a half", "3/6", "= 1/2", ""),
        ("fractions", "equal to a half", "2/3", "more than 1/2", ""),
        ("fractions", "in its simplest form", "6/8", "= 3/4", ""),
        ("fractions", "the denominator is even", "1 5/12", "", "12"),
        ("words", "has a double letter", "Hot coffee", "", "ffee"),
        ("words", "ends in ing", "Singing", "", "ing"),
        ("words", "has five letters", "lamp", "4 letters", ""),
        ("things", "has a double letter", "bees", "", ""),
        ("numbers", "multiples of seven", "44", "7 \N{MULTIPLICATION SIGN} 6 + 2", ""),
        ("numbers", "digits add up to 10", "37", "3 + 7 = 10", ""),
        ("triples", "goes up in equal steps", "2,4,6", "+2, +2", ""),
        ("triples", "the second number is odd", "2,-13,6", "", "-13"),
    ],
)
def test_the_reason_for_a_verdict(domain, rule, text, words, marked):
    read = read_jewel_rule(rule, domain)
    why = read.why(text, read.holds(text))
    assert (why.words, "".join(text[at] for at in sorted(set(why.letters)))) == (words, marked)


def test_every_boxed_rule_has_a_reason_or_none_for_any_item():
    random, explained = Random(1), dict.fromkeys(DOMAINS, 0)
    for rule in (each.read() for each in box.jewel_rules()):
        for item in random.sample(rule.about.widest.items, 25):
            why = rule.why(item.text, bool(rule.holds(item.text)))
            assert all(0 <= at < len(item.text) for at in why.letters) and len(why.words) < 50
            explained[rule.domain] += any(why)
    assert all(explained.values())


@pytest.mark.parametrize(
    ("rule", "domain"), [("more than a half", "fractions"), ("more than 0.5", "numbers")]
)
def test_a_limit_that_is_said_as_a_fraction_is_about_fractions(rule, domain):
    assert read_jewel_rule(rule, None).domain == domain
