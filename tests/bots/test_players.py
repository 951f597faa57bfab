import re
import subprocess
import sys
from random import Random
from statistics import fmean

import numpy as np
import pytest

from jewel_table import Card
from jewel_table.bots import Scientist, simulation
from jewel_table.bots.analysis import coach, difficulty
from jewel_table.bots.analysis.debrief import debrief
from jewel_table.bots.inference.card_world import card_world
from jewel_table.bots.inference.jewel_mind import JewelMind
from jewel_table.bots.inference.jewel_world import jewel_world
from jewel_table.core.match import Match
from jewel_table.core.moves import RecordRule, Secret, ShowRule
from jewel_table.core.notes import Kind
from jewel_table.core.seats import Seat
from jewel_table.games import GAMES
from jewel_table.games.jewels import moves as notes
from jewel_table.rules import box, read_card_rule, read_jewel_rule
from jewel_table.rules.cards import meaning
from jewel_table.rules.cards.meaning import DECK
from jewel_table.rules.cards.rule import CardRule
from jewel_table.rules.jewels import domains
from jewel_table.rules.jewels.rule import JewelRule, difference, truth
from jewel_table.rules.stored import rule_of
from tests import classes
from tests.benchmarks import solo
from tests.benchmarks.bots import LEVELS, against
from tests.benchmarks.practice_rules import RULES
from tests.computer import players, record_of
from tests.tables import add, disprove, new_match, opened, seal, shown


def boxed(text, domain="anything"):
    return box.BoxedRule(text, "easy", ("a", "b", "c"), domain)


def taught(secret, cards=40, mistake=None, starter="7H"):
    random, line = Random(1), [Card.parse(starter)]
    scientist = Scientist(line[0])
    for turn in range(cards):
        card = scientist.choose(random.sample(DECK, 12))
        right = secret(line, card) != (turn == mistake)
        scientist.observe(card, right)
        line += [card] * right
    return scientist, line


def test_card_ideas_in_bulk_say_what_their_rules_say_and_no_two_are_alike():
    world, random = card_world(), Random(0)
    ideas = world.ideas[np.array(random.sample(range(len(world.ideas)), 300) + list(range(300)))]
    lines = [tuple(random.choices(range(52), k=length)) for length in (1, 1, 2, 3, 4, 7) * 8]
    said = np.array([world.allowed(ideas, line) for line in lines]).T
    for place in range(0, len(ideas), 3):
        assert said[place].tolist() == [
            meaning.allowed(ideas.node(place, world.terms), line) for line in lines
        ]
    assert len({tuple(row) for row in said[300:]}) > 290


def test_the_likeliest_card_ideas_read_back_as_themselves():
    world = card_world()
    for place in range(0, 1500, 13):
        rule = CardRule(world.ideas.node(place, world.terms))
        assert rule.same_as(read_card_rule(rule.sentence), [Card.parse("7H")]), rule.sentence


@pytest.mark.parametrize("domain", domains.DOMAINS)
def test_jewel_ideas_in_bulk_say_what_their_rules_say_and_read_back(domain):
    world, random = jewel_world(domains.named(domain)), Random(0)
    for item in random.sample(domains.named(domain).items, 6):
        yes, no = world.verdicts(item.text, ())
        said = [domains.named(domain).judge(term, item) for term in world.terms]
        assert (yes.tolist(), no.tolist()) == (
            [each is True for each in said],
            [each is False for each in said],
        )
    ideas = [JewelRule(world.ideas.node(place, world.terms), domain) for place in range(0, 900, 17)]
    # One that nothing fits is absurd to the reader, and the first jewel rules it out.
    sensible = [rule for rule in ideas if all(truth(rule))]
    assert len(sensible) >= 40
    for rule in sensible:
        assert not any(difference(rule, read_jewel_rule(rule.sentence, domain))), rule.sentence


@pytest.mark.parametrize("kind", ["card", "relation", "cycle", "groups", "conditional", "runs"])
def test_the_scientist_finds_a_rule_of_each_kind(kind):
    secret = next(rule for own, _, rule in RULES if own == kind)
    assert solo.play(secret, kind, seed=1).score >= 15


def test_it_survives_a_judge_s_mistake():
    rule = read_card_rule("odd and even take turns")
    scientist, line = taught(rule.allows, mistake=4)
    found, chance = scientist.belief()
    assert found.same_as(rule, line[-1:]) and chance > 0.5


