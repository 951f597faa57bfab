"""Short ways to set up a class game, and a teacher who makes any open move at random."""

from random import Random

from jewel_table.core import appeal, proof
from jewel_table.core import moves as common
from jewel_table.core.cards import face
from jewel_table.core.faces import face_of
from jewel_table.core.match import Match
from jewel_table.core.seats import Seat
from jewel_table.files import course
from jewel_table.games import CLASS_GAMES
from jewel_table.games.classroom import moves
from jewel_table.games.classroom.state import Stage
from jewel_table.games.eleusis.moves import TimeUp
from jewel_table.rules import word_list
from jewel_table.rules.box import BoxedRule
from jewel_table.rules.cards.meaning import DECK
from tests.computer import judge

HINTS = ("warm", "warmer", "hot")
RULES = {
    "jewels": BoxedRule("has a double letter", "easy", HINTS, "words"),
    "eleusis": BoxedRule("the colour must change", "easy", HINTS),
}


def new_class(key, teams=3, pupils=0, **options):
    game = CLASS_GAMES[key]
    seats = (
        Seat("Teacher"),
        *(
            Seat(f"Team {number + 1}", members=tuple(f"Pupil {number}{letter}" for letter in "abcd"[:pupils]))
            for number in range(teams)
        ),
    )
    return Match(game, game.setup_type(seats=seats, class_name="7B", **options))


def settle(match, seed=1):
    """Luck and the computer make their moves."""
    random = Random(seed)
    match.settle(random)
    while match.view().computer_judges and (move := judge.move(match.view(0), random)):
        match.play(move)
        match.settle(random)
    return match


def begun(key, teams=3, rule=None, **options):
    """With the computer as judge."""
    match, rule = new_class(key, teams, **options), rule or RULES[key]
    match.play(common.RecordRule(0, rule.secret(), rule.domain, delegated=True))
    return settle(match)


def on_paper(key, teams=3, **options):
    match = new_class(key, teams, **options)
    match.play(common.RecordRule(0, common.Secret("kept on paper", on_paper=True)))
    match.settle(Random(1))
    for item, fits in [("5S", True)] if key == "eleusis" else [("cork", True), ("brick", False)]:
        match.play(moves.ShowExample(None, match.view().next_number, item, fits))
    return match


def call(match, item, expected=None, fits=None):
    """`fits` is for a person who judges."""
    match.play(moves.CallOut(match.view().team, match.view().next_number, item))
    if expected:
        match.play(moves.Predict(None, expected))
    if match.view().stage is Stage.HELD:
        match.play(moves.Release(None))
    if fits is not None:
        match.play(moves.Verdict(0, fits))
    return settle(match)


def seal(match, team):
    number = match.view().next_number
    match.play(moves.Seal(team, number))
    return number


_RARE = {
    common.ShowRule: 0.04,
    common.EndMatch: 0.6,
    moves.LastCall: 0.15,
    moves.OutOfPlays: 0.02,
    TimeUp: 0.05,
    moves.Seal: 0.07,
    moves.Refer: 0.3,
    moves.Prove: 0.08,
    moves.GuessAloud: 0.15,
    moves.TellHint: 0.05,
    common.AskHint: 0.1,
    common.AskCoach: 0.05,
    moves.JudgeSlip: 0.3,
    moves.GiveTurn: 0.3,
    moves.ShowExample: 0.4,
    moves.Pose: 0.3,
    moves.PutUp: 0.4,
    moves.Commit: 3,
    moves.PickPupil: 0.1,
    moves.Bonus: 0.1,
    moves.Credit: 8,
}


