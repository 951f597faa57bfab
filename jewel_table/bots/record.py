"""A round's public evidence in the order in which it came, whichever game it was."""

from msgspec import Struct

from jewel_table.bots import class_judge, judge, rulemaker
from jewel_table.core.cards import Card, face, spoken
from jewel_table.core.game import View
from jewel_table.games.classroom.view import ClassView
from jewel_table.games.eleusis.view import EleusisView
from jewel_table.games.jewels.drawing import Drawing
from jewel_table.games.jewels.state import Kind
from jewel_table.games.jewels.view import JewelsView
from jewel_table.rules.cards.rule import Situation
from jewel_table.rules.stored import Rule, rule_of


class Clue(Struct, frozen=True):
    item: str | Situation
    fits: bool
    given: bool = False
    """An example from the judge, as against a play, a test or a counterexample."""
    expected: str | None = None
    drawing: Drawing = ()
    """With one, the text is only a caption, and says nothing."""

    @property
    def name(self) -> str:
        return f"“{self.item}”" if isinstance(self.item, str) else f"the {spoken(self.item.card)}"


class Attempt(Struct, frozen=True):
    who: str
    text: str
    rule: Rule | None
    right: bool | None
    after: int
    """How many clues there were."""
    refuted_by: tuple[int, ...] = ()
    """The places of the clues with which the judge answered it."""
    only_kind: bool | None = None
    """The Sultan could show only a jewel (True) or only sand."""


class Record(Struct, frozen=True):
    starter: Card | None
    """None in Jewels."""
    clues: tuple[Clue, ...]
    attempts: tuple[Attempt, ...]
    domain: str
    deep: bool
    author: str
    wording: str | None
    rule: Rule | None
    """Only once it has been shown, and if it was read."""


def record_of(view: View) -> Record:
    if isinstance(view, EleusisView):
        starter, clues, attempts = _felt(view)
    elif isinstance(view, JewelsView):
        starter, clues, attempts = _board(view)
    else:
        assert isinstance(view, ClassView)
        starter, clues, attempts = _floor(view)
    return Record(
        starter,
        tuple(clues),
        tuple(attempts),
        getattr(view, "domain", "anything"),
        getattr(view.setup, "deep_rules", False),
        view.setup.names[view.judge],
        view.rule,
        judge.secret_of(view) if view.rule else None,
    )


_Parts = tuple[Card | None, list[Clue], list[Attempt]]


def _felt(view: EleusisView) -> _Parts:
    line, clues = rulemaker.line_of(view), []
    for at, column in enumerate(view.line):
        clues += [Clue(Situation(line[:at], line[at]), True)] if at else []
        clues += [Clue(Situation(line[: at + 1], face(cards[0])), False) for cards in column.wrong]
    attempts = [
        Attempt(view.setup.names[guess.seat], guess.text, rule_of(guess.meaning), guess.right, guess.after)
        for guess in view.guesses
    ]
    return next(iter(line), None), clues, attempts


def _board(view: JewelsView) -> _Parts:
    clues = [
        Clue(note.text, note.kind is Kind.JEWEL, given=place < 2, drawing=note.drawing)
        for place, note in enumerate(view.notes)
    ]
    attempts = []
    for sieve in view.sieves:
        answers = tuple(place for place, note in enumerate(view.notes) if note.id in sieve.answers)
        only = clues[answers[0]].fits if sieve.no_other_kind and answers else None
        after = sum(note.id <= sieve.last_note for note in view.notes)
        who = view.setup.names[sieve.seat]
        attempts.append(Attempt(who, sieve.text, rule_of(sieve.meaning), sieve.right, after, answers, only))
    return None, clues, attempts


def _floor(view: ClassView) -> _Parts:
    facts = class_judge.facts(view)
    entries = [entry for entry in view.entries if entry.number in facts]
    clues = [
        Clue(*facts[entry.number], given=entry.team is None and not entry.refutes, expected=entry.expected)
        for entry in entries
    ]
    attempts = [
        Attempt(
            view.setup.names[guess.team],
            guess.text,
            rule_of(guess.meaning),
            guess.right,
            sum(entry.number < guess.number for entry in entries),
            tuple(
                at
                for at, entry in enumerate(entries)
                if entry.refutes == guess.number or entry.number == guess.fails
            ),
        )
        for guess in view.guesses
    ]
    return next(iter(class_judge.line_of(view)), None), clues, attempts
