"""The computer as judge of a class game, and what it suggests to a teacher who judges."""

import functools
from random import Random

from jewel_table.bots.judging import cards as card_rules
from jewel_table.bots.judging import examples
from jewel_table.bots.judging import notes as note_rules
from jewel_table.bots.record import Attempt, Clue, Record, recorded
from jewel_table.core.cards import Card, face
from jewel_table.core.faces import Face
from jewel_table.core.moves import ANYTHING, Move
from jewel_table.core.proof import SetProof
from jewel_table.games.classroom import moves
from jewel_table.games.classroom.state import JUDGE, Stage
from jewel_table.games.classroom.view import ClassView
from jewel_table.games.classroom.words import named, words
from jewel_table.rules.cards.meaning import DECK
from jewel_table.rules.cards.rule import CardRule, Situation, can_start, fitting
from jewel_table.rules.jewels.domains import DOMAINS
from jewel_table.rules.jewels.rule import JewelRule, difference, truth
from jewel_table.rules.mutations import mutations
from jewel_table.rules.readback import Evidence, fails, verdict
from jewel_table.rules.stored import Rule, rule_of


def line_of(view: ClassView) -> tuple[Card, ...]:
    return tuple(face(entry.card) for entry in view.entries if entry.fits and view.setup.about_cards)


def question(view: ClassView, item: Face) -> Face | Situation:
    """What a rule is asked if that is played now."""
    return Situation(line_of(view), Card.parse(str(item))) if view.setup.about_cards else item


def facts(view: ClassView) -> dict[int, tuple[Face | Situation, bool]]:
    if not view.setup.about_cards:
        return {entry.number: (entry.item, bool(entry.fits)) for entry in view.entries}
    found: dict[int, tuple[Face | Situation, bool]] = {}
    line: tuple[Card, ...] = ()
    for entry in view.entries:
        card = face(entry.card)
        if line:
            found[entry.number] = (Situation(line, card), bool(entry.fits))
        if entry.fits:
            line += (card,)
    return found


def evidence(view: ClassView) -> Evidence:
    return tuple(facts(view).values())


@functools.cache
def _unpictured(domain: str) -> list[str]:
    """In a domain that has pictures, its items that have none."""
    about = DOMAINS[domain]
    plain = [item.text for item in about.items if isinstance(about.look(item.text), str)]
    return plain if len(plain) < len(about.items) else []


def taken(view: ClassView) -> list[str]:
    """What is on the table, has been seen in a proof, is held back for later, or could not be read."""
    unpictured = _unpictured(view.domain) if view.setup.wordless and view.domain in DOMAINS else ()
    held = view.secret.held_back if view.secret and not view.setup.about_cards else ()
    return [
        *map(str, (*(entry.item for entry in view.entries), *view.seen)),
        *(each.text for each in held),
        *unpictured,
    ]


def guess_in_play(view: ClassView) -> Rule | None:
    """The guess that was made aloud, if it was read as a rule about what was announced, and not disowned."""
    guess = rule_of(view.tried.meaning) if view.tried and not view.tried.appeal else None
    if isinstance(guess, JewelRule):
        fit = view.domain == ANYTHING or guess.applies_to(view.domain)
        return guess if fit and not view.setup.about_cards else None
    return guess if view.setup.about_cards else None


def failed_by(view: ClassView, secret: Rule, guess: Rule) -> int | None:
    """The number of the first entry that the guess gets wrong."""
    failed = (number for number, (item, fits) in facts(view).items() if fails(guess, secret, item, fits))
    return next(failed, None)


def is_the_rule(view: ClassView, secret: Rule, guess: Rule) -> bool | None:
    """None if the two cannot be compared."""
    if isinstance(secret, CardRule) and isinstance(guess, CardRule):
        return not card_rules.fault(secret, guess, line_of(view), evidence(view))[0]
    if isinstance(secret, JewelRule) and isinstance(guess, JewelRule) and guess.applies_to(secret.domain):
        return failed_by(view, secret, guess) is None and not any(difference(secret, guess))
    return None


def counterexamples(view: ClassView, secret: Rule, guess: Rule, random: Random) -> dict[bool, list[Face]]:
    """By whether they fit the secret. Cards are those that could be played now."""
    if isinstance(secret, CardRule) and isinstance(guess, CardRule):
        ours, theirs = (fitting(rule, line_of(view)) for rule in (secret, guess))
        cards = {
            True: [card for card in ours if card not in theirs],
            False: [card for card in theirs if card not in ours],
        }
        return {
            fits: [str(card) for card in random.sample(some, len(some))]
            for fits, some in cards.items()
            if some
        }
    if isinstance(secret, JewelRule) and isinstance(guess, JewelRule) and guess.applies_to(secret.domain):
        found = note_rules.differences(secret, guess, evidence(view), taken(view), random)
        return {fits: list(map(secret.about.face, texts)) for fits, texts in found.items()}
    return {}


