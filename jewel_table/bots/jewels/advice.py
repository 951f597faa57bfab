"""Help for a person who is the Sultan. It is given the Sultan's view."""

from random import Random

from jewel_table.bots.inference import minds
from jewel_table.bots.inference.strengths import WAYS
from jewel_table.bots.jewels import sultan
from jewel_table.core.faces import listed_as
from jewel_table.core.moves import Move
from jewel_table.core.notes import Kind
from jewel_table.core.seats import Setup, Strength
from jewel_table.games.jewels import moves as notes
from jewel_table.games.jewels.state import Step
from jewel_table.games.jewels.view import JewelsView
from jewel_table.rules.jewels.rule import JewelRule
from jewel_table.rules.readback import verdict
from jewel_table.rules.stored import rule_of


def out_of_reach(setup: Setup, sultan: int, rule: JewelRule | None) -> str:
    thieves = [seat for number, seat in enumerate(setup.seats) if seat.computer and number != sultan]
    if not thieves:
        return ""
    if not rule:
        return "The computer does not understand this rule, so it will probably never guess it."

    def could(strength: Strength) -> bool:
        return minds.jewel_mind(rule.domain).could_think_of(
            rule, WAYS[strength].most_parts, WAYS[strength].widens
        )

    if any(map(could, {seat.strength for seat in thieves})):
        return ""
    if could("expert"):
        return "The computer could never guess this rule, unless you make it an expert."
    return "The computer could never guess this rule, because it does not think of rules like it."


def objection(view: JewelsView, move: Move) -> str:
    """A computer Thief knows what its own sieve means, whatever the rule is."""
    last = view.sieves[-1] if view.step in (Step.ANSWER, Step.OTHER_KIND) else None
    sieve = rule_of(last.meaning) if last and view.by_computer(last.seat) else None
    if sieve and isinstance(move, notes.AddNote) and verdict(sieve, move.face) is (move.kind is Kind.JEWEL):
        return f"The sieve gets “{move.text}” right, so that note does not show it is wrong."
    return ""


def warning(view: JewelsView, secret: JewelRule, move: Move) -> str:
    sieve = sultan.sieve_in_play(view, secret)
    note = move if isinstance(move, notes.AddNote) else view.test
    if isinstance(move, notes.AddNote | notes.JudgeTest) and note:
        jewel = move.kind is Kind.JEWEL
        if verdict(secret, note.face) is (not jewel):
            return f"By your rule, {note.quoted} is {'sand' if jewel else 'a jewel'}."
        if sieve and view.step in (Step.ANSWER, Step.OTHER_KIND) and verdict(sieve, note.face) is jewel:
            return f"The sieve gets {note.quoted} right, so that note does not show it is wrong."
    giving_in = isinstance(move, notes.Concede | notes.NoOtherKind)
    if sieve and giving_in and view.wanted.keys() & sultan.counterexamples(view, secret, sieve, Random(0)):
        return "The sieve still gets something wrong. Go back, and hold down the envelope to see what."
    return ""


def suggestions(view: JewelsView, secret: JewelRule) -> str:
    sieve = sultan.sieve_in_play(view, secret)
    if not sieve or view.step not in (Step.ANSWER, Step.OTHER_KIND):
        return ""
    found = sultan.counterexamples(view, secret, sieve, Random(0))
    names = {Kind.JEWEL: "Jewels it misses", Kind.SAND: "Sand it catches"}
    lines = [
        f"{names[kind]}: {' · '.join(listed_as(secret.about.face(each)) for each in found[kind][:3])}."
        for kind in view.wanted
        if kind in found
    ]
    return " ".join(lines) or "I cannot find another note that the sieve gets wrong."
