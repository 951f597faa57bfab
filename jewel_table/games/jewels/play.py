"""Applying moves to the board."""

from collections.abc import Mapping
from typing import Any, TypeVar

from msgspec.structs import replace

from jewel_table.core import limits
from jewel_table.core.appeal import Appeal, Hearing, check_appeal, check_asking
from jewel_table.core.errors import IllegalMove
from jewel_table.core.faces import check_face, recaptioned
from jewel_table.core.game import Exposure
from jewel_table.core.moves import AskCoach, AskHint, Move, NextRound, RecordRule, ShowRule
from jewel_table.core.notes import Kind, Zone
from jewel_table.core.proof import SetProof, Sort
from jewel_table.core.puzzle import check_puzzle
from jewel_table.core.rounds import Series, check_meaning
from jewel_table.core.seats import check_range, check_setup
from jewel_table.core.text import check_text, sentence, spelling
from jewel_table.games.jewels import moves, scoring
from jewel_table.games.jewels.state import Board, Ending, JewelsSetup, Note, Sieve, State, Step, step
from jewel_table.games.jewels.turn import next_number, thief, turn, wanted

_ENDINGS: dict[type[Move], Ending] = {
    moves.Concede: Ending.SOLVED,
    moves.GiveUp: Ending.GAVE_UP,
    moves.CallUnfair: Ending.UNFAIR,
    ShowRule: Ending.OUT_OF_SIEVES,
}
_REFUSALS = (moves.AddNote, moves.SendBack, moves.NoOtherKind)
_HIGHEST_ID = 1_000_000
_K = TypeVar("_K")
_V = TypeVar("_V")


def start(setup: JewelsSetup) -> State:
    check_setup(setup)
    check_range(setup.sieve_limit, "limit on sieves", 1, limits.PIECES)
    if setup.puzzle:
        check_puzzle(setup.puzzle, setup)
    return Series(setup, Board(number=0, judge=setup.judge_of(0)))


def apply(state: State, move: Move) -> State:
    turn(state).require(move)
    after = _made(state, move)
    if isinstance(move, moves.Correct):
        return after
    answering = step(state) in (Step.SIFT, Step.ANSWER, Step.OTHER_KIND) and isinstance(move, _REFUSALS)
    return after.changed(appealable=answering and _may_appeal(after))


def _may_appeal(state: State) -> bool:
    """Once, after the whole of the Sultan's answer. A sieve that has been sorted cannot be sorted again."""
    board = state.round
    if step(state) not in (Step.SIEVE, Step.OUT_OF_SIEVES):
        return False
    last = board.sieves[-1]
    return not (last.appeal or state.by_computer(last.seat) or (board.proof and not state.judge_knows))


def _made(state: State, move: Move) -> State:
    board = state.round
    if type(move) in _ENDINGS:
        return _end(state, _ENDINGS[type(move)])
    match move:
        case RecordRule():
            return state.after_common(move).changed(domain=move.domain)
        case moves.AddNote():
            return _add(state, move)
        case moves.RecordSieve():
            check_text(move.text, "Sieve Rule", limits.RULE)
            if len(board.sieves) >= limits.PIECES:
                raise IllegalMove(f"The CAMPSITE is full at {limits.PIECES:,} sieves. The Thief can give up.")
            check_meaning(move.meaning)
            check_asking(move.ask_author, state.judge_knows)
            written = Sieve(
                thief(state),
                move.text,
                board.astray,
                move.meaning,
                last_note=board.last_id,
                asked=move.ask_author,
            )
            return state.changed(sieves=(*board.sieves, written), proof=None, passes=0)
        case moves.PassPen():
            return state.changed(passes=board.passes + 1)
        case moves.MoveNote():
            return _move(state, _find(board, move.note), move.zone)
        case moves.Sift():
            return state.changed(astray=frozenset())
        case moves.SendBack():
            note = _find(board, move.note)
            astray = board.sieves[-1].unsifted.intersection(board.notes)
            return _changed_sieve(state, sent_back_for=note.id).changed(astray=astray | board.astray)
        case moves.ReferSieve():
            return _changed_sieve(state, asked=True)
        case moves.NoOtherKind():
            return _changed_sieve(state, no_other_kind=True)
        case Appeal():
            check_appeal(move, state.judge_knows)
            return _changed_sieve(state, appeal=Hearing.OPEN, asked=not move.by_sorting).changed(proof=None)
        case moves.RefuseAppeal():
            return _appeal_lost(state)
        case moves.Correct():
            old = _find(board, move.note)
            state = state.changed(spellings=_without(board.spellings, spelling(old.text)))
            return _written(state, replace(old, face=recaptioned(old.face, move.text)))
        case moves.Withdraw():
            return _withdraw(state, _find(board, move.note))
        case moves.OfferTest():
            test = Note(move.note, None, move.face)
            return _admitted(state, test).changed(test=test, spellings=_with_spelling(board, test))
        case moves.ReferTest() if board.test:
            return state.changed(referred=board.test.id)
        case moves.JudgeTest() if board.test:
            judged = replace(board.test, kind=move.kind)
            return state.changed(test=None, notes={**board.notes, judged.id: judged})
        case moves.DeclineTest() if board.test:
            return state.changed(test=None, spellings=_without(board.spellings, spelling(board.test.text)))
        case NextRound():
            number = next_number(state)
            judge = state.setup.judge_of(number)
            return state.followed_by(Board(number=number, judge=judge, last_id=board.last_id))
    return state.after_common(move)


