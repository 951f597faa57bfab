"""Read-backs: that they are plain, and that they read back as the rule that they came from."""

import functools
import re
from random import Random

import pytest

from jewel_table.bots.inference.card_world import card_world
from jewel_table.bots.inference.jewel_world import jewel_world
from jewel_table.core import limits
from jewel_table.rules import box, read_card_rule, read_jewel_rule
from jewel_table.rules.cards import meaning as cards
from jewel_table.rules.cards import reading as card_reading
from jewel_table.rules.cards.comparison import is_idle
from jewel_table.rules.cards.readback_grammar import readback_forms
from jewel_table.rules.cards.rule import CardRule
from jewel_table.rules.jewels import reading as jewel_reading
from jewel_table.rules.jewels.domains import DOMAINS
from jewel_table.rules.jewels.meaning import Has
from jewel_table.rules.jewels.rule import JewelRule, truth
from jewel_table.rules.logic import If, Not, every, some
from jewel_table.rules.stored import meaning_of, rule_of
from tests.rules.first_sight import BATCHES, KINDS, wordings
from tests.rules.known import released
from tests.rules.meanings import card_meaning, jewel_meaning
from tests.rules.rare_meanings import rare_card_meaning, rare_jewel_meaning

SUBJECTS = ["cards", *DOMAINS]
NOT_FOR_CHILDREN = re.compile(
    r"[][(){}<>=;\n]|parity|position(?! in a team)|versus|\bnot not\b|\bNone\b|  | [,.]|\.\."
)
NUMBERED = re.compile("test 1|group 1")


def rule_about(about, meaning):
    return CardRule(meaning) if about == "cards" else JewelRule(meaning, about)


def forms_of(about):
    return readback_forms() if about == "cards" else DOMAINS[about].readback


def language_of(about):
    return card_reading.language() if about == "cards" else jewel_reading.language(DOMAINS[about])


def is_absurd(rule):
    return is_idle(rule.meaning) if isinstance(rule, CardRule) else not all(truth(rule))


@functools.cache
def trial_lines():
    """Any cards at all, and not only those that a rule allows, from none to more than it can look back."""
    random = Random(0)
    longer = (tuple(random.choices(range(52), k=2 + at % 13)) for at in range(130))
    return [(), *((card,) for card in range(52)), *longer]


def verdicts(rule):
    if isinstance(rule, CardRule):
        # Taking turns can be kept as a pattern or as a change, and either lets any card start.
        return [cards.allowed(rule.meaning, line) for line in trial_lines()]
    unlisted = ("a", "be", "zzz", "ice cream", "0", "7", "1234567", "0,0,0", "100,50,25", "3,0,99")
    unlisted += ("-4", "2.5", "-1,0.5,2", "17/40", "7 2/9", "0,0 6,1 2,5")
    return truth(rule), [rule.holds(text) for text in unlisted]


def check(rule):
    """Whether it could be tried. It is plain, and every way to parse it means the same as the rule."""
    text, about = rule.sentence, getattr(rule, "domain", "cards")
    assert not NOT_FOR_CHILDREN.search(text), text
    assert all(re.fullmatch(r"[A-Z0-9][^.]*\.", line) for line in rule.lines), text
    if len(text) > limits.RULE or is_absurd(rule):
        return False
    parses = forms_of(about).read(text)
    assert parses and forms_of(about).recognised(text, language_of(about)), text
    read = read_card_rule(text) if about == "cards" else read_jewel_rule(text, about)
    for meaning in {read.meaning, *parses} - {rule.meaning}:
        assert verdicts(rule_about(about, meaning)) == verdicts(rule), text
    return True


@pytest.mark.parametrize("about", SUBJECTS)
def test_any_meaning_reads_back_as_itself(about):
    tried = 0
    for seed in range(240):
        random, depth = Random(seed), seed % 3
        meaning = card_meaning(random, depth) if about == "cards" else jewel_meaning(random, about, depth)
        tried += check(rule := rule_about(about, meaning))
        assert rule_of(meaning_of(rule)) == rule
    assert tried > 180


@pytest.mark.parametrize("about", SUBJECTS)
def test_rare_and_deep_meanings_read_back_as_themselves(about):
    tried = 0
    for seed in range(200):
        random, depth = Random(seed), (0, 0, 1, 1, 2, 3)[seed % 6]
        meaning = (
            rare_card_meaning(random, depth) if about == "cards" else rare_jewel_meaning(random, about, depth)
        )
        tried += check(rule_about(about, meaning))
    assert tried > 100


