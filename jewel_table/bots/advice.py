"""Help for a person who judges their own rule, once the computer has read it.

It is given the judge's view.
"""

from random import Random

from jewel_table.bots import class_judge, rulemaker, sultan
from jewel_table.bots.judge import secret_of
from jewel_table.core.cards import face, spoken
from jewel_table.core.game import View
from jewel_table.core.moves import Move
from jewel_table.core.notes import Kind
from jewel_table.games.classroom import moves as calls
from jewel_table.games.classroom.view import ClassView
from jewel_table.games.classroom.words import named, words
from jewel_table.games.eleusis import moves as cards
from jewel_table.games.eleusis.view import EleusisView
from jewel_table.games.jewels import moves as notes
from jewel_table.games.jewels.state import Step
from jewel_table.games.jewels.view import JewelsView
from jewel_table.rules.cards.rule import CardRule, can_start
from jewel_table.rules.jewels.rule import JewelRule
from jewel_table.rules.readback import verdict
from jewel_table.rules.stored import Rule, rule_of


def warning(view: View, move: Move) -> str:
    """Why the move goes against the rule.

    Everybody can see this, so it gives away no more than the right move would.
    """
    secret = secret_of(view)
    if isinstance(view, JewelsView):
        return _about_notes(view, secret, move) if isinstance(secret, JewelRule) else _objection(view, move)
    # A Prophet makes the same moves as the judge, and must never be warned.
    if isinstance(view, EleusisView) and isinstance(secret, CardRule) and move.seat == view.judge:
        return _about_cards(view, secret, move)
    return _for_a_class(view, secret, move) if isinstance(view, ClassView) and secret else ""


def _objection(view: JewelsView, move: Move) -> str:
    """A computer Thief knows what its own sieve means, whatever the rule is."""
    last = view.sieves[-1] if view.step in (Step.ANSWER, Step.OTHER_KIND) else None
    sieve = rule_of(last.meaning) if last and view.by_computer(last.seat) else None
    if (
        isinstance(sieve, JewelRule)
        and isinstance(move, notes.AddNote)
        and not move.drawing
        and sieve.holds(move.text) is (move.kind is Kind.JEWEL)
    ):
        return f"The sieve gets “{move.text}” right, so it disproves nothing."
    return ""


def _for_a_class(view: ClassView, secret: Rule, move: Move) -> str:
    entry = move if isinstance(move, calls.ShowExample) else view.offered
    if isinstance(move, calls.ShowExample | calls.Verdict) and entry and move.fits is not None:
        fits = verdict(secret, class_judge.question(view, entry.item))
        if fits is (not move.fits):
            return f"By your rule, {named(view.setup, entry.item)} is {words(view.setup).verdict(fits)}."
    guess = class_judge.guess_in_play(view)
    if (
        guess
        and isinstance(move, calls.Answer)
        and class_judge.is_the_rule(view, secret, guess) is (not move.right)
    ):
        return "That is not your rule." if move.right else "That means the same as your rule."
    return ""


def _about_notes(view: JewelsView, secret: JewelRule, move: Move) -> str:
    sieve = sultan.sieve_in_play(view, secret)
    note = move if isinstance(move, notes.AddNote) else view.test
    if isinstance(move, notes.AddNote | notes.JudgeTest) and note and not note.drawing:
        jewel = move.kind is Kind.JEWEL
        if secret.holds(note.text) is (not jewel):
            return f"By your rule, “{note.text}” is {'sand' if jewel else 'a jewel'}."
        if sieve and view.step in (Step.ANSWER, Step.OTHER_KIND) and sieve.holds(note.text) is jewel:
            return f"The sieve gets “{note.text}” right, so it disproves nothing."
    giving_in = isinstance(move, notes.Concede | notes.NoOtherKind)
    if sieve and giving_in and view.wanted.keys() & sultan.counterexamples(view, secret, sieve, Random(0)):
        return "There is a counterexample. Go back, and hold down the envelope to see some."
    return ""


def _about_cards(view: EleusisView, secret: CardRule, move: Move) -> str:
    line = rulemaker.line_of(view)
    if isinstance(move, cards.Call) and rulemaker.is_right(view, secret) != move.right:
        play = "string" if len(view.offered) > 1 else "card"
        return f"By your rule, that {play} is {'wrong' if move.right else 'right'}."
    if isinstance(move, cards.JudgeHand) and (fault := _about_a_hand(view, secret, move)):
        return f"By your rule, {fault}"
    if isinstance(move, cards.AcceptStarter) and not can_start(secret, line[0]):
        return "Your rule forbids that starter, or lets nothing follow it."
    guess = rulemaker.guess_in_play(view)
    if (
        guess
        and isinstance(move, cards.JudgeGuess)
        and bool(rulemaker.fault_in(view, secret, guess)[0]) == move.right
    ):
        return (
            "That guess is not your rule: hold down the envelope to see why."
            if move.right
            else "That guess means the same as your rule."
        )
    return ""


def _about_a_hand(view: EleusisView, secret: CardRule, move: cards.JudgeHand) -> str:
    fit = rulemaker.fitting_in_hand(view, secret)
    if view.offered and view.offered[0] in fit:
        same = move.fitting and face(move.fitting) == face(view.offered[0])
        return "" if same else "the Prophet’s card fits."
    if move.fitting in fit or not (move.fitting or fit):
        return ""
    wrong = "that is not the card to play" if move.fitting else "something fits"
    return (
        f"{wrong}. Go back, and hold down the envelope to see what does."
        if fit
        else "nothing in that hand fits."
    )


def suggestions(view: View) -> str:
    """These are secret: they are shown only during a peek."""
    secret = secret_of(view)
    if isinstance(view, JewelsView) and isinstance(secret, JewelRule):
        return _counterexamples(view, secret)
    if not (isinstance(view, EleusisView) and isinstance(secret, CardRule)):
        return ""
    if view.open_hand:
        fit = list(dict.fromkeys(spoken(face(card)) for card in rulemaker.fitting_in_hand(view, secret)))
        return f"These fit: {', '.join(fit[:4])}{', and more' * (len(fit) > 4)}." if fit else "Nothing fits."
    if guess := rulemaker.guess_in_play(view):
        return rulemaker.fault_in(view, secret, guess)[0] or "I can find no difference from your rule."
    return ""


def _counterexamples(view: JewelsView, secret: JewelRule) -> str:
    sieve = sultan.sieve_in_play(view, secret)
    if not sieve or view.step not in (Step.ANSWER, Step.OTHER_KIND):
        return ""
    found = sultan.counterexamples(view, secret, sieve, Random(0))
    names = {Kind.JEWEL: "Jewels it misses", Kind.SAND: "Sand it catches"}
    lines = [f"{names[kind]}: {' · '.join(found[kind][:3])}." for kind in view.wanted if kind in found]
    return " ".join(lines) or "I can find no counterexample to add."
