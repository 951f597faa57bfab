"""A round's public evidence in the order in which it came, whichever game it was."""

from msgspec import Struct

from jewel_table.bots import class_judge, judge, rulemaker
from jewel_table.core.cards import Card, face, spoken
from jewel_table.core.drawing import Drawing
from jewel_table.core.game import View
from jewel_table.core.moves import ANYTHING
from jewel_table.core.notes import Kind
from jewel_table.games.classroom.view import ClassView
from jewel_table.games.eleusis.story import codes
from jewel_table.games.eleusis.view import EleusisView
from jewel_table.games.jewels.view import JewelsView
from jewel_table.rules.cards.rule import CardRule, Situation, allows_in_turn
from jewel_table.rules.readback import verdict
from jewel_table.rules.stored import Rule, rule_of

_NAMED = 12


class Clue(Struct, frozen=True):
    item: str | Situation
    fits: bool
    given: bool = False
    """An example from the judge, as against a play, a test or a counterexample."""
    expected: str | None = None
    drawing: Drawing = ()
    """With one, the text is only a caption, and says nothing."""

    string: tuple[Card, ...] = ()
    """The cards that were played after the first."""
    hand: tuple[Card, ...] = ()
    """All of a hand in which nothing fitted. The item is just one of them."""

    @property
    def cards(self) -> tuple[Card, ...]:
        return () if isinstance(self.item, str) else self.hand or (self.item.card, *self.string)

    @property
    def name(self) -> str:
        if isinstance(self.item, str):
            return f"“{self.item}”"
        if self.hand:
            return f"every card of the hand {codes(self.hand[:_NAMED])}{' …' * (len(self.hand) > _NAMED)}"
        return f"the string {codes(self.cards)}" if self.string else f"the {spoken(self.item.card)}"

    def refutes(self, rule: Rule) -> bool:
        if self.drawing or not (isinstance(self.item, Situation) and isinstance(rule, CardRule)):
            return not self.drawing and verdict(rule, self.item) is (not self.fits)
        if self.hand:
            return any(rule.allows(self.item.line, card) for card in self.hand)
        return allows_in_turn(rule, self.item.line, self.cards) != self.fits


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
    prophecy: bool = False
    """It has no words, and is right if the Prophet stood."""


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
    guessing: bool = True
    """Whether the game lets anybody name the rule."""

    def against(self, rule: Rule) -> list[int]:
        """The places of the clues that the rule gets wrong."""
        return [place for place, clue in enumerate(self.clues) if clue.refutes(rule)]

    @property
    def unit(self) -> str:
        return (
            "play" if any(len(clue.cards) > 1 for clue in self.clues) else "card" if self.starter else "note"
        )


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
        getattr(view, "domain", ANYTHING),
        view.setup.allows_deep_rules,
        view.setup.names[view.judge],
        view.rule,
        judge.secret_of(view) if view.rule else None,
        not isinstance(view, EleusisView) or view.setup.variant.guesses,
    )


_Parts = tuple[Card | None, list[Clue], list[Attempt]]


def _felt(view: EleusisView) -> _Parts:
    clues = []
    for line, done in rulemaker.tries(view):
        cards = tuple(map(face, done.cards))
        clues.append(
            Clue(Situation(line, (cards or done.shown)[0]), done.right, string=cards[1:], hand=done.shown)
        )
    attempts = [
        Attempt(view.setup.names[guess.seat], guess.text, rule_of(guess.meaning), guess.right, guess.after)
        for guess in view.guesses
    ]
    attempts += [
        Attempt(view.setup.names[each.seat], "", None, each.fell_at is None, each.after, prophecy=True)
        for each in view.prophets
    ]
    return next(iter(rulemaker.line_of(view)), None), clues, attempts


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