def exposure(before: State, move: Move, after: State) -> Exposure:
    if isinstance(move, RecordRule):
        return Exposure.SEALS_RULE
    if before.round.sealed and after.round.shown:
        return Exposure.SHOWS_RULE
    if isinstance(move, AskHint | AskCoach | Sort):
        return Exposure.COUNTED if before.setup.puzzle else Exposure.CARDS
    if isinstance(move, moves.AddNote | moves.JudgeTest | moves.NoOtherKind | moves.RefuseAppeal | SetProof):
        return Exposure.COUNTED if before.setup.puzzle else Exposure.VERDICT
    return Exposure.NOTHING


def misplaced(kind: Kind, opening: bool) -> str:
    """Why a new note cannot go in the other zone."""
    if opening:
        return "Both opening notes go in the DESERT. The Thief will sift them."
    if kind is Kind.JEWEL:
        return "A jewel that the sieve misses has slipped through, so it goes in the DESERT."
    return "Sand that the sieve catches by mistake goes in the SIEVE."


def _end(state: State, ending: Ending) -> State:
    if state.round.sieves and state.round.sieves[-1].appeal is Hearing.OPEN:
        state = _appeal_won(state) if ending is Ending.SOLVED else _changed_sieve(state, appeal=Hearing.LOST)
    short = scoring.sieves_short(state) if ending is Ending.GAVE_UP else 0
    return state.changed(ending=ending, shown=True, test=None, sieves_short=short)


def _appeal_won(state: State) -> State:
    """The notes that answered the sieve come off, so that they do not score."""
    board = state.round
    for note in board.sieves[-1].disproof.values():
        state = _taken_off(state, board.notes[note])
    return _changed_sieve(state, appeal=Hearing.WON, sent_back_for=None).changed(astray=frozenset())


def _appeal_lost(state: State) -> State:
    board, state = state.round, _changed_sieve(state, appeal=Hearing.LOST)
    if not board.proof:
        return state
    failed = board.proof.view()
    note = Note(board.last_id + 1, Kind.JEWEL if failed.fitted else Kind.SAND, failed.item)
    state = _written(_admitted(state, note), note).changed(astray=board.astray | {note.id})
    return _changed_sieve(state, missorted=note.id)


def _find(board: Board, note: int) -> Note:
    if note not in board.notes:
        raise IllegalMove("That note is not on the table.")
    return board.notes[note]


def _changed_sieve(state: State, **changes: Any) -> State:
    """The same match with these fields of the last sieve replaced."""
    *earlier, last = state.round.sieves
    return state.changed(sieves=(*earlier, replace(last, **changes)))


def _without(mapping: Mapping[_K, _V], key: _K) -> dict[_K, _V]:
    rest = dict(mapping)
    del rest[key]
    return rest


def _with_spelling(board: Board, note: Note) -> dict[str, int]:
    check_face(note.face, "note")
    if spelling(note.text) in board.spellings:
        raise IllegalMove(f"{sentence(note.quoted)} is already on the table. Write something new.")
    return {**board.spellings, spelling(note.text): note.id}


def _written(state: State, note: Note) -> State:
    board = state.round
    return state.changed(spellings=_with_spelling(board, note), notes={**board.notes, note.id: note})


def _admitted(state: State, note: Note) -> State:
    if len(state.round.notes) >= limits.PIECES:
        raise IllegalMove(f"The table is full at {limits.PIECES:,} notes. This turn has to end.")
    if not state.round.last_id < note.id <= _HIGHEST_ID:
        raise IllegalMove("A new note needs a new number.")
    return state.changed(last_id=note.id)


def _add(state: State, move: moves.AddNote) -> State:
    board, zones, opening = state.round, wanted(state), step(state) is Step.OPENING
    if move.kind not in zones:
        raise IllegalMove(f"You have given the {move.kind}, so the other kind is next.")
    if move.zone is not zones[move.kind]:
        raise IllegalMove(misplaced(move.kind, opening))
    note = Note(move.note, move.kind, move.face)
    state = _written(_admitted(state, note), note)
    if move.zone is move.kind.away:
        state = state.changed(astray=board.astray | {note.id})
    if opening:
        return state
    disproof = {**board.sieves[-1].disproof, move.kind: note.id}
    return _changed_sieve(state, disproof=disproof, by_sorting=board.proof is not None)


def _move(state: State, note: Note, zone: Zone) -> State:
    if note.kind is None or zone is not note.kind.home:
        raise IllegalMove(
            "A working sieve keeps every jewel in the SIEVE and lets all sand fall to the DESERT."
        )
    if note.id not in state.round.astray:
        raise IllegalMove(f"{sentence(note.quoted)} is already in the {zone.name}.")
    return state.changed(astray=state.round.astray - {note.id})


def _withdraw(state: State, note: Note) -> State:
    """A sieve that the note disproved loses that proof, so if it is the last one the Sultan answers again."""
    board = state.round
    if board.ending and note.kind and len(board.texts(note.kind)) == 1:
        raise IllegalMove(f"That is the only {note.kind}. If it was misjudged, replay the turn as unfair.")
    return _taken_off(state, note)


def _taken_off(state: State, note: Note) -> State:
    board, sieves = state.round, []
    for sieve in board.sieves:
        left = {kind: proof for kind, proof in sieve.disproof.items() if proof != note.id}
        kept = sieve if left == sieve.disproof else replace(sieve, disproof=left, no_other_kind=False)
        sieves.append(replace(kept, missorted=None) if sieve.missorted == note.id else kept)
    return state.changed(
        notes=_without(board.notes, note.id),
        spellings=_without(board.spellings, spelling(note.text)),
        astray=board.astray - {note.id},
        sieves=tuple(sieves),
        passes=0,
    )
