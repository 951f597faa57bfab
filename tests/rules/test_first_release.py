"""Whatever the first release said back still reads as itself, and nothing else is taken for it."""

import time

import pytest

from jewel_table.core import limits
from jewel_table.rules import read_card_rule, read_jewel_rule
from jewel_table.rules.cards import meaning as c
from jewel_table.rules.cards.first_release_grammar import first_release_forms
from jewel_table.rules.jewels import meaning as j
from jewel_table.rules.jewels.domains import DOMAINS
from jewel_table.rules.jewels.first_release_grammar import first_release_reading
from jewel_table.rules.jewels.rule import JewelRule
from jewel_table.rules.logic import Not
from jewel_table.rules.numbers import OneOf
from tests.rules.first_sight import BATCHES, KINDS, wordings
from tests.rules.known import released

SUBJECTS = ["cards", "words", "numbers", "triples", "things"]


def read(text, about):
    return read_card_rule(text) if about == "cards" else read_jewel_rule(text, about)


def is_taken(text, about):
    if about == "cards":
        return bool(first_release_forms().recognised(text))
    return bool(first_release_reading(text, [DOMAINS[about]] if about in DOMAINS else DOMAINS.values()))


@pytest.mark.parametrize("subject", SUBJECTS)
def test_every_released_sentence_reads_as_itself(subject):
    sample = [(text, agrees) for text, about, agrees in released() if about == subject]
    assert len(sample) > 100
    for text, agrees in sample:
        assert is_taken(text, subject) and agrees(read(text, subject)), text


def test_the_domain_of_a_released_sentence_is_inferred():
    for text, about, _ in released():
        # Spelling is about words, even if it was said of things, and any row can read the same backwards.
        if about != "cards" and (inferred := read_jewel_rule(text).domain) != about:
            shared = about == "things" or "reads the same backwards" in text
            assert inferred == "words" and shared, text


def test_what_no_listed_word_fits_is_about_things():
    assert read_jewel_rule("The number of words is 2.").domain == "things"


FIVE_OF_A_SUIT = c.Tally(c.FEATURES["suit"], 5)


@pytest.mark.parametrize(
    ("about", "text", "meaning"),
    [
        ("cards", "Not (at most 5 cards of each suit may be in the line).", Not(FIVE_OF_A_SUIT)),
        ("cards", "The starter is at least half the card 5 places back.", c.Ratio(c.STARTER, 5, ">=", -2)),
        ("cards", "The last card is 3 times the new card.", c.Divides(0, 1, 3)),
        (
            "cards",
            "The new card is 1 or 2 higher than the starter, going round from king to ace.",
            c.Step(0, c.STARTER, "up", (1, 2), "round"),
        ),
        ("words", "It does not have the same vowel at least 3 times.", Not(j.Repeated(j.VOWEL, False, 3))),
        ("words", "The sum of the letters is not 3.", j.Fits(j.Measure("total"), Not(OneOf((3,))))),
        ("triples", "The tens digit is not 3.", j.Fits(j.Measure("tens"), Not(OneOf((3,))))),
        ("triples", "It has 2 of the same (a number that is 7) in a row.", j.Repeated(OneOf((7,)), True)),
    ],
)
def test_rare_sentences_read_as_themselves(about, text, meaning):
    assert read(text, about).meaning == meaning


@pytest.mark.parametrize(
    "text",
    [
        "The second digit is not 5.",
        "The second digit is not 5 and the first digit is odd and the last digit is odd "
        "and it is a factor of 7.",
    ],
)
def test_a_digit_that_is_not_5_has_to_be_there(text):
    assert read_jewel_rule(text).holds("7") is False


def test_today_a_digit_that_may_be_missing_is_denied_in_other_words():
    rule = JewelRule(Not(j.Fits(j.SECOND, OneOf((5,)))), "numbers")
    assert read_jewel_rule(rule.sentence) == rule


@pytest.mark.parametrize(
    ("about", "text"),
    [
        ("cards", ""),
        ("cards", "the new card is red."),
        ("cards", "The new card is red"),
        ("cards", "The new card is a heart or a diamond."),
        ("cards", "The new card is higher than the new card."),
        ("cards", "The new card is higher than the card 9 places back."),
        ("cards", "The new card is higher than the last card, going round from king to ace."),
        ("cards", "The new card is red, with aces high."),
        ("cards", "Never 1 cards in a row that are red."),
        ("numbers", "It is odd and prime or even."),
        ("numbers", "It is not odd or it is prime."),
        ("numbers", "(it is odd) and it is prime."),
        ("numbers", "It is a multiple of 0."),
        ("numbers", f"It is {'9' * 500}."),
        ("numbers", "The steps are equal."),
        ("words", "It contains the letter B or A."),
        ("words", "It is a bird."),
        ("things", "It is a bird or it is a fish and it can fly."),
    ],
)
def test_a_text_that_only_looks_like_one_is_left_to_the_reader(about, text):
    assert not is_taken(text, about)


def test_a_wording_that_happens_to_be_one_is_read_rightly():
    for text, about, agrees in (each for name in BATCHES for kind in KINDS for each in wordings(name, kind)):
        if is_taken(text, about):
            assert agrees and agrees(read(text, about if about in SUBJECTS else None)), text


@pytest.mark.parametrize("about", ["cards", "anything"])
@pytest.mark.parametrize(
    ("opening", "piece", "closing"),
    [
        ("Not (", "not (", ")"),
        ("It is ", "1 or (2 and (", "))"),
        ("The new card is ", "(red and ", ")"),
        ("The new card is ", "(", ")"),
        ("The first digit ", "is 1 plus 1 ", ""),
        ("If ", "it is 1, then ", ""),
    ],
)
def test_a_tangled_text_is_turned_away_quickly(about, opening, piece, closing):
    for times in (15, 30, (limits.RULE - 20) // len(piece + closing)):
        start = time.process_time()
        assert not is_taken(f"{opening}{piece * times}x{closing * times}.", about)
        assert time.process_time() - start < 0.5
