"""Who may do what at each step."""

from jewel_table.core.appeal import Appeal, Hearing
from jewel_table.core.faces import quoted
from jewel_table.core.game import Turn
from jewel_table.core.moves import AskCoach, EndMatch, Move, NextRound, RecordRule, ShowRule
from jewel_table.core.notes import Kind, Zone
from jewel_table.core.proof import SetProof, Sort
from jewel_table.games.jewels import moves
from jewel_table.games.jewels.state import Ending, State, Step, step

_Kinds = tuple[type[Move], ...]
_MENDING: _Kinds = (moves.Correct, moves.Withdraw)
_SULTAN: dict[Step, _Kinds] = {
    Step.OPENING: (moves.AddNote,),
    Step.TEST: (moves.JudgeTest, moves.DeclineTest),
    Step.SIFT: (moves.SendBack,),
    Step.ANSWER: (moves.AddNote, moves.SendBack, moves.Concede),
    Step.OTHER_KIND: (moves.AddNote, moves.NoOtherKind),
    Step.OUT_OF_SIEVES: (ShowRule,),
}
_ENDINGS = {
    Ending.SOLVED: "The rule is found.",
    Ending.GAVE_UP: "The Thief gave up.",
    Ending.OUT_OF_SIEVES: "The sieves ran out.",
    Ending.UNFAIR: "This turn does not score.",
}


def turn(state: State) -> Turn:
    board, now = state.round, step(state)
    if now is Step.SECRET:
        table: _Kinds = (EndMatch,) if state.past else ()
        return Turn(board.judge, "write a secret Jewel Rule.", {board.judge: (RecordRule,), None: table})
    if board.ending:
        return _after_the_end(state, board.ending)
    pen = thief(state)
    seats = range(len(state.setup.seats))
    open_moves: dict[int | None, _Kinds] = dict.fromkeys(seats, (moves.GiveUp, *board.hint_moves))
    open_moves[board.judge] = _SULTAN.get(now, ()) + _MENDING
    if now is Step.SORT:
        open_moves[board.judge], open_moves[pen] = (), (*open_moves[pen], Sort)
    elif now is Step.TEST and state.by_computer(board.judge) and state.judge_knows:
        open_moves[board.judge] += (moves.ReferTest,)
    elif now is Step.APPEAL:
        open_moves[board.judge] = _hearing(state)
    elif now is Step.ANSWER and not board.proof and state.by_computer(board.judge):
        open_moves[board.judge] += (SetProof, moves.ReferSieve) if state.judge_knows else (SetProof,)
    open_moves[None] = () if state.setup.puzzle else (moves.CallUnfair,)
    if now is Step.SIEVE:
        open_moves[pen] += (moves.RecordSieve,)
        if state.setup.allows_tests:
            open_moves[pen] += (moves.OfferTest, AskCoach)
        if state.by_computer(pen) and board.passes + 2 < len(seats):
            open_moves[pen] += (moves.PassPen,)
    elif now is Step.SIFT:
        open_moves[pen] += (moves.MoveNote, moves.Sift)
    if board.appealable:
        open_moves[board.sieves[-1].seat] += (Appeal,)
    lead = pen if now in (Step.SIEVE, Step.SIFT, Step.SORT) else board.judge
    return Turn(lead, _task(state, now), open_moves)


def _hearing(state: State) -> _Kinds:
    """What the Sultan can do about an appeal."""
    board = state.round
    if board.sieves[-1].asked:
        return moves.Concede, moves.RefuseAppeal
    if not board.proof:
        # With nothing fresh left to sort, the refusal stands.
        return SetProof, moves.RefuseAppeal
    return (moves.Concede,) if board.proof.passed else (moves.RefuseAppeal,)


def thief(state: State) -> int:
    """The Thieves take turns with the pen. One whose sieve was sent back, or who is appealing, keeps it."""
    board = state.round
    last = board.sieves[-1] if board.sieves else None
    seat = last.seat if last else board.judge
    done = not last or (last.answered and last.disproved and last.appeal is not Hearing.OPEN)
    for _ in range(board.passes + done):
        seat = state.setup.after(seat, board.judge)
    return seat


def wanted(state: State) -> dict[Kind, Zone]:
    """The notes that the Sultan can add now, and where each has to go."""
    board = state.round
    match step(state):
        case Step.OPENING:
            return dict.fromkeys(board.missing, Zone.DESERT)
        case Step.ANSWER | Step.OTHER_KIND:
            return {kind: kind.away for kind in Kind if kind not in board.sieves[-1].disproof}
    return {}


def finished(state: State) -> bool:
    board = state.round
    last = board.number + 1 == state.setup.rounds * state.setup.turns_per_round
    return state.cut_short or (last and board.ending not in (None, Ending.UNFAIR))


def next_number(state: State) -> int:
    return state.round.number + (state.round.ending is not Ending.UNFAIR)


def _after_the_end(state: State, ending: Ending) -> Turn:
    if state.cut_short:
        return Turn(None, "The match is over.", {})
    # A misjudged note or an unfair rule usually comes to light only once the envelope is open.
    table: _Kinds = () if ending is Ending.UNFAIR or state.setup.puzzle else (moves.CallUnfair,)
    if finished(state):
        ahead = "The match is over."
    else:
        table += (NextRound, EndMatch)
        ahead = f"{state.name(state.setup.judge_of(next_number(state)))} is the next Sultan."
    return Turn(None, f"{_ENDINGS[ending]} {ahead}", {state.round.judge: _MENDING, None: table})


def _task(state: State, now: Step) -> str:
    board, kinds = state.round, list(wanted(state))
    last = board.sieves[-1] if board.sieves else None
    match now:
        case Step.OPENING if len(kinds) == 2:
            return "write one jewel and one sand. Hide both in the DESERT, for the Thief to sort out."
        case Step.OPENING:
            return f"now write on a note from the {kinds[0]} pad, and put it in the DESERT too."
        case Step.SIEVE if last and last.sent_back_for is not None and not last.disproved:
            return "that sieve fails a note on the table. Write another in the CAMPSITE, at no cost."
        case Step.SIEVE if not last and len(board.notes) == len(Kind):
            return "a jewel is lost in the DESERT. " + (
                "Guess the rule, or test a white note."
                if state.setup.allows_tests
                else "Write a rule that says yes to it, and no to the sand."
            )
        case Step.SIEVE if state.setup.allows_tests:
            return "write a Sieve Rule in the CAMPSITE, or test something on a white note."
        case Step.SIEVE:
            return "write a Sieve Rule in the CAMPSITE: how are the jewels different from the sand?"
        case Step.TEST if board.test and board.with_author:
            return f"the computer is not sure about {board.test.quoted}. Is it a jewel or sand?"
        case Step.TEST if board.test:
            return f"is {board.test.quoted} a jewel or sand?"
        case Step.SORT if board.proof:
            proof = board.proof.view()
            question = f"by your sieve, is {quoted(proof.item)} a jewel or sand?"
            return f"prove it ({proof.number} of {proof.total}): {question}"
        case Step.SIFT:
            return "show that it works: drag every jewel to the SIEVE and all sand to the DESERT."
        case Step.ANSWER:
            return "does that mean the same as your rule? If not, show why with new notes."
        case Step.APPEAL if last:
            return f"ask {state.name(last.seat)} what that sieve means. Is it your rule after all?"
        case Step.OTHER_KIND if kinds == [Kind.JEWEL]:
            return "is there also a jewel that it misses? Put one in the DESERT."
        case Step.OTHER_KIND:
            return "is there also sand that it catches? Put one in the SIEVE."
    return "the last sieve has failed. Open the envelope."
