"""The journey, the days, and codes for friends."""

import json
from collections import Counter
from datetime import date, timedelta
from random import Random
from statistics import fmean

import pytest
from hypothesis import given
from hypothesis import strategies as st

from jewel_table import Card
from jewel_table.bots import puzzles
from jewel_table.bots.analysis import par
from jewel_table.core.moves import Meaning
from jewel_table.rules import box
from jewel_table.rules.cards.rule import CardRule, can_start
from jewel_table.rules.jewels.rule import JewelRule
from jewel_table.rules.logic import NEVER
from jewel_table.rules.puzzles import codes, journey, pool
from jewel_table.rules.puzzles.prepared import topics
from jewel_table.rules.readback import reading_of
from jewel_table.rules.stored import meaning_of
from tests.bots.set_puzzles import LEVELS, is_fair, meant
from tests.puzzles import begun, guess
from tests.test_frozen import FROZEN

YEAR = [date(2027, 1, 1) + timedelta(days) for days in range(366)]
EACH_CHAPTER = pytest.mark.parametrize("chapter", journey.chapters(), ids=lambda chapter: chapter.picture)


def check_fair(puzzle):
    rule, line = meant(puzzle.rule), []
    for text, fits in puzzle.opening:
        if not isinstance(rule, CardRule):
            assert rule.holds(text) is fits, puzzle
        else:
            card = Card.parse(text)
            assert (rule.allows(line, card) if line else can_start(rule, card)) is fits, puzzle
            line += [card] * fits
    assert {fits for _, fits in puzzle.opening} == {True, False} and len(puzzle.rule.hints) == 3, puzzle
    assert is_fair(rule, puzzle.opening), puzzle


def check_par(puzzle):
    spent = par.costs(rule := meant(puzzle.rule), puzzle.opening)
    assert None not in spent and abs(puzzle.puzzle.par - par.eased(rule, spent)) <= 1, puzzle


def test_the_journey_is_eight_by_eight_over_every_topic_with_no_rule_twice():
    every = journey.puzzles()
    assert [len(chapter.puzzles) for chapter in journey.chapters()] == [8] * 8
    assert {each.about for each in every} == set(topics())
    assert len({each.puzzle.key for each in every}) == len({meant(each.rule) for each in every}) == 64


@EACH_CHAPTER
def test_a_chapter_is_fair_and_the_measure_agrees_that_it_gets_harder(chapter):
    for puzzle in chapter.puzzles:
        check_fair(puzzle)
        check_par(puzzle)
    pars = [each.puzzle.par for each in chapter.puzzles]
    assert fmean(pars[:3]) <= fmean(pars[-3:])


def test_the_next_puzzle_is_the_first_unfinished_one_from_there_on():
    first, second, third, *rest = (each.puzzle.key for each in journey.puzzles())
    assert journey.next_after(first, {second}).puzzle.key == third
    assert journey.next_after(rest[-1], {first}).puzzle.key == second
    assert journey.next_after(first, {first, second, third, *rest}) is None


@pytest.mark.parametrize("weekday", range(7))
def test_a_year_of_daily_puzzles_is_fair(weekday):
    own = [pool.of_the_day(day) for day in YEAR if day.weekday() == weekday]
    for puzzle in own:
        check_fair(puzzle)
    for puzzle in own[::13]:
        check_par(puzzle)
        assert guess(begun(puzzle), puzzle.rule.wording).view().tally.stars == 3


@pytest.mark.parametrize("later", [0, 200, 9000])
def test_no_rule_comes_twice_in_a_year_or_is_one_of_the_journey(later):
    rules = [meant(pool.of_the_day(day + timedelta(later)).rule) for day in YEAR]
    assert len({*rules, *(meant(each.rule) for each in journey.puzzles())}) == len(YEAR) + 64


def test_the_week_gets_harder_by_level_and_by_par():
    weekdays = [[pool.of_the_day(day) for day in YEAR if day.weekday() == weekday] for weekday in range(7)]
    levels = [fmean(LEVELS.index(each.rule.level) for each in own) for own in weekdays]
    pars = [fmean(each.puzzle.par for each in own) for own in weekdays]
    assert levels == sorted(levels) and fmean(pars[:2]) < fmean(pars[2:5]) < fmean(pars[5:])
    assert all(max(Counter(each.about for each in own).values()) < len(own) * 0.7 for own in weekdays)


@pytest.mark.parametrize("about", topics())
@pytest.mark.parametrize("level", LEVELS)
def test_free_play_has_every_topic_at_every_level_and_does_not_repeat(about, level):
    first = pool.drawn(about, level, [], Random(1))
    second = pool.drawn(about, level, [first.rule.mark], Random(1))
    assert (first.about, first.rule.level) == (second.about, second.rule.level) == (about, level)
    assert first.rule != second.rule


def test_every_boxed_rule_comes_back_from_a_short_code_that_is_like_no_other():
    made = {codes.code_of(rule): rule for rule in map(meant, box.by_wording().values())}
    assert all(codes.rule_in(code) == rule for code, rule in made.items())
    assert sorted(map(len, made))[len(made) // 2] < 50
    assert len({code[:9] for code in made}) == len(made)


def test_a_code_that_was_sent_with_a_release_still_means_the_same():
    for code, data in json.loads((FROZEN / "friends.codes").read_bytes()).items():
        assert meaning_of(codes.rule_in(code)).data == data


DOUBLE = reading_of("has a double letter", "words").sure
CODE = codes.code_of(DOUBLE)


@pytest.mark.parametrize(
    "message",
    [
        f"Try this one: {CODE} - you will never get it!",
        f"“{CODE.lower()}”.\nBye",
        CODE.replace("-", "-\r\n", 2),
        CODE.replace("-", "\u2011").replace("0", "O"),
        CODE.replace("-", " – ") + "\u200b",
    ],
)
def test_a_code_is_found_as_people_really_send_it(message):
    assert codes.rule_in(message) == DOUBLE


@given(st.integers(4, len(CODE) - 2), st.sampled_from("ABCDEFGHJKMNPQRSTUVWXYZ23456789"), st.integers(0, 1))
def test_a_changed_or_shortened_code_gets_a_sentence(place, sign, cut):
    changed = CODE[:place] + ("" if cut else sign + CODE[place + 1 :])
    if changed != CODE:
        with pytest.raises(codes.BadCode, match=r"not whole|no puzzle code"):
            codes.rule_in(changed)


def test_a_newer_code_and_a_rule_with_nothing_to_find_are_refused_by_name():
    with pytest.raises(codes.BadCode, match="newer"):
        codes.rule_in(CODE.replace("JT1", "JT2"))
    with pytest.raises(codes.BadCode, match="nothing to find"):
        codes.code_of(JewelRule(NEVER, "numbers"))


@pytest.mark.parametrize(("about", "text"), [("cards", "a club after a king"), ("words", "ends with ow")])
def test_a_friend_s_puzzle_is_the_same_for_everybody_and_can_be_solved(about, text):
    rule = codes.rule_in(codes.code_of(reading_of(text, about).sure))
    puzzle = puzzles.from_a_friend(rule)
    assert puzzle == puzzles.from_a_friend(rule) and guess(begun(puzzle), text).view().tally.stars == 3


def test_a_code_that_looks_back_a_billion_cards_is_refused_at_once():
    with pytest.raises(codes.BadCode):
        codes.rule_in(codes.packed(Meaning(2, 'cards {"Is": [1000000000, 3002583025890645]}')))
