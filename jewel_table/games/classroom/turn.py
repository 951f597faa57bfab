"""Who may do what at each stage.

Any team may play at any time: the teacher decides whom to hear, and removing an entry cannot put later ones
out of turn.
"""

from jewel_table.core.game import Turn
from jewel_table.core.moves import AskCoach, EndMatch, Move, NextRound, RecordRule, ShowRule
from jewel_table.core.proof import SetProof, Sort
from jewel_table.games.classroom import moves
from jewel_table.games.classroom.state import (
    JUDGE,
    Closing,
    Stage,
    State,
    finished,
    opening,
    stage,
    without_a_last_guess,
)
from jewel_table.games.classroom.words import named, words
from jewel_table.games.eleusis.moves import Shuffle, TimeUp

_Kinds = tuple[type[Move], ...]
_BETWEEN_PLAYS: _Kinds = (moves.ShowExample, moves.GiveTurn, moves.LastCall, moves.OutOfPlays, TimeUp)
_ANSWERING: _Kinds = (moves.ShowExample, moves.Answer)
_GUESSING: _Kinds = (moves.GuessAloud, moves.Prove)
_TEACHER: dict[Stage, _Kinds] = {
    Stage.OPENING: (*_BETWEEN_PLAYS, AskCoach),
    Stage.CALLING: (*_BETWEEN_PLAYS, AskCoach),
    Stage.HELD: (moves.Predict, moves.Release),
    Stage.ANSWER: _ANSWERING,
    Stage.LAST_GUESSES: (moves.PlayOn,),
}
_JUDGE: dict[Stage, _Kinds] = {
    Stage.OPENING: (moves.ShowExample,),
    Stage.CALLING: (moves.ShowExample,),
    Stage.VERDICT: (moves.Verdict,),
    Stage.ANSWER: _ANSWERING,
}
_CLOSINGS = {
    Closing.TEACHER: "Last guesses!",
    Closing.PLAYS: "That was the last play.",
    Closing.TIME: "Time is up.",
}


def turn(state: State) -> Turn:
    current, now = state.round, stage(state)
    if now is Stage.SECRET:
        return Turn(
            JUDGE, "choose a secret rule.", {JUDGE: (RecordRule,), None: (EndMatch,) * bool(state.past)}
        )
    if now is Stage.SHUFFLE:
        return Turn(None, "The cards are being shuffled.", {None: (Shuffle,)})
    if current.shown:
        return _after_the_reveal(state, now)
    opened: dict[int | None, _Kinds] = dict.fromkeys(state.setup.teams, _any_team(state, now))
    opened[JUDGE] = _JUDGE.get(now, ())
    opened[None] = (
        *_TEACHER.get(now, ()),
        *current.hint_moves,
        moves.TellHint,
        *(moves.JudgeSlip,) * bool(current.slips),
        ShowRule,
    )
    if guess := current.tried:
        if now is Stage.SIFT:
            opened[guess.team] += moves.NOTE_MOVES
        elif current.sorting:
            opened[guess.team] += (Sort,)
        elif now is Stage.PROOF:
            opened[JUDGE] = (SetProof,) if current.delegated else (moves.Answer,)
    lead, task = _task(state, now)
    if lead == JUDGE and current.delegated:
        opened[JUDGE] += (moves.Refer,)
    return Turn(lead, task, opened)


def _any_team(state: State, now: Stage) -> _Kinds:
    if now is Stage.CALLING or (now is Stage.OPENING and not state.setup.about_cards):
        return (moves.CallOut, *_GUESSING, moves.Seal)
    return (*_GUESSING, moves.Seal) if now in (Stage.OPENING, Stage.LAST_GUESSES) else (moves.Seal,)


def _task(state: State, now: Stage) -> tuple[int | None, str]:
    current, setup, say = state.round, state.setup, words(state.setup)
    if now is Stage.OPENING and setup.about_cards:
        return JUDGE, "start the line with a card that your rule allows."
    if now is Stage.OPENING:
        what = "a jewel: something that fits" if opening(state) else "sand: something that does not fit"
        return JUDGE, f"show {what} your rule."
    if now is Stage.CALLING and setup.about_cards:
        return (
            current.team,
            f"which card comes next? Call out {'one of yours' if setup.deals else 'any card'}.",
        )
    if now is Stage.CALLING:
        return current.team, "call out something to test."
    if current.offered:
        item = named(setup, current.offered.item)
        if now is Stage.HELD:
            return None, f"Everybody, what do you expect? Is {item} {say.either}?"
        return JUDGE, f"is {item} {say.either}?"
    if guess := current.tried:
        if now is Stage.SIFT and guess.meaning:
            return guess.team, "sift the notes: what does your sieve catch?"
        if now is Stage.SIFT:
            return guess.team, "drag every note that your sieve catches up to the SIEVE."
        if now is Stage.ANSWER:
            return JUDGE, f"is that {say.guess} the rule? If not, show a counterexample."
        if not current.proof:
            return (
                JUDGE,
                f"name new examples for {state.name(guess.team)} to sort. Are they all sorted rightly?",
            )
        proof = current.proof.view()
        item = f"{named(setup, proof.codes[-1])} then" if setup.about_cards else named(setup, proof.item)
        return guess.team, f"prove it ({proof.number} of {proof.total}): is {item} {say.either}?"
    if not without_a_last_guess(state):
        return None, "Every guess is in. The envelope can be opened."
    who = "Every team, write" if len(setup.teams) > 1 else "Write"
    return None, f"{_CLOSINGS[current.closed or Closing.TEACHER]} {who} the rule on a slip of paper."


def _after_the_reveal(state: State, now: Stage) -> Turn:
    current = state.round
    if finished(state):
        lesson = state.setup.lesson
        return Turn(
            None,
            "This round is over. Talk it over." if lesson and not lesson.last else "The match is over.",
            {},
        )
    # The bell may ring with slips still unopened.
    onward: _Kinds = (EndMatch,) + (NextRound,) * (current.number + 1 < state.setup.rounds)
    slips: _Kinds = (moves.JudgeSlip,) * bool(current.slips)
    if now is Stage.DISCLOSE:
        return Turn(JUDGE, "read out your rule.", {None: (moves.Disclose, *slips, *onward)})
    if now is Stage.SLIPS:
        slip = current.slips[0]
        which = "last guess" if slip.late else f"slip from play {slip.after}" if slip.after else "first slip"
        return Turn(slip.team, f"what does your {which} say?", {None: (*slips, *onward)})
    clue = "wrong card" if state.setup.about_cards else "note"
    return Turn(
        None, f"Talk it over. Which {clue} taught you most, and what did it rule out?", {None: onward}
    )