def random_move(match, random):
    view = match.view()
    choices = [(seat, kind) for seat, kinds in view.turn.open.items() for kind in kinds]
    choices = [
        (seat, kind)
        for seat, kind in choices
        if (kind is not moves.CallOut or seat == view.team) and (kind is not moves.SiftNote or view.entries)
    ]
    weights = [
        _RARE.get(kind, 2) / (len(view.teams) if seat and kind in _RARE else 1) for seat, kind in choices
    ]
    if view.stage is Stage.LAST_GUESSES:
        weights[choices.index((None, common.ShowRule))] = 0.5
    [(seat, kind)] = random.choices(choices, weights)
    number, text, coin = view.next_number, f"é {random.getrandbits(40):x}", random.random() < 0.5
    item = (
        str(random.choice(DECK))
        if view.setup.about_cards
        else face_of(text, ((1, 2, 900, 700),) * (number % 3 == 0))
    )
    match kind:
        case common.RecordRule:
            meaning = common.Meaning(0, "opaque")
            secret = common.Secret(f"secret-{random.getrandbits(40):x}", meaning, HINTS, on_paper=coin)
            return kind(seat, secret, delegated=not coin)
        case proof.SetProof:
            return kind(seat, (proof.Trial("2H 3C", True), proof.Trial("9S", False)))
        case proof.Sort | moves.Verdict:
            return kind(seat, coin)
        case moves.CallOut:
            return kind(seat, number, str(face(random.choice(view.hand))) if view.hand else item)
        case moves.Pose:
            return kind(seat, number, item)
        case moves.PutUp:
            others = (
                map(str, random.sample(DECK, 2)) if view.setup.about_cards else (f"{text} a", f"{text} b")
            )
            return kind(seat, number, tuple(dict.fromkeys((item, *others))))
        case moves.Commit:
            return kind(seat, tuple(random.random() < 0.5 for _ in view.quiz.items))
        case moves.PickPupil:
            return kind(seat, random.choice(view.unpicked))
        case moves.Bonus:
            return kind(seat, random.choice(view.setup.teams), 1 if coin else -1)
        case moves.Credit:
            return kind(seat, number, random.choice(view.creditable))
        case moves.Predict:
            return kind(seat, random.choice(["yes", "no", "split"]))
        case moves.ShowExample:
            return kind(seat, number, item, coin or not view.entries)
        case moves.TellHint | moves.GuessAloud | moves.Disclose:
            return kind(seat, number, text)
        case moves.GiveTurn:
            return kind(seat, random.choice(view.setup.teams))
        case moves.SiftNote:
            return kind(seat, random.choice(view.entries).number, coin)
        case moves.SiftAll:
            return kind(seat, tuple(entry.number for entry in view.entries if entry.fits))
        case appeal.Appeal:
            return kind(seat, coin and view.refused.by_computer)
        case moves.Answer if view.tried.appeal:
            return kind(seat, coin)
        case moves.Answer:
            return kind(seat, coin and not any(entry.refutes == view.tried.number for entry in view.entries))
        case moves.Prove | moves.Seal:
            return kind(seat, number)
        case moves.JudgeSlip:
            return kind(seat, random.choice(view.slips).number, coin, f"sealed-{random.getrandbits(40):x}")
    return kind(seat)


def random_class(key, random):
    options = {"predictions": random.random() < 0.7, "play_limit": random.choice([None, 6]), "rounds": 2}
    if key == "eleusis":
        options["open_hands"] = random.random() < 0.6
    options |= course.as_of_today() if random.random() < 0.7 else {}
    return new_class(key, random.choice([1, 3, 7, 11]), 2, scores=random.random() < 0.7, **options)


def crowded(key, teams=7, pieces=30, seed=3, **options):
    """A full table."""
    match, random = begun(key, teams, **options), Random(seed)
    words = iter(random.sample(word_list.words()[: word_list.familiar()], 3 * pieces))
    while len((view := match.view()).entries) < pieces:
        cards = [face(card) for card in view.hand] or DECK
        item = str(random.choice(cards)) if key == "eleusis" else next(words)
        if key == "eleusis" or item not in [entry.item for entry in view.entries]:
            call(match, item, random.choice(["yes", "no"]))
    return match


def end_the_round(person):
    person.press("End the round", "Open the envelope", "Yes, show the rule")
    person.hear_out()
