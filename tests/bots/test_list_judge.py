"""The computer as Sultan of a teacher's list."""

from random import Random

import pytest
from msgspec.structs import replace

from jewel_table.bots.classroom import list_judge
from jewel_table.bots.judging import lists
from jewel_table.bots.registry import BOTS
from jewel_table.core.appeal import Appeal
from jewel_table.core.moves import Example
from jewel_table.games.jewels.moves import RecordSieve, Sift
from jewel_table.games.jewels.state import Step
from jewel_table.rules.box import BoxedRule
from tests import classes
from tests.tables import new_match


def listed(text):
    return tuple(Example(each.lstrip("-"), not each.startswith("-")) for each in text.split(","))


def test_a_list_that_is_sorted_by_answer_is_dealt_mixed_and_any_other_as_it_is():
    assert lists.mixed(listed("b,c,d,e,-x,-y")) == list(listed("b,-x,c,d,-y,e"))
    assert lists.mixed(listed("b,c,-x,-y,d")) == list(listed("b,c,-x,-y,d"))


@pytest.mark.parametrize(
    ("items", "called", "fits"),
    [
        ("penguin,-bat", "A penguin", True),
        ("penguin,-the bat", "bat", False),
        ("penguin,-a penguin", "a penguin", False),
        ("an apple,-a egg", "a apple", None),
        ("an apple,-a apple", "apple", None),
        ("round,-bat", "around", None),
    ],
)
def test_an_article_matters_only_where_it_could_be_the_point(items, called, fits):
    assert lists.listed(listed(items), called) is fits


def test_what_was_called_out_with_an_article_is_not_dealt_again():
    examples = listed("robin,-bat,penguin,-cow")
    match = classes.begun("jewels", rule=BoxedRule("birds", "easy", (), examples=examples))
    classes.call(match, "a penguin")
    assert match.view().entries[-1].fits
    assert list_judge.unused(match.view(0)) == [Example("cow", False)]


@pytest.mark.parametrize(("size", "step"), [(8, Step.SORT), (7, Step.ANSWER)])
def test_between_friends_a_sieve_that_is_not_read_is_sorted_or_on_a_short_list_goes_to_the_sultan(size, step):
    examples = tuple(Example(f"item {number}", number % 2 == 0) for number in range(size))
    match = new_match("jewels")
    match.play(replace(BoxedRule("evens", "easy", (), examples=examples).sealing(0), known=True))
    for move in (None, None, RecordSieve(1, "nonsense"), Sift(1), None):
        match.play(move or BOTS["jewels"].move(match.view(0), Random(1)))
    assert (
        match.view().step is step
        and match.view().computer_judges is (step is Step.SORT)
        and match.history()[-1]
    )


@pytest.mark.parametrize(("size", "step"), [(12, Step.SORT), (6, Step.SIEVE)])
def test_an_appeal_against_a_list_that_nobody_knows_is_sorted_if_enough_is_left(size, step):
    examples = tuple(Example(str(number), number % 2 == 0) for number in range(1, size + 1))
    match = new_match("jewels")
    match.play(replace(BoxedRule("evens", "easy", (), examples=examples).sealing(0), known=False))
    sieve = RecordSieve(1, "is 2 or 3", BoxedRule("is 2 or 3", "easy", (), "numbers").secret().meaning)
    for move in (None, None, sieve, Sift(1), None, None, Appeal(1, by_sorting=True), None):
        match.play(move or BOTS["jewels"].move(match.view(0), Random(1)))
    assert match.view().step is step
