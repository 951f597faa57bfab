"""A class game in public words: the history, and what `show` prints."""

from collections.abc import Sequence
from typing import Any

from jewel_table.core.appeal import Appeal, appeal_line
from jewel_table.core.cards import Column, face
from jewel_table.core.moves import AskCoach, AskHint, EndMatch, Move, NextRound, RecordRule, ShowRule
from jewel_table.core.proof import TRIALS, SetProof, Sort
from jewel_table.core.text import count, listed, quoted_last, sentence
from jewel_table.games.classroom import moves, scoring
from jewel_table.games.classroom.state import JUDGE, ClassRound, ClassSetup, Entry, Guess, State, Way
from jewel_table.games.classroom.view import view
from jewel_table.games.classroom.words import named, words
from jewel_table.games.eleusis.moves import Shuffle, TimeUp

_PLAIN: dict[type[Move], str] = {
    Shuffle: "A deck was shuffled and dealt from.",
    moves.LastCall: "The teacher called for last guesses.",
    moves.OutOfPlays: "The limit on plays was reached.",
    TimeUp: "The time ran out.",
    AskCoach: "The class asked the computer what to try.",
    moves.Refer: "The computer leaves this one to the teacher.",
    moves.PlayOn: "Play goes on.",
    EndMatch: "The teacher ended the match.",
    NextRound: "On to the next rule.",
}


def narrate(before: State, move: Move, after: State) -> str:
    old, new, setup = before.round, after.round, before.setup
    who, say = before.name(move.seat), words(setup)
    match move:
        case RecordRule():
            judge = "The computer" if move.delegated else who
            return f"A rule{move.about} was sealed. {judge} is the {say.judge}."
        case moves.CallOut():
            return f"{who} called out {named(setup, move.item)}."
        case moves.Pose():
            return f"The teacher put up {named(setup, move.item)}."
        case moves.PutUp():
            return f"Everyone sorts {listed([named(setup, item) for item in move.items])}."
        case moves.Commit():
            return f"{who} has answered."
        case moves.PickPupil():
            return f"{move.name} was picked."
        case moves.Bonus():
            return f"{before.name(move.team)} {'was given' if move.amount > 0 else 'lost'} a point."
        case moves.Credit():
            return f"{before.name(move.team)}’s last guess is right!"
        case moves.Release() if old.quiz and not old.quiz.revealing:
            return "The answers are in."
        case moves.Predict() if move.expected == "split":
            return "The class is split."
        case moves.Predict():
            return f"The class expects that it is {say.verdict(move.expected == 'yes')}."
        case moves.Release() if old.offered:
            return f"The teacher asked for the verdict on {named(setup, old.offered.item)}."
        case moves.Verdict() if old.offered and move.fits is None:
            return f"The {say.judge} cannot say whether {named(setup, old.offered.item)} fits. Try another."
        case moves.Verdict() if old.quiz:
            names = listed([before.name(team) for team in new.cheered])
            proved = (
                f" {names} {'have' if new.cheered[1:] else 'has'} {TRIALS} right in a row!" if names else ""
            )
            return verdict(setup, new.entries[-1]) + proved
        case moves.Verdict():
            out = f" {before.name(old.team)} went out!" if new.went_out != old.went_out else ""
            return verdict(setup, new.entries[-1]) + out
        case moves.ShowExample() if setup.about_cards and not old.entries:
            return f"The line starts with {named(setup, move.item)}."
        case moves.ShowExample():
            kind = "A counterexample" if old.trying else "An example"
            return f"{kind}: {named(setup, move.item)} is {say.verdict(move.fits)}."
        case AskHint() | moves.TellHint():
            return f"Hint: {new.said[-1].text}"
        case moves.GiveTurn():
            return f"The turn passed to {before.name(move.team)}."
        case ShowRule():
            return new.revelation + _predictions(new)
        case moves.Disclose():
            return f"The rule was {quoted_last(move.text)}" if move.text else "The teacher read the rule out."
    return _PLAIN.get(type(move)) or _guessing(before, move, after)


