"""Taking a typo or a rude entry out of a match, as if it had never been made."""

from collections.abc import Sequence

from msgspec.structs import replace

from jewel_table.core.appeal import Appeal
from jewel_table.core.errors import IllegalMove
from jewel_table.core.moves import Move, NextRound, TakeBack
from jewel_table.core.proof import SetProof, Sort
from jewel_table.core.text import listed
from jewel_table.games.classroom import moves, play
from jewel_table.games.classroom.state import JUDGE, ClassSetup, State
from jewel_table.games.classroom.words import named

_ENTRIES = (moves.CallOut, moves.ShowExample, moves.Pose)
_GUESSES = (moves.GuessAloud, moves.Prove, moves.Seal, moves.Credit)
_BEGINNINGS = (*_ENTRIES, moves.PutUp, *_GUESSES, moves.TellHint, moves.Disclose)
_WORDED: dict[type[Move], str] = {moves.GuessAloud: "guess", moves.TellHint: "hint", moves.Disclose: "rule"}


def erasable(state: State, made: Sequence[Move]) -> list[tuple[int, str]]:
    """The number and a public description of all that can be removed, newest first."""
    setup, found, rounds = state.setup, [], iter(state.rounds)
    current, fixed = next(rounds), _depended_on(state, made)
    for move in made:
        if isinstance(move, NextRound):
            current = next(rounds, current)
        if not isinstance(move, _BEGINNINGS) or move.number in fixed:
            continue
        if isinstance(move, _ENTRIES):
            what = named(setup, move.item)
        elif isinstance(move, moves.PutUp):
            what = f"everyone sorted {listed([named(setup, item) for item in move.items])}"
        elif isinstance(move, moves.Credit):
            what = f"right last guess of {state.name(move.team)}"
        elif isinstance(move, moves.Seal):
            opened = (each.text for each in current.guesses if each.number == move.number and current.shown)
            what = f"slip “{text}”" if (text := next(opened, "")) else "sealed slip"
        elif isinstance(move, moves.Prove):
            what = "proof by sorting"
        else:
            what = move.text and f"{_WORDED[type(move)]} “{move.text}”"
        if what:
            earlier = "" if current is state.round else f" (rule {current.number + 1})"
            found.append((move.number, f"{what} · {state.name(move.seat or JUDGE)}{earlier}"))
    return found[::-1]


def _depended_on(state: State, made: Sequence[Move]) -> set[int]:
    """Later cards were judged after the right ones, and dealt after those that left a hand."""
    played = [move.number for move in made if isinstance(move, (*_ENTRIES, moves.PutUp))]
    played += [entry.source for each in state.rounds for entry in each.entries if entry.source]
    fixed = set()
    for each in state.rounds if state.setup.about_cards else ():
        latest = max((number for number in played if number <= each.last_number), default=0)
        fixed |= {entry.source or entry.number for entry in each.entries if entry.fits or entry.dealt} - {
            latest
        }
    return fixed


def _belongs_to(state: State, move: Move, number: int) -> bool:
    current = state.round
    if isinstance(move, _BEGINNINGS):
        return move.number == number
    if isinstance(move, moves.Commit | moves.Release | moves.Verdict | moves.Refer) and current.quiz:
        return current.quiz.number == number
    if isinstance(move, moves.Predict | moves.Release | moves.Verdict):
        return current.offered is not None and current.offered.number == number
    if isinstance(move, moves.Refer):
        return number == (current.offered.number if current.offered else current.trying)
    if isinstance(move, Appeal):
        return current.appealable == number
    if isinstance(move, moves.JudgeSlip):
        return move.slip == number
    gone = {number, *(entry.number for entry in current.entries if entry.source == number)}
    if isinstance(move, moves.SiftNote) and move.note in gone:
        return True
    return isinstance(move, (*moves.NOTE_MOVES, moves.Answer, SetProof, Sort)) and current.trying == number


def without(setup: ClassSetup, made: Sequence[Move], number: int) -> list[Move]:
    """The moves, less all that made or answered that entry, guess or hint."""
    old = new = play.start(setup)
    kept: list[Move] = []
    for move in made:
        if isinstance(move, TakeBack):
            kept.append(move)
            continue
        belongs, old = _belongs_to(old, move, number), play.apply(old, move)
        if belongs:
            continue
        if isinstance(move, moves.SiftAll):
            move = replace(move, caught=tuple(note for note in move.caught if note != number))
        elif isinstance(move, moves.Answer) and move.fails == number:
            move = replace(move, fails=None)
        elif isinstance(move, moves.ShowExample) and old.round.trying == number:
            # With no guess to answer, only the judge's own seat may show one during last guesses.
            move = replace(move, seat=JUDGE)
        try:
            new = play.apply(new, move)
        except IllegalMove:
            # A shuffle or a referral that the erased entry called for is no longer due.
            if not (move.automatic or isinstance(move, moves.Refer)):
                raise
        else:
            kept.append(move)
    if kept and isinstance(kept[-1], moves.OutOfPlays):
        kept.pop()
    return kept
