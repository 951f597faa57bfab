from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from jewel_table import Card
from jewel_table.core.moves import Meaning
from jewel_table.rules import AmbiguousRule, UnreadableRule, read_card_rule, read_jewel_rule, readback
from jewel_table.rules.cards import reading as card_reading
from jewel_table.rules.jewels.domains import DOMAINS
from jewel_table.rules.logic import Not
from jewel_table.rules.stored import rule_of


def cards(codes):
    return [Card.parse(code) for code in codes.split()]


@pytest.mark.parametrize(
    ("text", "line", "right", "wrong"),
    [
        ("red then black then red", "3H", "2S KC", "2D"),
        ("nothing but even clubs", "3H", "2C QC", "3C 2S"),
        ("keep the suit except after an ace", "AH", "2S 2H", ""),
        ("two to four lower, going round from ace to king", "2H", "KS QS JS", "AS 10S"),
        ("a neighbouring value, where king and ace count as neighbours", "KH", "AS QS", "KS 2S"),
        ("go higher, aces high", "KH", "AS", "KS 2S"),
        ("an even card higher than the last card", "3H", "4S 6S", "5S 2S"),
        ('call clubs and hearts "warm" and the others "cold"; warm and cold take turns', "3H", "2S 2D", "2C"),
        ("the colour of the card two places back", "3H", "2S 2D", ""),
        ("the colour of the card two places back", "3H 4S", "2D", "2S"),
        ("each third card is a spade", "3H 4H", "2S", "2D"),
        ("at most three reds together", "3H 4H 5D", "2S", "2D"),
        ("no value twice", "3H 4H", "2S", "3S"),
        ("at most four of any suit", "3H 4H 5H 6H", "KS", "2H"),
        ("the line has to open with a seven", "", "7S", "8S"),
        ("I think it’s… SAME COLOUR, diferent suit!", "3H", "2D", "2H 2S"),
    ],
)
def test_card_rules(text, line, right, wrong):
    rule = read_card_rule(text)
    assert [card for card in cards(f"{right} {wrong}") if rule.allows(cards(line), card)] == cards(right)


@pytest.mark.parametrize(
    "text",
    [
        "if red, higher",
        "two blacks, two reds, and so on",
        "same suit unless the last card was a king",
        "high and low take turns",
        "even (2, 4, 6, 8, 10)",
    ],
)
def test_what_is_left_open_is_asked_with_an_example_for_each_reading(text):
    with pytest.raises(AmbiguousRule) as doubt:
        read_card_rule(text)
    readings = tuple(doubt.value.readings)
    assert len(readings) > 1 and all(readback.telling_example(rule, readings) for rule in readings)


def test_unknown_words_are_marked_with_suggestions_and_never_skipped():
    text = "only shiny diamants"
    with pytest.raises(UnreadableRule) as refusal:
        read_card_rule(text)
    assert [text[mark.start : mark.end] for mark in refusal.value.marks] == ["shiny", "diamants"]
    assert "diamonds" in refusal.value.marks[1].suggestions


@pytest.mark.parametrize(
    ("text", "domain", "verdicts"),
    [
        ("has a double letter", None, {"glass": True, "Zzyzx": True, "crème": False, "12": None}),
        ("is prime", None, {"7": True, str(2**127 - 1): True, "1,001": False, "-3": False, "cat": None}),
        (
            "goes up in equal steps",
            "triples",
            {"2,4,6": True, "(100, 200, 300)": True, "2 4 7": False, "2,4": None},
        ),
        ("can fly", None, {"an Owl": True, "dogs": False, "plumbus": None}),
        ("begins with p", "things", {"pig": True, "plumbus": None}),
        ("has two syllables", "words", {"kitten": True, "cat": False, "fire": None, "blorpish": True}),
    ],
)
def test_jewel_rules(text, domain, verdicts):
    rule = read_jewel_rule(text, domain)
    assert {item: rule.holds(item) for item in verdicts} == verdicts


def test_has_fins_is_not_about_spelling():
    rule = read_jewel_rule("has fins", None)
    assert (rule.holds("shark"), rule.holds("puffins")) == (True, False)


