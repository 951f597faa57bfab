"""What a seat sees of the board. Only the rule is secret."""

from collections.abc import Iterator, Mapping

from msgspec import Struct

from jewel_table.core.appeal import Hearing
from jewel_table.core.faces import Face, Faced
from jewel_table.core.game import View
from jewel_table.core.moves import DomainName, Meaning
from jewel_table.core.notes import Kind, Zone
from jewel_table.core.points import totals
from jewel_table.games.jewels import scoring
from jewel_table.games.jewels.state import Board, Ending, JewelsSetup, Note, Sieve, State, Step, step
from jewel_table.games.jewels.turn import finished, thief, turn, wanted


class NoteView(Faced, Struct, frozen=True):
    id: int
    kind: Kind
    zone: Zone
    face: Face
    remark: str


class SieveView(Struct, frozen=True):
    seat: int
    text: str
    outcome: str
    right: bool | None
    """None while it has been neither refuted nor accepted."""
    meaning: Meaning | None
    last_note: int
    answers: tuple[int, ...]
    """The notes that disproved it, or that it was sent back for."""
    sent_back: bool
    no_other_kind: bool
    appeal: Hearing | None


class JewelsView(View, frozen=True, kw_only=True):
    setup: JewelsSetup
    step: Step
    thief: int
    domain: DomainName
    notes: tuple[NoteView, ...]
    test: Note | None
    sieves: tuple[SieveView, ...]
    sieves_left: int | None
    wanted: Mapping[Kind, Zone]
    worth: tuple[tuple[int, str], ...]
    giving_up: int
    ending: Ending | None
    next_id: int

    @property
    def finders(self) -> tuple[int, ...]:
        return tuple(sieve.seat for sieve in self.sieves[-1:] if self.ending is Ending.SOLVED)


def view(state: State, seat: int | None) -> JewelsView:
    board, setup, tally = state.round, state.setup, scoring.tally(state)
    progress = f"round {board.number // setup.turns_per_round + 1} of {setup.rounds}"
    return JewelsView(
        setup=setup,
        turn=turn(state),
        progress=tally.puzzle.title if tally else progress,
        judge=board.judge,
        roles=("Sultan", f"Thief · {tally.spent}") if tally else _roles(state),
        tally=tally,
        sealed=board.sealed,
        rule=board.rule,
        secret=board.secret_for(seat),
        finished=finished(state),
        computer_judges=state.by_computer(board.judge),
        hints=board.hints,
        proof=board.proof.view() if board.proof else None,
        judge_knows=state.judge_knows,
        step=step(state),
        thief=thief(state),
        domain=board.domain,
        notes=tuple(_notes(board)),
        test=board.test,
        sieves=tuple(sieve_view(board, sieve) for sieve in board.sieves),
        sieves_left=setup.sieve_limit - board.disproved if setup.sieve_limit else None,
        wanted=wanted(state),
        worth=tuple(scoring.worth(board)),
        giving_up=scoring.sieves_short(state) * scoring.PER_SIEVE_SHORT,
        ending=board.ending,
        next_id=board.last_id + 1,
    )


def sieve_view(board: Board, sieve: Sieve) -> SieveView:
    missed, caught = (
        board.notes[sieve.disproof[kind]].quoted if kind in sieve.disproof else "" for kind in Kind
    )
    last = sieve is board.sieves[-1]
    right: bool | None = False
    # The computer knows that there is no note of the other kind, but a person may have overlooked one.
    by_hand = not board.delegated
    if sieve.appeal is Hearing.WON:
        right, outcome = True, "won its appeal: that is the Jewel Rule"
    elif sieve.appeal is Hearing.OPEN:
        right, outcome = None, "on appeal"
    elif sieve.missorted is not None:
        outcome = f"lost its appeal: sorted {board.notes[sieve.missorted].quoted} wrongly"
    elif sieve.sent_back_for is not None:
        note = board.notes.get(sieve.sent_back_for)
        outcome = f"it is wrong about {note.quoted if note else 'a note since withdrawn'}"
    elif sieve.by_sorting and sieve.disproof:
        outcome = f"sorted {missed or caught} wrongly"
    elif missed and caught:
        outcome = f"missed {missed}, and caught {caught}"
    elif sieve.no_other_kind and missed:
        outcome = (
            f"too narrow: it missed {missed}" + "; the Sultan can’t think of sand that it catches" * by_hand
        )
    elif sieve.no_other_kind:
        outcome = (
            f"too wide: it caught {caught}" + "; the Sultan can’t think of a jewel that it misses" * by_hand
        )
    elif sieve.disproof:
        outcome = f"missed {missed}" if missed else f"caught {caught}"
    elif last and board.ending is Ending.SOLVED:
        right, outcome = True, "that is the Jewel Rule"
    elif last:
        right, outcome = None, "not answered" if board.ending else "being tried"
    else:
        right, outcome = None, "what disproved it was withdrawn"
    if sieve.appeal is Hearing.LOST and sieve.missorted is None and right is False:
        outcome += "; lost its appeal"
    sent_back = sieve.sent_back_for is not None
    answers = (*sieve.disproof.values(), *filter(None, [sieve.sent_back_for, sieve.missorted]))
    return SieveView(
        sieve.seat,
        sieve.text,
        outcome,
        right,
        sieve.meaning,
        sieve.last_note,
        answers,
        sent_back,
        sieve.no_other_kind,
        sieve.appeal,
    )


def _notes(board: Board) -> Iterator[NoteView]:
    remarks = {
        note: kind.mistake
        for sieve in board.sieves
        for kind, note in sieve.disproof.items()
        if note in board.astray
    }
    if board.sieves and (pointed_out := board.sieves[-1].sent_back_for) is not None:
        remarks[pointed_out] = "the sieve fails this"
    if board.sieves and (missorted := board.sieves[-1].missorted) in board.astray:
        remarks[missorted] = "sorted wrongly"
    for note in board.notes.values():
        if note.kind:
            zone = note.kind.away if note.id in board.astray else note.kind.home
            yield NoteView(note.id, note.kind, zone, note.face, remarks.get(note.id, ""))


def _roles(state: State) -> tuple[str, ...]:
    points, judge = totals(scoring.awards(state), len(state.setup.seats)), state.round.judge
    if state.setup.fixed_judge is not None:
        points[judge] += 0 if state.round.ending else sum(amount for amount, _ in scoring.worth(state.round))
        cost = f"Thief · cost {points[judge]}"
        return tuple("Sultan" if seat == judge else cost for seat in range(len(points)))
    return tuple(f"{'Sultan' if seat == judge else 'Thief'} · {total}" for seat, total in enumerate(points))
