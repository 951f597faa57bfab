from random import Random

import msgspec
import pytest

from jewel_table.core.cards import Card, called, deck, face
from jewel_table.core.errors import IllegalMove
from jewel_table.core.match import Match
from jewel_table.core.moves import AskHint, EndMatch, NextRound, ShowRule
from jewel_table.core.proof import Sort
from jewel_table.files import saves, summary
from jewel_table.games import CLASS_GAMES
from jewel_table.games.classroom import erasing, moves
from jewel_table.games.classroom.state import Stage
from jewel_table.rules import box, read_card_rule, read_jewel_rule
from jewel_table.rules.stored import meaning_of
from tests.classes import begun, call, new_class, on_paper, random_class, random_move, seal, settle

SEEDS = range(8)


def points(match):
    return [team.points for team in match.view().teams]


def aloud(match, team, text):
    rule = read_card_rule(text) if match.setup.about_cards else read_jewel_rule(text, "words")
    match.play(moves.GuessAloud(team, match.view().next_number, text, meaning_of(rule)))
    if match.view().stage is Stage.SIFT:
        caught = tuple(entry.number for entry in match.view().entries if rule.holds(entry.item))
        match.play(moves.SiftAll(team, caught))
    return settle(match).view().guesses[-1]


@pytest.mark.parametrize(
    ("text", "code"),
    [
        *(
            (text, "7H")
            for text in ("7h", "7 H", "h7", "seven of hearts", "the 7 of Hearts.", "7♥️", "a 7 heart")
        ),
        *((text, "QS") for text in ("queen of spades", "QS", "12s", "spades queen", "q-s")),
        *((text, "AC") for text in ("ac", "a c", "1c", "an ace of clubs", "a of clubs")),
        *((text, "10D") for text in ("10d", "ten diamonds", "td")),
        *((text, None) for text in ("", "7", "hearts", "14h", "0h", "7h 8h", "1 2 h", "7x", "red queen")),
    ],
)
def test_a_card_can_be_called_in_many_ways(text, code):
    assert called(text) == (Card.parse(code) if code else None)


def test_the_verdict_waits_for_the_teacher_and_the_prediction_is_kept():
    match = begun("jewels")
    match.play(moves.CallOut(1, match.view().next_number, "giraffe"))
    match.play(moves.Predict(None, "no"))
    assert settle(match).view().offered.fits is None
    match.play(moves.Release(None))
    entry = settle(match).view().entries[-1]
    assert (entry.item, entry.fits, entry.expected, match.view().team) == ("giraffe", True, "no", 2)
    assert match.history()[-1] == "“giraffe” is a jewel. A surprise!"


def test_an_object_that_the_judge_does_not_know_costs_no_turn():
    match = call(begun("jewels"), "42")
    assert (match.view().plays, match.view().team) == (0, 1)


def test_several_teams_are_credited_and_the_earliest_slip_is_first():
    match = begun("jewels", teams=4)
    early = seal(match, 3)
    call(match, "moth")
    match.play(moves.JudgeSlip(None, seal(match, 1), True, "twin letters"))
    assert match.view().stage is Stage.CALLING and points(match) == [10, 0, 0, 0]
    assert "twin" not in f"{match.view()} {match.history()} {summary.as_data(match)} {summary.as_text(match)}"
    match.play(moves.LastCall(None))
    assert match.view().without_a_last_guess == (2, 3, 4)
    late = [seal(match, team) for team in (2, 3, 4)]
    match.play(ShowRule(None))
    match.play(moves.JudgeSlip(None, early, True))
    assert [slip.team for slip in match.view().slips] == [2, 4]
    match.play(moves.JudgeSlip(None, late[0], True))
    match.play(moves.JudgeSlip(None, late[2], False))
    assert points(match) == [10, 5, 15, 0] and match.view().stage is Stage.OVER
    assert summary.as_data(match)["rounds"][0]["sieves"] == ["twin letters"]