def read_or_refuse(text, about):
    reading = readback.reading_of(text, about)
    assert reading.problem or len(reading.rules) == 1
    for rule in reading.rules:
        assert rule.sentence.endswith(".")
        readback.fairness(rule)


@given(st.text(max_size=600), st.sampled_from(["cards", "anything"]))
def test_any_text_gives_a_rule_or_a_refusal(text, about):
    read_or_refuse(text, about)


@pytest.mark.parametrize("about", ["cards", *DOMAINS])
def test_any_jumble_of_known_words_gives_a_rule_or_a_refusal(about):
    lexicon, random = (
        card_reading.language().lexicon if about == "cards" else DOMAINS[about].lexicon,
        Random(1),
    )
    by_sense = {tuple(word.senses): phrase for phrase, word in lexicon.phrases.items() if word.senses}
    words = [
        *by_sense.values(),
        *["0", "1", "2", "3", "13", "1000000", "0th", ",", "(", ")", "is", "of", "and"] * 4,
    ]
    for _ in range(1500):
        read_or_refuse(" ".join(random.choices(words, k=random.choice([2, 3, 3, 4, 5, 8]))), about)


def test_both_sides_of_the_length_limit():
    assert read_card_rule("red".ljust(600)).allows(cards("2S"), Card.parse("2H"))
    with pytest.raises(UnreadableRule, match="600"):
        read_card_rule("red".ljust(601))


@pytest.mark.parametrize(
    "data", ["", "cards {", 'cards {"Is":["x",[]]}', 'words {"Is":[0,1]}', 'moons {"All":[[]]}', "cards 7"]
)
def test_a_stored_meaning_that_makes_no_sense_is_just_unread(data):
    assert rule_of(Meaning(1, data)) is None


@pytest.mark.parametrize(
    ("text", "domain"),
    [
        ("the numbers go up", "triples"),
        ("numbers decreasing", "triples"),
        ("even numbers", "numbers"),
        ("digits go up", "numbers"),
    ],
)
def test_the_domain_follows_what_the_rule_speaks_of(text, domain):
    assert read_jewel_rule(text, None).domain == domain


@pytest.mark.parametrize(
    ("text", "verdict"),
    [
        *((text, False) for text in ("1,-2,-3", "1 -2 -3", "1, -2, 3", "1--2-3", "(1;2;-3)")),
        ("-3,2,3", True),
        ("1,- 2,3", None),
    ],
)
def test_a_sign_is_never_dropped(text, verdict):
    assert read_jewel_rule("the numbers go up", "triples").holds(text) is verdict


@pytest.mark.parametrize("text", ["2-4-6", "2 - 4 - 6", "2, 4, 6", "(2 4 6)", "2- 4- 6"])
def test_dashes_can_part_three_numbers(text):
    assert read_jewel_rule("the numbers go up", "triples").holds(text) is True


@pytest.mark.parametrize("text", ["animals that eat yoghurt", "things you wear on your elbow"])
def test_the_opposite_is_not_offered_for_a_text_that_denies_nothing(text):
    with pytest.raises(UnreadableRule) as doubt:
        read_jewel_rule(text, "things")
    assert doubt.value.readings and not any(isinstance(rule.meaning, Not) for rule in doubt.value.readings)


def test_a_real_word_is_given_no_other_spelling():
    with pytest.raises(UnreadableRule) as doubt:
        read_jewel_rule("it is bigger than a car", "things")
    assert [mark.suggestions for mark in doubt.value.marks] == [()]


@pytest.mark.parametrize(
    ("text", "fitting", "unfitting"),
    [
        ("the ones over 5", "21", "4"),
        ("even numbers. Ones over 100, such as 102, are wrong", "98", "104"),
        ("odd numbers. Multiples of 5, like 15, don't count", "7", "25"),
        ("the ones digit is over 5", "16", "21"),
        ("has two ones", "11", "2"),
    ],
)
def test_a_pronoun_is_no_digit_and_an_example_takes_no_verdict_from_its_sentence(text, fitting, unfitting):
    try:
        rule = read_jewel_rule(text, "numbers")
    except UnreadableRule as doubt:
        assert doubt.readings
    else:
        assert (rule.holds(fitting), rule.holds(unfitting)) == (True, False)
