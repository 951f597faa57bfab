"""What makes the computer quick must not change what it thinks."""

from random import Random

import pytest

from jewel_table.bots import simulation
from jewel_table.bots.eleusis import rulemaker
from jewel_table.bots.inference import minds, worked_out
from jewel_table.bots.inference.strengths import EXACT_JUDGE, WAYS
from jewel_table.rules import box
from jewel_table.rules.jewels.domains import DOMAINS
from tests.benchmarks.bots import against
from tests.bots.test_players import boxed
from tests.bots.work_out import IN_ROWS, meanings


@pytest.mark.parametrize("name", IN_ROWS)
def test_what_was_worked_out_ahead_is_up_to_date(name):
    assert worked_out.kept(DOMAINS[name]) == worked_out.afresh(DOMAINS[name]) != {}
    assert not worked_out.kept(DOMAINS[name].with_items(DOMAINS[name].items[1:]))


def test_the_boxed_rules_were_read_ahead_as_they_are_read_now():
    assert box.read_ahead() == meanings()


@pytest.mark.parametrize("strength", ["expert", "novice"])
def test_a_mind_that_keeps_up_thinks_as_a_fresh_one_does(strength):
    match, way, compared = against("express", strength), WAYS[strength], 0
    for _ in simulation.played(match, Random(2), [boxed("after a red card play a 7 or higher")]):
        record = rulemaker.record_of(match.view())
        if record.clues and match.cursor % 3 == 0:
            kept, fresh = (
                each(record, EXACT_JUDGE, way)
                for each in (minds.keeping_up_with_cards, minds.following_cards)
            )
            assert kept.best_ideas(2) == fresh.best_ideas(2)
            compared += 1
    assert compared > 2