@pytest.mark.parametrize(
    ("key", "right"),
    [("jewels", "has the same letter twice in a row"), ("eleusis", "alternate red and black")],
)
def test_a_rule_said_aloud_does_not_end_the_round_but_copies_count_as_last_guesses(key, right):
    match = begun(key)
    assert aloud(match, 2, right).right and match.view().sealed
    match.play(moves.JudgeSlip(None, seal(match, 1), True))
    assert points(match) == [5, 10, 0]


def test_a_sieve_gets_both_counterexamples_where_it_would_put_them():
    match = begun("jewels")
    jewel, sand = (entry.item for entry in match.view().entries)
    letter = next(letter for letter in jewel if letter not in sand)
    guess = aloud(match, 1, f"contains the letter {letter}")
    view = match.view()
    missed, caught = view.entries[2:]
    assert guess.right is False and missed.fits and not caught.fits
    assert letter not in missed.item and letter in caught.item
    assert view.caught == {view.entries[0].number, caught.number}
    assert aloud(match, 2, f"contains the letter {letter}").fails == missed.number
    assert len(match.view().entries) == 4


@pytest.mark.parametrize("key", CLASS_GAMES)
@pytest.mark.parametrize("slip", [None, 5])
def test_proof_by_sorting(key, slip):
    match = begun(key)
    match.play(moves.Prove(2, match.view().next_number))
    for place, trial in enumerate(settle(match).state.round.proof.trials):
        if match.view().proof:
            match.play(Sort(2, trial.fits != (place == slip)))
    assert points(match) == [0, 0 if slip else 10, 0] and match.view().stage is Stage.CALLING


def test_the_limit_on_plays_calls_for_last_guesses_and_the_teacher_can_play_on():
    match = call(call(begun("eleusis", play_limit=2), "7H"), "7H")
    assert match.view().stage is Stage.LAST_GUESSES
    assert len({entry.card for entry in match.view().entries}) == 3
    match.play(moves.PlayOn(None))
    assert (settle(match).view().stage, match.view().play_limit) == (Stage.CALLING, 7)


def test_with_open_hands_a_wrong_card_costs_one_and_going_out_deals_again():
    match = on_paper("eleusis", teams=1, open_hands=True)
    missing = next(card for card in deck(1) if card not in match.view().hand)
    with pytest.raises(IllegalMove, match="does not hold"):
        call(match, str(face(missing)))
    sizes = [
        len(call(match, str(face(match.view().hand[0])), fits=fits).view().hand)
        for fits in [False] + [True] * 7
    ]
    assert sizes == [7, 6, 5, 4, 3, 2, 1, 7] and points(match) == [3]


def test_without_scores_the_class_is_told_how_many_rules_it_found():
    match = begun("jewels", scores=False)
    match.play(moves.JudgeSlip(None, seal(match, 1), True))
    for move in (ShowRule(None), NextRound(None), EndMatch(None)):
        match.play(move)
    assert summary.outcome(match) == "7B found 1 of 1 rule."
    assert summary.score_sheet(match)[0][1][1] == "Team 1: sealed the rule after 0 plays"


def test_hints_come_in_order_and_run_out():
    match = begun("jewels")
    for _ in range(3):
        match.play(AskHint(None))
    assert match.view().hints == ("warm", "warmer", "hot") and not match.turn().allows(None, AskHint)


def test_a_right_card_that_others_followed_cannot_be_erased():
    match = on_paper("eleusis")
    for item, fits in (("2H", True), ("3H", False), ("4C", True)):
        call(match, item, fits=fits)
    lines = [line for _, line in erasing.erasable(match.state, match.moves)]
    assert lines == ["the 4 of clubs · Team 3", "the 3 of hearts · Team 2"]


def test_what_was_never_judged_can_be_erased_from_the_history():
    match = call(begun("jewels"), "b00bs")
    [(number, _), *_] = erasing.erasable(match.state, match.moves)
    match.rewrite(erasing.without(match.setup, match.moves, number))
    assert "b00bs" not in str(match.history())


