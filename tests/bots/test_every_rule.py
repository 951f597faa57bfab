"""Every boxed rule, and a seeded sample of the batches' rules, goes through everything that a judge does."""

import contextlib
from random import Random

import pytest

from jewel_table.bots.classroom import judge as class_judge
from jewel_table.core.moves import RecordRule, Secret
from jewel_table.core.proof import Sort
from jewel_table.games.classroom import moves as calls
from jewel_table.games.eleusis import moves as cards
from jewel_table.games.jewels import moves as notes
from jewel_table.rules import UnreadableRule, box, read_card_rule, read_jewel_rule
from jewel_table.rules.cards.rule import CardRule
from jewel_table.rules.readback import fairness
from jewel_table.rules.stored import meaning_of
from tests import classes
from tests.bots.test_judges import answer
from tests.computer import advice, judge
from tests.rules.first_sight import BATCHES, batch
from tests.tables import new_match, offer

SAMPLED = 20
"""From each batch, of each kind."""
PARTS = 4


def sampled(name):
    module, random = batch(name), Random(name)
    lists = (getattr(module, kind, ()) for kind in ("CARDS", "JEWELS"))
    for *domain, _, texts in [row for rows in lists for row in random.sample(rows, min(SAMPLED, len(rows)))]:
        with contextlib.suppress(UnreadableRule):
            rule = (read_jewel_rule if domain else read_card_rule)(random.choice(texts), *domain)
            if not fairness(rule).refusal:
                yield rule


def sealing(rule):
    return RecordRule(
        0, Secret(rule.sentence[:600], meaning_of(rule)), getattr(rule, "domain", "anything"), True
    )


def rival_of(rule):
    return (
        read_card_rule("not a club")
        if isinstance(rule, CardRule)
        else read_jewel_rule(RIVALS[rule.domain], rule.domain)
    )


RIVALS = {"words": "has an e", "things": "has an e", "numbers": "has a 1", "triples": "the first is odd"}
RIVALS |= {"shapes": "is green", "fractions": "the numerator is even"}


def judge_a_class(rule):
    with_cards = isinstance(rule, CardRule)
    match = classes.new_class(
        *["eleusis"] if with_cards else ["jewels"], **{"deep_rules": True} if with_cards else {}
    )
    match.play(sealing(rule))
    classes.settle(match)
    for fits in (True, False, True, True, False):
        if item := class_judge.example(match.view(0), rule, fits):
            assert classes.call(match, item).view().entries[-1].fits is fits
    for team, guess in ((1, rival_of(rule)), (2, rule)):
        match.play(calls.GuessAloud(team, match.view().next_number, "a guess", meaning_of(guess)))
        if not with_cards:
            match.play(calls.SiftAll(team, ()))
        classes.settle(match)
    assert match.view().guesses[-1].right
    match.play(calls.Prove(3, match.view().next_number))
    assert classes.settle(match).view().proof


def judge_cards(rule):
    match = new_match("express", 3)
    match.play(sealing(rule))
    match.settle(Random(1), lambda chance: judge.vetted(match.view(0), chance))
    guesses = [None, meaning_of(rival_of(rule)), meaning_of(rule)]
    for _ in range(12):
        if answer(match).view().ended:
            break
        if (seat := match.view().may_guess) is not None and guesses:
            match.play(cards.MakeGuess(seat, "a guess", guesses.pop(0)))
            advice.suggestions(match.view(0))
            while answer(match).turn().allows(seat, Sort):
                match.play(Sort(seat, True))
        elif match.view().plays % 3:
            offer(match)
        else:
            match.play(cards.DeclareNoPlay(match.view().player))
    assert match.view().plays and (guesses or match.view().guesses[-1].right)


def judge_notes(rule):
    match = new_match("jewels")
    match.play(sealing(rule))
    for meaning in (None, meaning_of(rival_of(rule)), meaning_of(rule)):
        if answer(match).view().ending:
            break
        match.play(notes.RecordSieve(1, "a sieve", meaning))
        if match.turn().allows(1, notes.Sift):
            match.play(notes.Sift(1))
        advice.suggestions(match.view(0))
        while answer(match).turn().allows(1, Sort):
            match.play(Sort(1, True))
    assert answer(match).view().sieves[-1].right


def judge_everything(rules):
    assert rules
    for rule in rules:
        try:
            judge_a_class(rule)
            (judge_cards if isinstance(rule, CardRule) else judge_notes)(rule)
        except Exception as error:
            error.add_note(rule.sentence)
            raise


@pytest.mark.parametrize("part", range(PARTS))
def test_the_boxed_rules(part):
    judge_everything([rule.read() for rule in (*box.card_rules(deep=True), *box.jewel_rules())[part::PARTS]])


@pytest.mark.parametrize("name", BATCHES)
def test_rules_from_the_batches(name):
    judge_everything(list(sampled(name)))
