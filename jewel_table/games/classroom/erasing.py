"""Taking a typo or a rude entry out of a match, as if it had never been made."""

from collections.abc import Sequence

from msgspec.structs import replace

from jewel_table.core.errors import IllegalMove
from jewel_table.core.moves import Move, TakeBack
from jewel_table.core.proof import SetProof, Sort
from jewel_table.games.classroom import moves, play
from jewel_table.games.classroom.state import ClassSetup, Entry, Floor, State, Way
from jewel_table.games.classroom.words import named, words

_BEGINNINGS = (
    moves.CallOut,
    moves.ShowExample,
    moves.TellHint,
    moves.GuessAloud,
    moves.Prove,
    moves.Seal,
    moves.Disclose,
)
_UNWORDED = {Way.SEALED: "sealed slip", Way.SORTED: "proof by sorting"}


def erasable(state: State, made: Sequence[Move]) -> list[tuple[int, str]]:
    """The number and a public description of all that can be removed, newest first."""
    setup, found = state.setup, []
    for floor in state.rounds:
        earlier = "" if floor is state.round else f" (rule {floor.number + 1})"
        for entry in filter(None, (*floor.entries, floor.offered)):
            if _stands_alone(setup, floor, entry):
                who = "example" if entry.team is None else state.name(entry.team)
                found.append((entry.number, f"{named(setup, entry.item)} · {who}{earlier}"))
        for guess in floor.guesses:
            public = guess.text and (floor.shown or guess.way is Way.ALOUD)
            what = f"{words(setup).guess} “{guess.text}”" if public else _UNWORDED[guess.way]
            found.append((guess.number, f"{what} · {state.name(guess.team)}{earlier}"))
    for move in made:
        if isinstance(move, moves.TellHint | moves.Disclose) and move.text:
            found.append(
                (move.number, f"{'hint' if isinstance(move, moves.TellHint) else 'rule'} “{move.text}”")
            )
    return sorted(found, reverse=True)


def _stands_alone(setup: ClassSetup, floor: Floor, entry: Entry) -> bool:
    """Later cards were judged after the right ones, and dealt after those that left a hand."""
    latest = entry is (floor.offered or floor.entries[-1])
    return not setup.about_cards or latest or not (entry.fits or entry.dealt)


def _belongs_to(state: State, move: Move, number: int) -> bool:
    floor = state.round
    if isinstance(move, _BEGINNINGS):
        return move.number == number
    if isinstance(move, moves.Predict | moves.Release | moves.Verdict):
        return floor.offered is not None and floor.offered.number == number
    if isinstance(move, moves.JudgeSlip):
        return move.slip == number
    if isinstance(move, moves.SiftNote) and move.note == number:
        return True
    return isinstance(move, (*moves.NOTE_MOVES, moves.Answer, SetProof, Sort)) and floor.trying == number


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
        try:
            new = play.apply(new, move)
        except IllegalMove:
            # A shuffle that the erased card called for is no longer due.
            if not move.automatic:
                raise
        else:
            kept.append(move)
    if kept and isinstance(kept[-1], moves.OutOfPlays):
        kept.pop()
    return kept