@pytest.mark.parametrize("seat", [None, 0])
@pytest.mark.parametrize(("key", "item"), [("jewels", "moon"), ("eleusis", "3H")])
def test_a_last_guess_can_be_erased_and_its_counterexample_stays(key, item, seat):
    match = on_paper(key)
    match.play(moves.LastCall(None))
    match.play(moves.GuessAloud(1, number := match.view().next_number, "something rude"))
    if key == "jewels":
        match.play(moves.SiftAll(1, (1,)))
    match.play(moves.ShowExample(seat, match.view().next_number, item, True))
    match.play(moves.Answer(seat, False))
    assert number in dict(erasing.erasable(match.state, match.moves))
    match.rewrite(erasing.without(match.setup, match.moves, number))
    assert "rude" not in str(match.history()) and match.view().entries[-1].item == item


def test_twelve_teams_and_a_blank_class_name_are_refused():
    with pytest.raises(IllegalMove, match="number of players"):
        new_class("jewels", 12)
    match = new_class("jewels", 11)
    with pytest.raises(IllegalMove, match="name of the class"):
        Match(match.game, msgspec.structs.replace(match.setup, class_name=" "))


def test_every_rule_card_has_a_code_of_its_own_that_does_not_change():
    rules = [*box.jewel_rules(), *box.card_rules(deep=True)]
    assert len({rule.code for rule in rules}) == len(rules)
    assert [rule.wording for rule in box.by_code(rules, " TH9KK ".lower())] == ["has a double letter"]


def played_out(key, seed):
    random = Random(seed)
    match = random_class(key, random)
    while not match.view().finished:
        match.play(random_move(match, random))
        match.settle(random)
        if random.random() < 0.04:
            match.undo()
        yield match
        assert match.cursor < 2000


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("key", CLASS_GAMES)
def test_after_every_move(key, seed):
    for match in played_out(key, seed):
        floor, view = match.state.round, match.view()
        data = saves.encode(saves.Save(match))
        assert b"secret-" not in data and b"sealed-" not in data
        if floor.sealed:
            public = f"{view} {match.history()} {summary.as_text(match)} {summary.as_data(match)}"
            public += str(erasing.erasable(match.state, match.moves))
            hidden = [
                floor.secret.wording,
                *(guess.text for guess in floor.guesses if "sealed-" in guess.text),
            ]
            hidden += [
                f"'{card}'"
                for seat, hand in enumerate(floor.hands)
                if hand != view.next_hand and seat != floor.team
                for card in hand
            ]
            assert not [
                secret for secret in (*hidden, *(f"'{card}'" for card in floor.stock)) if secret in public
            ]
        everywhere = [
            *floor.stock,
            *sum(floor.hands, ()),
            *(entry.dealt for entry in floor.entries if entry.dealt),
        ]
        assert sorted(everywhere) == sorted(
            card for number in range(floor.decks) for card in deck(number + 1)
        )
    loaded = saves.decode(data, "it").match
    assert (loaded.state, loaded.history()) == (match.state, match.history())


@pytest.mark.parametrize("key", CLASS_GAMES)
def test_the_seeds_reach_every_kind_of_move(key):
    made = {type(move) for seed in range(30) for move in list(played_out(key, seed))[-1].moves}
    assert made == set(CLASS_GAMES[key].move_types)


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("key", CLASS_GAMES)
def test_whatever_is_offered_for_removal_goes_and_takes_nothing_else(key, seed):
    def listed(match):
        return {number for number, _ in erasing.erasable(match.state, match.moves[: match.cursor])}

    def items(match):
        entries = (each for floor in match.state.rounds for each in floor.entries)
        return {(each.source or each.number, each.item, each.fits) for each in entries}

    for step, match in enumerate(played_out(key, seed)):
        some = Random(step).sample(sorted(listed(match)), min(5, len(listed(match))))
        for number in some if step in (8, 20, 45) or match.view().finished else ():
            rest = Match(match.game, match.setup)
            rest.rewrite(erasing.without(match.setup, match.moves[: match.cursor], number))
            assert listed(rest) >= listed(match) - {number} and number not in listed(rest)
            assert items(rest) == {item for item in items(match) if item[0] != number}
            gone = [move for move in match.moves if getattr(move, "number", 0) == number]
            text = getattr(gone[0], "text", "") or str(getattr(gone[0], "item", ""))
            assert "é" not in text or text not in f"{rest.moves} {rest.history()}"
