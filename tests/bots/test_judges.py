from pathlib import Path
from random import Random

import pytest

from jewel_table.core.cards import face
from jewel_table.core.moves import AskHint, RecordRule, Secret
from jewel_table.core.notes import Kind
from jewel_table.core.proof import SetProof, Sort
from jewel_table.files import saves
from jewel_table.games.eleusis import moves as cards
from jewel_table.games.jewels import moves as notes
from jewel_table.games.jewels.state import Step
from jewel_table.rules import box, read_card_rule, read_jewel_rule
from jewel_table.rules.jewels.rule import difference
from jewel_table.rules.stored import meaning_of
from tests.computer import advice, judge
from tests.tables import add, new_match, offer


def answer(match, seed=0):
    random = Random(seed)
    while move := judge.move(match.view(0), random):
        match.play(move)
        match.settle(random)
    return match


def sealed(text, domain=None, delegated=True, seed=0, **options):
    rule = read_jewel_rule(text, domain) if domain else read_card_rule(text)
    match = new_match("jewels" if domain else "eleusis", **options)
    match.play(RecordRule(0, Secret(text, meaning_of(rule), ("a", "b")), domain or "anything", delegated))
    match.settle(Random(seed), lambda chance: judge.vetted(match.view(0), chance))
    return answer(match, seed) if delegated else match


def sieve(match, text, read=True):
    match.play(
        notes.RecordSieve(1, text, meaning_of(read_jewel_rule(text, match.view().domain)) if read else None)
    )
    if match.view().step is Step.SIFT:
        match.play(notes.Sift(1))
    return match


def guess(match, text, read=True):
    while match.view().may_guess is None:
        answer(offer(match))
    match.play(cards.MakeGuess(1, text, meaning_of(read_card_rule(text)) if read else None))
    return match


@pytest.mark.parametrize("boxed", box.jewel_rules()[::4], ids=lambda rule: rule.wording[:30])
def test_the_sultan_tells_the_truth_and_concedes_exactly_when_there_is_no_counterexample(boxed):
    match, secret = sealed(boxed.wording, boxed.domain), boxed.read()
    others = [rule for rule in box.jewel_rules() if rule.domain == boxed.domain and rule != boxed]
    for other in Random(1).sample(others, 8):
        before = len(match.view().notes)
        view = answer(sieve(match, other.wording)).view()
        expected = {kind for kind, bits in zip(Kind, difference(secret, other.read()), strict=True) if bits}
        if not expected:
            break
        assert not view.rule
        if not view.sieves[-1].sent_back:
            assert {note.kind for note in view.notes[before:]} == expected
    else:
        answer(sieve(match, secret.sentence))
    assert match.view().rule == boxed.wording
    assert all(secret.holds(note.text) is (note.kind is Kind.JEWEL) for note in match.view().notes)


@pytest.mark.parametrize("secret", ["begins with p", "can fly"])
def test_an_unlisted_thing_is_declined_whatever_the_secret(secret):
    match = sealed(secret, "things", tests=True)
    match.play(notes.OfferTest(1, 3, "plumbus"))
    assert isinstance(answer(match).moves[-1], notes.DeclineTest) and len(match.view().notes) == 2


@pytest.mark.parametrize("mistake", [None, 0, 7])
def test_proving_a_sieve_by_sorting(mistake):
    match = answer(sieve(sealed("is a multiple of 3", "numbers"), "threeish", read=False))
    for number in range(12):
        item = match.view().proof.item
        assert f'"{item}"'.encode() not in saves.encode(saves.Save(match))
        match.play(Sort(1, (int(item) % 3 == 0) != (number == mistake)))
        if number == mistake:
            view = answer(match).view()
            assert (view.step, view.notes[-1].text, len(view.notes)) == (Step.SIEVE, item, 3)
            return
    assert answer(match).view().rule


def test_a_coin_decides_the_sides_and_the_items_catch_near_misses():
    jewels = []
    for seed in range(20):
        match = sieve(sealed("is above 20", "numbers", seed=seed), "big", read=False)
        trials = judge.move(match.view(0), Random(seed)).trials
        assert len({trial.item for trial in trials} - {note.text for note in match.view().notes}) == 12
        jewels.append(
            (sum(trial.fits for trial in trials), any(trial.item in ("20", "21") for trial in trials))
        )
    assert len({count for count, _ in jewels}) > 3 and sum(near for _, near in jewels) >= 18


@pytest.mark.parametrize("seed", range(5))
def test_the_rulemaker_picks_a_starter_unseen_and_calls_by_its_rule(seed):
    match = sealed("the line opens with a seven. colours alternate", seed=seed)
    assert face(match.view().line[0].card).rank == 7 and match.cursor == 3
    for _ in range(6):
        last = face(match.view().line[-1].card)
        card = face(offer(match).view().offered[0])
        assert answer(match).moves[-1].right == ((card.suit in "DH") != (last.suit in "DH"))


@pytest.mark.parametrize(("text", "right"), [("red then black then red", True), ("change the suit", False)])
def test_guesses_are_judged_by_meaning(text, right):
    assert answer(guess(sealed("alternate colours"), text)).view().guesses[-1].right is right


@pytest.mark.parametrize("mistake", [False, True])
def test_proving_a_guess_by_sorting(mistake):
    match = answer(guess(sealed("alternate colours"), "like a zebra", read=False))
    held = match.view().held[1]
    assert isinstance(match.moves[-1], SetProof)
    while match.view().proof.passed is None:
        *_, last, card = match.view().proof.item.split()
        match.play(Sort(1, ((card[-1] in "DH") != (last[-1] in "DH")) != mistake))
    view = answer(match).view()
    assert (view.guesses[-1].right, view.held[1]) == (not mistake, held + mistake)


def test_undo_goes_back_over_the_computers_moves_to_a_persons_and_asks():
    match = sealed("alternate colours")
    start = match.state
    answer(offer(match))
    assert match.undo_asks
    match.undo()
    assert match.state == start and not match.can_undo


def test_hints_come_one_at_a_time():
    match = sealed("alternate colours")
    match.play(AskHint(1))
    assert match.view().hints == ("a",)
    match.play(AskHint(1))
    assert not match.turn().allows(1, AskHint)


def test_a_person_who_judges_is_warned_and_offered_counterexamples():
    match = sealed("is a multiple of 4", "numbers", delegated=False)
    assert "“6” is sand" in advice.warning(match.view(0), notes.AddNote(0, 1, Kind.JEWEL, "desert", "6"))
    add(match, Kind.JEWEL, "8")
    add(match, Kind.SAND, "7")
    view = sieve(match, "is even").view(0)
    assert "still gets something wrong" in advice.warning(view, notes.Concede(0))
    assert "does not show it is wrong" in advice.warning(view, notes.AddNote(0, 3, Kind.SAND, "sieve", "9"))
    assert not advice.warning(view, notes.AddNote(0, 3, Kind.SAND, "sieve", "6"))
    assert advice.suggestions(view).startswith("Sand it catches") and not advice.suggestions(match.view(1))


def test_the_computer_carries_on_from_a_frozen_save():
    match = saves.read(Path(__file__).parents[1] / "saves" / "eleusis-computer-mid-guess.jewel").match
    assert answer(match).view().discoverer == 1