def _guessing(before: State, move: Move, after: State) -> str:
    old, setup = before.round, before.setup
    who, say = before.name(move.seat), words(setup)
    match move:
        case moves.GuessAloud():
            return f"{who} offered the {say.guess} {quoted_last(move.text)}"
        case moves.SiftNote():
            note = next(entry.item for entry in old.entries if entry.number == move.note)
            return f"{who} moved {named(setup, note)} to the {'SIEVE' if move.caught else 'DESERT'}."
        case moves.SiftAll():
            return f"{who} sifted the notes."
        case moves.Seal():
            return f"{who} sealed a guess."
        case moves.Prove():
            return f"{who} will prove a guess by sorting."
        case Appeal():
            return appeal_line(move, who, "the teacher")
        case SetProof():
            return f"The computer set {len(move.trials)} new examples to sort."
        case Sort() if old.proof:
            trial = old.proof.trials[old.proof.at]
            item = named(setup, old.proof.view().codes[-1] if setup.about_cards else trial.item)
            truth = f"{item} is {say.verdict(trial.fits)}{' there' if setup.about_cards else ''}."
            if old.tried and old.tried.appeal and not after.round.trying:
                won = move.fits == trial.fits
                return f"{'Yes' if won else 'No'}: {truth} {_appeal_heard(who, won)}"
            if move.fits != trial.fits:
                return f"No: {truth} {who} has not found it yet."
            solved = f" {who} has solved it! Play goes on." if after.round.cheered else ""
            return f"Yes: {truth}{solved}"
    number = move.slip if isinstance(move, moves.JudgeSlip) else old.trying
    guess = next(guess for guess in after.round.guesses if guess.number == number)
    team = before.name(guess.team)
    if guess.copied and guess.right:
        return f"{team} has it too, but the rule had been said aloud, so that scores nothing."
    if guess.appeal:
        return _appeal_heard(team, bool(guess.right))
    if old.shown:
        quoted = f" “{guess.text}”" if guess.text else ""
        return f"{team}’s slip{quoted} is {'right!' if guess.right else 'not the rule.'}"
    if guess.right and guess.way is Way.ALOUD:
        return f"{team} has solved it, and everybody has heard the rule."
    if guess.right:
        return f"{team} has solved it! Play goes on."
    if guess.way is Way.ALOUD:
        return f"{team}’s {say.guess} is not the rule{_because(setup, guess, after.round.entries, ': it ')}."
    return f"{team} has not found it yet."


def _appeal_heard(team: str, won: bool) -> str:
    return f"{team} won the appeal, and has solved it!" if won else f"{team} lost the appeal."


def verdict(setup: ClassSetup, entry: Entry) -> str:
    said = sentence(f"{named(setup, entry.item)} is {words(setup).verdict(entry.fits)}")
    if entry.expected in (None, "split"):
        return f"{said}."
    foreseen = entry.fits == (entry.expected == "yes")
    return f"{said}, as the class expected." if foreseen else f"{said}. A surprise!"


def _predictions(current: ClassRound) -> str:
    predicted = [entry for entry in current.entries if entry.expected in ("yes", "no")]
    hits = [entry.fits == (entry.expected == "yes") for entry in predicted]
    return f" The class was right about {sum(hits)} of {count(len(hits), 'verdict')}." if hits else ""


def _because(setup: ClassSetup, guess: Guess, entries: Sequence[Entry], lead: str) -> str:
    verbs = ("allows", "refuses") if setup.about_cards else ("catches", "misses")
    against = filter(guess.disproved_by, entries)
    faults = [f"{verbs[bool(entry.fits)]} {named(setup, entry.item)}" for entry in against]
    return lead + listed(faults) if faults else ""


def outcome(setup: ClassSetup, guess: Guess, entries: Sequence[Entry]) -> str:
    """What became of a guess, to follow its team's name."""
    if guess.copied and guess.right:
        return "right, after it was said aloud"
    if guess.appeal:
        return {None: "on appeal", True: "solved it, on appeal", False: "lost its appeal"}[guess.right]
    if guess.right:
        return "proved it by sorting" if guess.way is Way.SORTED else "solved it"
    if guess.right is None:
        return {Way.SEALED: "sealed", Way.SORTED: "sorting", Way.ALOUD: "being tried"}[guess.way]
    return _because(setup, guess, entries, "") or "not the rule"


def columns(entries: Sequence[Entry]) -> tuple[Column, ...]:
    """The cards as a line, with the wrong ones below it."""
    line: list[Column] = []
    for entry in entries:
        if entry.fits:
            line.append(Column(entry.card))
        else:
            line[-1] = Column(line[-1].card, (*line[-1].wrong, (entry.card,)))
    return tuple(line)


def _items(current: ClassRound, fits: bool) -> list[str]:
    return [str(entry.item) for entry in current.entries if entry.fits is fits]


def _table(setup: ClassSetup, current: ClassRound) -> dict[str, Any]:
    if not setup.about_cards:
        public = [guess.as_seen(current.shown) for guess in current.guesses]
        return {
            "jewels": _items(current, True),
            "sand": _items(current, False),
            "sieves": [guess.text for guess in public if guess.text],
            "solved": bool(current.credited),
        }
    held = [len(hand) for hand in current.hands] or [0] * len(setup.seats)
    return {
        "line": _items(current, True),
        "wrong": [[str(face(card)) for (card,) in column.wrong] for column in columns(current.entries)],
        "cards_left": [None if seat == JUDGE else cards for seat, cards in enumerate(held)],
        "discoverer": next(iter(current.credited), None),
        "prophet": None,
    }


def report(state: State) -> list[dict[str, Any]]:
    return [
        {"finished": each.shown, **common, **_table(state.setup, each)}
        for each, common in zip(state.rounds, state.report(scoring.awards(state)), strict=True)
    ]


def describe(state: State) -> list[str]:
    setup, public = state.setup, view(state, None)
    lines = [f"Class: {setup.class_name}", *(verdict(setup, entry) for entry in public.entries)]
    for guess in public.guesses:
        text = f": “{guess.text}”" if guess.text else ""
        lines.append(f"Guess by {state.name(guess.team)}{text} ({outcome(setup, guess, public.entries)})")
    return lines
