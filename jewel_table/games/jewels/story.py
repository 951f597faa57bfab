"""The board in public words: the history, and what `show` prints."""

from typing import Any

from jewel_table.core.faces import Pegged, quoted_as
from jewel_table.core.moves import Move, NextRound, RecordRule
from jewel_table.core.notes import Kind
from jewel_table.core.text import count, listed, quoted_last, sentence
from jewel_table.games.jewels import moves, scoring
from jewel_table.games.jewels.state import Ending, State, Step, step
from jewel_table.games.jewels.view import sieve_view


def narrate(before: State, move: Move, after: State) -> str:
    who, notes = before.name(move.seat), before.round.notes
    match move:
        case RecordRule():
            return f"{who}, the Sultan, sealed a Jewel Rule{move.about}."
        case moves.AddNote() if step(before) is Step.OPENING:
            if isinstance(move.face, Pegged):
                return f"{who} showed {quoted_as(move.kind, move.face)}."
            return f"{who} showed the {move.kind} {quoted_last(move.text)}"
        case moves.AddNote():
            fate = "slipped through" if move.kind is Kind.JEWEL else "was caught by mistake"
            return f"{who} answered with {quoted_as(move.kind, move.face)}, which {fate}."
        case moves.RecordSieve():
            asking = f", for {after.name(after.round.judge)} to judge" if move.ask_author else ""
            return f"{who} wrote sieve {len(after.round.sieves)}{asking}: {quoted_last(move.text)}"
        case moves.PassPen():
            return f"{who} is out of ideas, and passed the pen on."
        case moves.MoveNote():
            return f"{who} moved {notes[move.note].quoted} to the {move.zone.name}."
        case moves.Sift():
            return f"{who} sifted the notes."
        case moves.SendBack():
            return f"{who} sent the sieve back: it fails {notes[move.note].quoted}."
        case moves.NoOtherKind():
            return f"{who} can’t think of a note of the other kind."
        case moves.RefuseAppeal():
            sieve = after.round.sieves[-1]
            cost = (
                f" {sentence(after.round.notes[sieve.missorted].quoted)} joins the table."
                if sieve.missorted
                else ""
            )
            return f"{after.name(sieve.seat)} lost the appeal.{cost}"
        case moves.Concede() if step(before) is Step.APPEAL:
            gone = [note.quoted for note in notes.values() if note.id not in after.round.notes]
            back = f", so {listed(gone)} came off the table" if gone else ""
            return f"The appeal was won{back}. {_ending(who, after)}"
        case moves.Correct():
            return f"{who} corrected {notes[move.note].quoted} to {quoted_last(move.text)}"
        case moves.Withdraw():
            score = f" {_score(after)}" if after.round.ending not in (None, Ending.UNFAIR) else ""
            return f"{who} withdrew {notes[move.note].quoted}. It does not score.{score}"
        case moves.OfferTest():
            return f"{who} asked about {move.quoted}."
        case moves.JudgeTest() if before.round.test:
            verdict = "a jewel" if move.kind is Kind.JEWEL else "sand"
            return f"{who} called {before.round.test.quoted} {verdict}."
        case moves.DeclineTest() if before.round.test:
            return f"{who} cannot say whether {before.round.test.quoted} fits."
        case moves.ReferTest() if before.round.test:
            return f"The computer left {before.round.test.quoted} to {who}."
        case moves.ReferSieve():
            return f"The computer left the sieve to {who}."
        case NextRound():
            return f"{after.name(after.round.judge)} became the Sultan."
    return after.common_line(move) or _ending(who, after)


def _ending(who: str, state: State) -> str:
    board = state.round
    rule = board.revelation
    if board.ending is Ending.UNFAIR:
        return f"Both sides agreed that the turn was unfair, so it does not score. {rule}"
    if board.ending is Ending.SOLVED:
        cause = f"{state.name(board.sieves[-1].seat)} found the rule."
    else:
        cause = f"{who} gave up." if board.ending is Ending.GAVE_UP else "The sieves ran out."
    return f"{cause} {rule} {_score(state)}"


def _score(state: State) -> str:
    if stands := scoring.tally(state):
        return stands.outcome
    points = sum(amount for amount, _ in scoring.worth(state.round))
    return f"{state.name(state.round.judge)} scored {count(points, 'point')} for the turn."


def report(state: State) -> list[dict[str, Any]]:
    return [
        {
            "finished": board.ending is not None,
            **common,
            "jewels": board.texts(Kind.JEWEL),
            "sand": board.texts(Kind.SAND),
            "sieves": [sieve.text for sieve in board.sieves],
            "solved": board.ending is Ending.SOLVED,
        }
        for board, common in zip(state.rounds, state.report(scoring.awards(state)), strict=True)
    ]


def describe(state: State) -> list[str]:
    board = state.round
    lines = [
        f"{label}: {', '.join(f'“{text}”' for text in board.texts(kind)) or 'none yet'}"
        for label, kind in (("Jewels", Kind.JEWEL), ("Sand", Kind.SAND))
    ]
    for number, sieve in enumerate(board.sieves, 1):
        outcome = sieve_view(board, sieve).outcome
        lines.append(f"Sieve {number}, by {state.name(sieve.seat)}: “{sieve.text}” ({outcome})")
    return lines
