"""Short ways to a guess that the computer has just refused."""

from random import Random

from jewel_table.core.cards import face
from jewel_table.core.match import Match
from jewel_table.core.moves import RecordRule, Secret
from jewel_table.core.proof import Sort
from jewel_table.core.seats import Seat
from jewel_table.games import GAMES
from jewel_table.games.classroom import moves as lesson
from jewel_table.games.classroom.state import Stage
from jewel_table.games.eleusis import moves as cards
from jewel_table.games.jewels import moves as notes
from jewel_table.rules import read_card_rule, read_jewel_rule
from jewel_table.rules.stored import meaning_of
from tests import classes
from tests.computer import judge

USUAL = ("jewels", "eleusis", "express")
RUBY, JADE, RIVAL = Seat("Ruby"), Seat("Jade"), Seat("Rival", computer=True)
ALONE = {"seats": (Seat("Computer", computer=True), JADE), "level": "easy"}


def computer_judges(match):
    """For as long as the next move is the computer's."""
    random = Random(0)
    while match.view().computer_judges and (move := judge.move(match.view(0), random)):
        match.play(move)
        match.settle(random)
    return match


def ready(key, known=False, seats=(RUBY, JADE), **options):
    """The computer judges a rule that Ruby has written, if it is `known`, and Jade may guess."""
    game, jewels = GAMES[key], key == "jewels"
    match = Match(game, game.setup_type(seats=seats, rounds=1, fixed_judge=0, **options))
    text = "is even" if jewels else "red cards"
    secret = Secret(text, meaning_of(read_jewel_rule(text, "numbers") if jewels else read_card_rule(text)))
    match.play(RecordRule(0, secret, "numbers" if jewels else "anything", delegated=True, known=known))
    match.settle(Random(0), lambda chance: judge.vetted(match.view(0), chance))
    computer_judges(match)
    while not jewels and match.view().may_guess != 1:
        play_a_red_card(match)
    return match


def play_a_red_card(match):
    player = match.view().player
    card = max(match.view(player).hands[player], key=lambda card: face(card).suit in "DH")
    match.play(cards.Play(player, (card,)))
    return computer_judges(match)


def guessed(match, text=None):
    """Unless it is given, the guess fits the table and is not the rule."""
    view = match.view()
    if view.setup.about_cards:
        text = text or "red cards or the king of spades"
        match.play(cards.MakeGuess(1, text, meaning_of(read_card_rule(text))))
    else:
        text = text or f"is {view.notes[0].text} or 7"
        match.play(notes.RecordSieve(1, text, meaning_of(read_jewel_rule(text, "numbers"))))
        match.play(notes.Sift(1))
    return computer_judges(match)


def refused(key, **options):
    return guessed(ready(key, **options))


def refused_in_class(key, **options):
    """Team 2 has said its guess aloud, and has been shown a counterexample."""
    match = classes.begun(key, **options)
    first = str(match.view().entries[0].item)
    text = "a red card or a king" if key == "eleusis" else f"starts with {first[:2]}"
    rule = read_card_rule(text) if key == "eleusis" else read_jewel_rule(text, "words")
    match.play(lesson.GuessAloud(2, match.view().next_number, text, meaning_of(rule)))
    if match.view().stage is Stage.SIFT:
        match.play(lesson.SiftAll(2, (1,)))
    return computer_judges(match)


def truth(match):
    """About the item that is to be sorted now."""
    proof = match.state.round.proof
    return proof.trials[proof.at].fits


def sort(match, slip_at=None):
    computer_judges(match)
    while (proof := match.view().proof) and proof.passed is None:
        match.play(Sort(match.turn().lead, truth(match) != (proof.number == slip_at)))
    return computer_judges(match)