def example(view: ClassView, secret: Rule, fits: bool) -> Face | None:
    """The same each time it is asked for, so that the teacher is shown what the class will get."""
    random = Random(view.next_number)
    if isinstance(secret, JewelRule):
        rivals = examples.still_possible(mutations(secret), evidence(view))
        texts = note_rules.candidates(taken(view), secret, truth(secret)[not fits], random)
        return secret.about.face(examples.most_telling(texts, fits, rivals)) if texts else None
    line, known = line_of(view), dict(evidence(view))
    rivals = examples.still_possible(mutations(secret), evidence(view))
    drawn = [Situation(line, card) for card in random.sample(DECK, len(DECK))]
    cards = [each for each in drawn if secret.allows(line, each.card) is fits and each not in known]
    return str(examples.most_telling(cards, fits, rivals).card) if cards else None


def move(view: ClassView, secret: Rule, random: Random) -> Move | None:
    """`view` is the judge's own."""
    used = taken(view)
    if view.stage is Stage.OPENING:
        fits = bool(view.opening)
        if isinstance(secret, JewelRule):
            opener = note_rules.opener(used, secret, fits, random)
            return moves.ShowExample(JUDGE, view.next_number, secret.about.face(opener), fits)
        starter = random.choice([card for card in DECK if can_start(secret, card)] or DECK)
        return moves.ShowExample(JUDGE, view.next_number, str(starter), True)
    if view.stage is Stage.VERDICT and view.offered:
        found = verdict(secret, question(view, view.offered.item))
        return moves.Refer(JUDGE) if found is None else moves.Verdict(JUDGE, found)
    if view.stage is Stage.PROOF and view.tried and not view.proof:
        refused = rule_of(view.tried.meaning)
        if isinstance(secret, JewelRule):
            return SetProof(JUDGE, note_rules.trials(secret, evidence(view), used, random, refused))
        shown = [face(entry.card) for entry in view.entries if view.tried.disproved_by(entry)]
        return SetProof(
            JUDGE, card_rules.trials(secret, line_of(view), evidence(view), random, refused, shown)
        )
    guess = guess_in_play(view)
    if view.stage is not Stage.ANSWER:
        return None
    if guess and is_the_rule(view, secret, guess) is not None:
        return _answer(view, secret, guess, random)
    return moves.Refer(JUDGE)


def _answer(view: ClassView, secret: Rule, guess: Rule, random: Random) -> Move:
    given = {entry.fits for entry in view.entries if view.tried and entry.refutes == view.tried.number}
    if not given and (failed := failed_by(view, secret, guess)):
        return moves.Answer(JUDGE, False, failed)
    # One card is enough, since a right one moves the line on.
    if not (given and view.setup.about_cards):
        for fits, items in counterexamples(view, secret, guess, random).items():
            if fits not in given:
                return moves.ShowExample(JUDGE, view.next_number, items[0], fits)
    return moves.Answer(JUDGE, not given and bool(is_the_rule(view, secret, guess)))


def record_of(view: ClassView) -> Record:
    known = facts(view)
    entries = [entry for entry in view.entries if entry.number in known]
    clues = [
        Clue(
            *known[entry.number],
            given=entry.team is None and not entry.refutes,
            expected=entry.expected,
            who=view.setup.names[entry.team] if entry.team else "",
        )
        for entry in entries
    ]
    attempts = []
    for guess in view.guesses:
        answers = tuple(at for at, entry in enumerate(entries) if guess.disproved_by(entry))
        who, after = view.setup.names[guess.team], sum(entry.number < guess.number for entry in entries)
        attempt = Attempt(who, guess.text, rule_of(guess.meaning), guess.right, after, answers)
        attempts.append(attempt.heard(guess.appeal))
    return recorded(view, clues, attempts, line_of(view), view.domain)


def warning(view: ClassView, secret: Rule, move: Move) -> str:
    entry = move if isinstance(move, moves.ShowExample) else view.offered
    if isinstance(move, moves.ShowExample | moves.Verdict) and entry and move.fits is not None:
        fits = verdict(secret, question(view, entry.item))
        if fits is (not move.fits):
            return f"By your rule, {named(view.setup, entry.item)} is {words(view.setup).verdict(fits)}."
    guess = guess_in_play(view)
    if guess and isinstance(move, moves.Answer) and is_the_rule(view, secret, guess) is (not move.right):
        return "That is not your rule." if move.right else "That means the same as your rule."
    return ""