def test_every_boxed_rule_reads_back_as_itself():
    for boxed in (*box.card_rules(deep=True), *box.jewel_rules()):
        rule = boxed.read()
        assert check(rule) and not NUMBERED.search(rule.sentence), rule.sentence


@pytest.mark.parametrize("about", SUBJECTS)
def test_the_computers_ideas_read_back_as_themselves(about):
    """Each term alone, and a sample of the ways to join them."""
    world = card_world() if about == "cards" else jewel_world(DOMAINS[about])
    places = Random(0).sample(range(len(world.ideas)), 150)
    for meaning in (*world.terms, *(world.ideas.node(place, world.terms) for place in places)):
        rule = rule_about(about, meaning)
        assert (check(rule) or is_absurd(rule)) and not NUMBERED.search(rule.sentence), rule.sentence


def test_a_wording_that_happens_to_be_in_the_computers_own_forms_is_read_rightly():
    """They are read before anything is weighed, so none may be a wording that ought to be asked about."""
    written = [each for name in BATCHES for kind in KINDS for each in wordings(name, kind)]
    taken = 0
    for text, about, agrees in (*written, *released()):
        for subject in [about] if about in SUBJECTS else DOMAINS:
            if meaning := forms_of(subject).recognised(text, language_of(subject)):
                assert agrees and agrees(rule_about(subject, meaning)), text
                taken += 1
    assert taken > 20


@pytest.mark.parametrize(
    ("about", "typed", "lines"),
    [
        ("cards", "the colour must change", ["Red and black take turns."]),
        (
            "cards",
            "if the last card is red, play an odd card; otherwise play an even card",
            ["After a red card, play an odd one.", "After any other, play an even one."],
        ),
        (
            "cards",
            "swap between low (A-6) and high (7-K)",
            ["After a 6 or lower, play a 7 or higher.", "After any other, play a 6 or lower."],
        ),
        (
            "cards",
            "in even positions play the same suit as the last card",
            ["For cards 2, 4, 6 and so on, play the same suit as the last card.", "The starter is card 1."],
        ),
        (
            "cards",
            "keep the colour but switch the suit",
            ["Play the same colour as the last card but a different suit."],
        ),
        ("cards", "at most three reds together", ["Never play a red card four times in a row."]),
        ("words", "The number of (the letter N) is 1.", ["It has exactly one N."]),
        (
            "words",
            "Not (it ends with a vowel or it contains the letter E).",
            ["It does not end with a vowel, and it has no E in it."],
        ),
        ("numbers", "is not below 7", ["It is 7 or more."]),
        ("numbers", "is a multiple of 3 but not a multiple of 2", ["It is a multiple of 3, but not even."]),
        ("triples", "the second number is twice the first", ["The second number is twice the first number."]),
        ("things", "has legs but no tail", ["It has legs, but it does not have a tail."]),
    ],
)
def test_rules_are_said_as_a_teacher_would(about, typed, lines):
    rule = read_card_rule(typed) if about == "cards" else read_jewel_rule(typed, about)
    assert (list(rule.lines), rule.sentence) == (lines, " ".join(lines))


def test_what_is_nested_too_deeply_for_one_sentence_is_said_first():
    red, round_, soft, sweet = map(Has, ("red", "round", "soft", "sweet"))
    rule = JewelRule(some(every(some(red, round_), soft), sweet), "things")
    assert rule.lines == (
        "It passes test 1 if it is red or round.",
        "It passes test 1 and it is soft, or else it is sweet.",
    )
    assert check(rule)


def test_tests_within_tests_are_worded_without_doubling_the_work():
    meaning = Has("red")
    for name in ["round", "soft", "sweet", "hot"] * 10:
        meaning = If(meaning, Has(name), Not(Has("alive")))
    assert len(JewelRule(meaning, "things").lines) < 200


@pytest.mark.parametrize(
    "text",
    [
        "It passes test 2.",
        "If not, it is odd.",
        "It is not 1 or 2.",
        "It is odd and even.",
        "It is a multiple of 0.",
        f"It is {'9' * 500}.",
    ],
)
def test_a_text_that_only_looks_like_a_read_back_is_left_to_the_reader(text):
    assert forms_of("numbers").recognised(text, language_of("numbers")) is None