def test_it_widens_its_ideas_when_none_fits():
    def secret(line, card):
        return card.suit != line[-1].suit and card.rank <= 10 and card.rank % 2 != line[-1].rank % 2

    scientist, line = taught(secret, 70)
    assert not len(scientist._mind.reasoner.possible)
    assert solo.is_right(scientist.belief()[0], secret, line, [])


def test_it_says_when_it_is_out_of_ideas_and_can_still_choose():
    coin = Random(2)
    scientist, _ = taught(lambda line, card: coin.random() < 0.5, 60)
    assert scientist.belief() is None and scientist.choose(DECK[:3]) in DECK[:3]


def test_it_takes_rules_that_agree_from_here_on_for_one_and_plays_safe_once_sure():
    scientist, line = taught(lambda line, card: card.suit == "H", 15)
    rule, chance = scientist.belief()
    assert (
        chance > 0.95
        and scientist.choose([Card.parse(code) for code in ("2S", "9D", "KH", "AC")]).suit == "H"
    )
    scientist.rule_out(read_card_rule("keep the suit"))
    after = scientist.belief()
    assert after is None or not rule.same_as(after[0], line)


def test_the_engine_never_opens_the_box():
    script = """if True:
        from jewel_table import Card
        from jewel_table.bots import Scientist
        from jewel_table.bots.inference.jewel_mind import JewelMind
        from jewel_table.rules import box
        Scientist(Card.parse("7H")).belief(), JewelMind("things").best_ideas(1)
        print(box._box.cache_info().misses)"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "0\n"


@pytest.mark.parametrize("domain", domains.DOMAINS)
def test_the_thief_finds_a_rule_in_each_domain(domain):
    rule = [rule for rule in box.jewel_rules() if (rule.domain, rule.level) == (domain, "medium")][1]
    match = against("jewels", "expert", sieve_limit=8)
    list(simulation.played(match, Random(0), [rule]))
    assert match.game.report(match.state)[0]["solved"]


def test_unlisted_words_count_as_evidence():
    mind = JewelMind("words")
    for text in ("Zyzzyva", "quagga", "Mississippi", "syllabub", "bookkeeper"):
        mind.observe(text, True)
    for text in ("zygote", "quixotic", "Nebraska", "syzygy", "banana", "cat"):
        mind.observe(text, False)
    assert mind.best_ideas(1)[0][0].sentence == "It has a double letter."


def test_a_stumped_thief_passes_the_pen_and_the_last_one_gives_up():
    seats = (Seat("Ruby"), Seat("One", True), Seat("Two", True))
    match = Match(GAMES["jewels"], GAMES["jewels"].setup_type(seats=seats))
    match.play(RecordRule(0, Secret("rivers")))
    add(match, Kind.JEWEL, "長江")
    add(match, Kind.SAND, "富士山")
    for kind in (notes.PassPen, notes.GiveUp):
        move = players.think({seat: match.view(seat) for seat in match.view().computers_due}, Random(0)).move
        assert isinstance(move, kind)
        match.play(move)


def test_difficulty_ranks_rules_and_says_what_to_change():
    texts = (
        "red cards",
        "after a face card play a heart or a club; otherwise play a higher odd card",
        "no value twice and no suit twice running and not a 7",
    )
    easy, *harder = (difficulty.measure(read_card_rule(text)) for text in texts)
    assert (easy.level, easy.share) == ("easy", 0.5) and all(each.effort > 2 * easy.effort for each in harder)
    assert "To make it harder, add another part, or make it depend on the last card" in difficulty.advice(
        easy
    )
    joined = read_jewel_rule("has a double letter and ends in y", "words")
    assert "To make it easier, keep only “It has a double letter.”" in difficulty.described(joined)
    with pytest.raises(difficulty.Abandoned):
        difficulty.measure(read_card_rule("clubs or kings"), lambda: False)


@pytest.mark.parametrize(
    ("rules", "every"), [(box.card_rules(deep=True), 4), (box.jewel_rules(), 3)], ids=["cards", "jewels"]
)
def test_the_box_s_hard_rules_measure_harder_than_its_easy_ones(rules, every):
    easy, hard = (
        fmean(
            LEVELS.index(difficulty.measure(rule.read()).level)
            for rule in [each for each in rules if each.level == level][::every]
        )
        for level in ("easy", "hard")
    )
    assert hard > easy + 0.5


def test_the_coach_picks_the_card_that_splits_the_ideas_whatever_the_secret():
    told = set()
    for text in ("the colour must change", "the suit must change"):
        match = classes.on_paper("eleusis")
        match.rewrite([RecordRule(0, boxed(text).secret()), *match.moves[1:]])
        for item in ("9H", "2C", "KD", "4S", "JH", "6C"):
            classes.call(match, item, fits=True)
        told.add(coach.advice(record_of(match.view()), [Card.parse(code) for code in ("9D", "3S", "QC")]))
    [advice] = told
    assert "It is right if the rule is" in advice and "9 of diamonds" not in advice


def test_a_debrief_names_the_miss_the_refutation_and_the_predictions():
    match = classes.on_paper("eleusis")
    match.rewrite([RecordRule(0, boxed("odd and even take turns").secret()), *match.moves[1:]])
    for item, expected, fits in (
        ("6H", "yes", True),
        ("KC", "yes", True),
        ("10D", "yes", True),
        ("8C", "yes", False),
        ("9H", "no", True),
    ):
        classes.call(match, item, expected, fits)
    guess = boxed("the colour must change").secret()
    match.play(classes.moves.JudgeSlip(None, classes.seal(match, 2), False, guess.wording, guess.meaning))
    assert not record_of(match.view()).rule and not record_of(match.view()).attempts[0].text
    match.play(ShowRule(None))
    found = debrief(record_of(match.view()))
    assert found.best_miss == 3 and len(found.possible) == 6
    assert list(found.possible) == sorted(found.possible, reverse=True)
    assert (
        "The 8 of clubs, which was card 4. It showed that my best idea was wrong: “Red and black take turns.”"
        in found.answers["miss"][0]
    )
    assert found.answers["guesses"] == (
        "Team 2: “the colour must change” fails because the 8 of clubs was wrong. See card 4.",
    )
    assert "five times. You expected a no once. You were surprised twice." in found.answers["predictions"][0]
    assert found.answers["fair"][0].startswith("Fair. Nobody found it in 5 cards. But from card 4 on")


def test_with_an_unread_rule_a_debrief_says_so_and_goes_by_the_evidence():
    match = disprove(opened(new_match("jewels")), 2)
    match.play(notes.GiveUp(1))
    found = debrief(record_of(match.view()))
    assert not found.possible and "could not read" in found.answers["fair"][0]
    assert (
        "“sieve 3” fails because “jewel 3” was a jewel and “sand 3” was sand. See notes 3 and 4."
        in found.answers["guesses"][0]
    )


COUNTRIES = [("France", "Paris"), ("Japan", "banana"), ("Brazil", "spoon"), ("Spain", "hammer")]
COUNTRIES += [("Peru", "Lima"), ("Italy", "table"), ("Canada", "camera"), ("Chad", "chat")]
PETS = [("dog", "spoon"), ("cat", "hammer"), ("puppy", "chair"), ("horse", "zorb"), ("cow", "table")]


@pytest.mark.parametrize("strength", ["novice", "steady", "expert"])
@pytest.mark.parametrize("pairs", [COUNTRIES, PETS], ids=["countries", "pets"])
def test_the_thief_never_records_a_sieve_that_fails_a_note(pairs, strength):
    seats = (Seat("Ruby"), Seat("Thief", True, strength))
    match = seal(Match(GAMES["jewels"], GAMES["jewels"].setup_type(seats=seats)))
    for jewel, sand in pairs:
        add(match, Kind.JEWEL, jewel)
        add(match, Kind.SAND, sand)
        thought = players.think({1: match.view(1)}, Random(1))
        if not isinstance(thought.move, notes.RecordSieve):
            assert isinstance(thought.move, notes.GiveUp) and "no good idea that fits" in thought.remark
            break
        sieve = rule_of(thought.move.meaning)
        said = {note: sieve.holds(note.text) for note in match.view().notes}
        assert not [note.text for note, fits in said.items() if fits is (note.kind is Kind.SAND)]
        assert ("cannot tell" in thought.remark) == (None in said.values())
        match.play(thought.move)
        match.play(notes.Sift(1))


@pytest.mark.parametrize("length", range(2, len(COUNTRIES) + 1))
def test_advice_never_offers_a_rule_that_the_table_has_refuted(length):
    match = shown(seal(new_match("jewels", tests=True)), COUNTRIES[:length])
    offered = re.findall("for example, “(.*)”", coach.advice(record_of(match.view()), ()))
    assert offered or length > 3
    for sieve in (read_jewel_rule(text, "things") for text in offered):
        assert not any(sieve.holds(note.text) is (note.kind is Kind.SAND) for note in match.view().notes)
