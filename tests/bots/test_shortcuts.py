"""What makes the computer quick must not change what it thinks."""

from dataclasses import astuple
from itertools import count
from random import Random

import numpy as np
import pytest

from jewel_table.bots import simulation
from jewel_table.bots.eleusis import rulemaker
from jewel_table.bots.inference import card_ideas, minds, worked_out
from jewel_table.bots.inference.ideas import Builder
from jewel_table.bots.inference.strengths import EXACT_JUDGE, WAYS
from jewel_table.core.resources import resource
from jewel_table.rules import box
from tests.benchmarks.bots import against
from tests.bots.test_players import boxed
from tests.bots.work_out import RECIPES, meanings


@pytest.mark.parametrize("recipe", RECIPES, ids=lambda recipe: recipe.name)
def test_what_was_worked_out_ahead_is_up_to_date(recipe):
    kept, afresh = recipe.kept(), recipe.afresh()
    assert kept and kept.keys() == afresh.keys()
    for name, table in afresh.items():
        # The last digit of a weight may differ between machines.
        same = np.allclose(kept[name], table, atol=0) if table.dtype.kind == "f" else kept[name] == table
        assert kept[name].shape == table.shape and np.all(same), name


def test_no_file_of_ideas_is_left_over():
    assert set(resource("ideas").glob("*.npz")) == {recipe.file for recipe in RECIPES}


def test_packed_ideas_come_back_as_they_were():
    builder = Builder()
    card_ideas.build(builder)
    terms, ideas = worked_out.unpacked(worked_out.packed(builder.terms, builder.built()))
    assert terms == builder.terms
    assert all(map(np.array_equal, astuple(ideas), astuple(builder.built())))


def test_ideas_are_worked_out_again_once_a_list_is_edited(tmp_path, monkeypatch):
    monkeypatch.setattr(worked_out, "resource", lambda folder: tmp_path / folder)
    for folder in ("ideas", "things"):
        (tmp_path / folder).mkdir()
    facts, counter = tmp_path / "things" / "animals.txt", count()
    recipe = worked_out.Recipe("toy", lambda: {"made": np.array(next(counter))}, ("things",))
    facts.write_bytes(b"hen: flies\n")
    assert recipe.tables()["made"] == 0
    recipe.write()
    facts.write_bytes(b"hen: flies\r\n")
    assert recipe.tables()["made"] == 1
    facts.write_bytes(b"hen: -flies\n")
    assert recipe.tables()["made"] == 2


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
