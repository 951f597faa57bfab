"""The computer as Sultan of a teacher's list."""

import pytest

from jewel_table.bots.classroom import list_judge
from jewel_table.bots.judging import lists
from jewel_table.core.moves import Example
from jewel_table.rules.box import BoxedRule
from tests import classes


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
