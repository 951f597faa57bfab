"""The computer at Express and New Eleusis."""

from random import Random

import pytest

from jewel_table import Card
from jewel_table.bots import simulation
from jewel_table.bots.analysis.debrief import debrief
from jewel_table.bots.inference.card_mind import CardMind
from jewel_table.bots.record import Clue
from jewel_table.core.cards import face
from jewel_table.core.match import Match
from jewel_table.core.seats import Seat
from jewel_table.games import GAMES
from jewel_table.games.eleusis import moves
from jewel_table.rules import read_card_rule
from jewel_table.rules.cards.rule import Situation, allows_in_turn
from tests.bots.test_players import boxed
from tests.computer import record_of

RULE = "1 or 2 higher than the last card, going round from king to ace"


def rounds(key, seeds):
    for seed in seeds:
        seats = tuple(
            Seat(f"Computer {place}", True, strength)
            for place, strength in enumerate(["expert", "steady", "novice", "expert"])
        )
        match = Match(GAMES[key], GAMES[key].setup_type(seats=seats, rounds=1))
        yield match, simulation.played(match, Random(seed), [boxed(RULE)])


@pytest.mark.parametrize(
    ("key", "wanted"),
    [
        ("express", {moves.DeclareNoPlay, moves.MakeGuess}),
        ("new-eleusis", {moves.DeclareNoPlay, moves.DeclareProphet}),
    ],
)
def test_it_makes_each_kind_of_move_and_as_judge_is_never_wrong(key, wanted):
    rule, made, longest = read_card_rule(RULE), set(), 0
    for match, playing in rounds(key, range(2)):
        made |= set(map(type, playing))
        record = record_of(match.view())
        assert not any(clue.refutes(rule) for clue in record.clues)
        assert debrief(record).possible[-1] > 0
        for clue, done in zip(record.clues, match.view().tries, strict=True):
            longest = max(longest, len(done.cards))
            assert done.shown or done.right == allows_in_turn(
                rule, clue.item.line, list(map(face, done.cards))
            )
    assert wanted <= made and longest == match.setup.variant.longest_play


def test_a_prophet_is_handed_no_secret():
    [(match, playing)] = rounds("new-eleusis", [0])
    calls = 0
    for _ in playing:
        if (prophet := match.state.round.prophet) and match.view().computers_due == [prophet.seat]:
            calls += match.view(prophet.seat).secret is None
    assert calls and calls == sum(
        isinstance(move, moves.Call | moves.JudgeHand) and move.seat != 0 for move in match.moves
    )


def test_a_wrong_string_blames_no_card_in_particular():
    starter, *string = map(Card.parse, ["3H", "8D", "KS"])
    mind = CardMind(starter)
    mind.follow(Clue(Situation((starter,), string[0]), False, string=tuple(string[1:])))
    assert mind.chances(string[1:], after=string[:1]) == [pytest.approx(0, abs=1e-6)]
    assert mind.chances(string[:1])[0] > 0.2
