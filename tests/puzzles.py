"""Short ways to play a puzzle."""

from random import Random

from jewel_table.bots import puzzles
from jewel_table.bots.registry import BOTS
from jewel_table.games.deduction.moves import TryCard
from jewel_table.games.eleusis.moves import MakeGuess
from jewel_table.games.jewels import moves as notes
from jewel_table.rules.puzzles import journey
from jewel_table.rules.readback import reading_of
from jewel_table.rules.stored import meaning_of


def stone(rule):
    return next(each for each in journey.puzzles() if each.rule.wording == rule)


COLOURS, BEGINS_WITH_S = (
    stone("play a different colour from the last card"),
    stone("begins with the letter s"),
)


def answered(match):
    while (view := match.view()).turn.lead == view.judge:
        match.play(BOTS[match.game.key].move(match.view(view.judge), Random(match.cursor)))
    return match


def begun(prepared, name="Jade"):
    return answered(puzzles.begun(prepared, name))


def try_cards(match, *codes):
    for code in codes:
        match.play(TryCard(1, code))
        answered(match)
    return match


def guess(match, text):
    """A guess or a sieve, as the computer reads it if it can."""
    rule = reading_of(text, "cards" if match.setup.about_cards else match.view().domain).sure
    meaning = meaning_of(rule) if rule else None
    match.play((MakeGuess if match.setup.about_cards else notes.RecordSieve)(1, text, meaning))
    if match.turn().allows(1, notes.Sift):
        match.play(notes.Sift(1))
    return answered(match)
