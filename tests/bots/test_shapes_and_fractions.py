"""The computer in both seats, with figures, fractions and the game's own examples."""

from random import Random

import pytest

from jewel_table.bots import Thief, simulation
from jewel_table.bots.judging.notes import differences
from jewel_table.core.faces import Pegged
from jewel_table.core.figures import figure_in
from jewel_table.core.match import Match
from jewel_table.core.notes import Kind
from jewel_table.core.seats import Seat
from jewel_table.files import saves
from jewel_table.games import GAMES
from jewel_table.games.jewels import moves
from jewel_table.games.jewels.state import Ending
from jewel_table.rules import box, read_jewel_rule
from jewel_table.rules.box import BoxedRule
from tests.bots.test_judges import answer
from tests.tables import new_match

SQUARE = "1,1 1,5 5,5 5,1 1,1"


def played(rule, seed=0, **options):
    game, seats = GAMES["jewels"], (Seat("Sultan", True), Seat("Thief", True, "expert"))
    match = Match(game, game.setup_type(seats=seats, rounds=1, fixed_judge=0, **options))
    list(simulation.played(match, Random(seed), [rule]))
    return match


@pytest.mark.parametrize(
    ("wording", "domain"),
    [
        ("film stars", "things"),
        ("multiples of seven", "numbers"),
        ("colours", "things"),
        ("things that float", "things"),
        ("round objects", "things"),
        ("words with a double letter", "words"),
        ("figures that can be drawn without lifting the pencil", "shapes"),
        ("government agencies", "things"),
        ("is negative", "numbers"),
        ("between 3 and 4", "numbers"),
    ],
)
def test_the_game_s_own_examples_and_two_with_decimals_are_played_to_the_end(wording, domain):
    match = played(BoxedRule(wording, "easy", (), domain))
    assert match.view().finished and match.view().ending is Ending.SOLVED
    assert saves.decode(saves.encode(saves.Save(match)), "It").match.moves == match.moves


@pytest.mark.parametrize("domain", ["shapes", "fractions"])
def test_the_expert_finds_nine_in_ten_within_eight_sieves(domain):
    rules = [rule for rule in box.jewel_rules() if rule.domain == domain and rule.level != "hard"]
    endings = [played(rule, seed, sieve_limit=8).view().ending for seed, rule in enumerate(rules)]
    assert endings.count(Ending.SOLVED) >= 0.9 * len(rules)


def counterexample(domain, secret, sieve, known, fits):
    rules = (read_jewel_rule(text, domain) for text in (secret, sieve))
    return differences(*rules, tuple(known.items()), [str(face) for face in known], Random(1))[fits][0]


def test_a_counterexample_is_the_smallest_change_to_a_note_that_crosses_the_rule():
    known = {Pegged(f"red {SQUARE}"): True, Pegged("blue 0,0 3,1"): False}
    near = figure_in(counterexample("shapes", "is a square", "has four sides", known, False))
    moved = set(near.bands[0]) ^ set(figure_in(SQUARE).bands[0])
    assert (
        near.colour == "red" and len(moved) == 2 and all(abs(a - b) <= 1 for a, b in zip(*moved, strict=True))
    )
    recoloured = figure_in(counterexample("shapes", "is red", "is a square", known, False))
    assert recoloured.lines == figure_in(SQUARE).lines and recoloured.colour != "red"
    assert (
        counterexample("fractions", "equal to a half", "the denominator is even", {"3/6": True}, False)
        == "4/6"
    )


def test_the_thief_thinks_of_signs_only_once_it_has_seen_one():
    thief = Thief("numbers")
    for text in ("3", "40", "17", "8", "95"):
        thief.observe(text, True)
    for text in ("-4", "-17", "-0.5"):
        thief.observe(text, False)
    idea, _ = thief.belief()
    assert [idea.holds(text) for text in ("2.5", "-60", "61")] == [True, False, True]


def test_a_decimal_on_the_table_tells_odd_from_not_even():
    def ending(*tests):
        match = new_match("jewels", tests=True)
        match.play(BoxedRule("odd", "easy", (), "numbers").sealing(0))
        for text in tests:
            match.play(moves.OfferTest(1, answer(match).view().next_id, text))
            assert answer(match).view().notes[-1].kind is Kind.SAND
        answer(match).play(
            moves.RecordSieve(1, "not even", BoxedRule("not even", "easy", (), "numbers").secret().meaning)
        )
        if match.turn().allows(1, moves.Sift):
            match.play(moves.Sift(1))
        return answer(match).view().ending

    assert (ending(), ending("2.5")) == (Ending.SOLVED, None)
