"""The stage that follows from the table, and who may do what at it.

Any team may play at any time: the teacher decides whom to hear, and removing an entry cannot put later ones
out of turn.
"""

from msgspec.structs import replace

from jewel_table.core.appeal import Appeal
from jewel_table.core.game import Turn
from jewel_table.core.moves import AskCoach, EndMatch, Move, NextRound, RecordRule, ShowRule
from jewel_table.core.proof import SetProof, Sort
from jewel_table.core.text import sentence
from jewel_table.games.classroom import moves
from jewel_table.games.classroom.state import JUDGE, Closing, Stage, State, Way
from jewel_table.games.classroom.words import named, words
from jewel_table.games.eleusis.moves import Shuffle, TimeUp

_Kinds = tuple[type[Move], ...]
_BETWEEN_PLAYS: _Kinds = (moves.ShowExample, moves.GiveTurn, moves.LastCall, moves.OutOfPlays, TimeUp)
_ANSWERING: _Kinds = (moves.ShowExample, moves.Answer)
_GUESSING: _Kinds = (moves.GuessAloud, moves.Prove)
_TEACHER: dict[Stage, _Kinds] = {
    Stage.OPENING: (*_BETWEEN_PLAYS, AskCoach),
    Stage.CALLING: (*_BETWEEN_PLAYS, AskCoach, moves.Pose, moves.PutUp),
    Stage.SORTING: (moves.Release,),
    Stage.UNVEILING: (moves.Release,),
    Stage.HELD: (moves.Predict, moves.Release),
    Stage.ANSWER: _ANSWERING,
    Stage.APPEAL: (moves.Answer,),
    Stage.LAST_GUESSES: (moves.PlayOn,),
}
_JUDGE: dict[Stage, _Kinds] = {
    Stage.OPENING: (moves.ShowExample,),
    Stage.CALLING: (moves.ShowExample,),
    Stage.VERDICT: (moves.Verdict,),
    Stage.ANSWER: _ANSWERING,
    # What answered a last guess stays on the table when that guess is erased.
    Stage.LAST_GUESSES: (moves.ShowExample,),
}
_CLOSINGS = {
    Closing.TEACHER: "Last guesses!",
    Closing.PLAYS: "That was the last play.",
    Closing.TIME: "Time is up.",
}


def opening(state: State) -> bool | None:
    """Whether the example that the round has yet to begin with fits the rule. None if it has begun."""
    current = state.round
    if current.secret and current.secret.openings and not current.plays:
        planned = current.secret.examples[len(current.entries) : current.secret.openings]
        return planned[0].jewel if planned else None
    needed = (True,) if state.setup.about_cards else (True, False)
    shown = {entry.fits for entry in current.entries}
    return None if current.plays else next((fits for fits in needed if fits not in shown), None)


def stage(state: State) -> Stage:
    current = state.round
    if not current.secret:
        return Stage.SECRET
    if state.cut_short:
        return Stage.OVER
    if current.shown and current.secret.on_paper and not current.disclosed:
        return Stage.DISCLOSE
    if current.shown:
        return Stage.SLIPS if current.slips else Stage.OVER
    if current.owed:
        return Stage.SHUFFLE
    if current.offered:
        return Stage.VERDICT if not current.held else Stage.UNVEILING if current.quiz else Stage.HELD
    if current.quiz and not current.quiz.done:
        return Stage.SORTING
    if guess := current.tried:
        if guess.appeal:
            return Stage.PROOF if guess.by_computer else Stage.APPEAL
        return Stage.PROOF if guess.way is Way.SORTED else Stage.SIFT if current.sifting else Stage.ANSWER
    if current.closed:
        return Stage.LAST_GUESSES
    return Stage.CALLING if opening(state) is None else Stage.OPENING


def without_a_last_guess(state: State) -> list[int]:
    current = state.round
    if current.heard and not state.setup.copying_scores:
        return []
    handed_in = {slip.team for slip in current.slips if slip.after == current.plays and slip.late}
    done = handed_in.union(current.credited)
    return [team for team in state.setup.teams if team not in done]


def unpicked(state: State) -> list[str]:
    """Everybody is picked once before anybody is picked twice."""
    pupils = [name for seat in state.setup.seats for name in seat.members]
    return [name for name in pupils if name not in state.round.picked] or pupils


def creditable(state: State) -> list[int]:
    """The teams whose last guess has not been looked at, now that the rule is out."""
    current = state.round
    handed_in = {guess.team for guess in current.guesses if guess.late and guess.way is Way.SEALED}
    waiting = [team for team in without_a_last_guess(state) if team not in handed_in]
    return waiting if current.closed and stage(state) is Stage.OVER and not state.cut_short else []


def finished(state: State) -> bool:
    return state.cut_short or (stage(state) is Stage.OVER and state.round.number + 1 == state.setup.rounds)


def turn(state: State) -> Turn:
    usual, refused = _turn(state), state.round.refused
    if state.cut_short or stage(state) in (Stage.SECRET, Stage.SHUFFLE):
        return usual
    at_any_time = {
        moves.PickPupil: unpicked(state),
        moves.Bonus: state.setup.scores,
        moves.Credit: creditable(state),
    }
    opened = {
        **usual.open,
        None: (*usual.open.get(None, ()), *(kind for kind, can in at_any_time.items() if can)),
    }
    if refused:
        opened[refused.team] = (*opened.get(refused.team, ()), Appeal)
    return replace(usual, open=opened)


def _turn(state: State) -> Turn:
    current, now = state.round, stage(state)
    if now is Stage.SECRET:
        table: _Kinds = (EndMatch,) if state.past else ()
        return Turn(JUDGE, "choose a secret rule.", {JUDGE: (RecordRule,), None: table})
    if now is Stage.SHUFFLE:
        return Turn(None, "The cards are being shuffled.", {None: (Shuffle,)})
    slips: _Kinds = (moves.JudgeSlip,) if current.slips else ()
    if current.shown:
        return _after_the_reveal(state, now, slips)
    opened: dict[int | None, _Kinds] = dict.fromkeys(state.setup.teams, _any_team(state, now))
    opened[JUDGE] = _JUDGE.get(now, ())
    opened[None] = (*_TEACHER.get(now, ()), *current.hint_moves, moves.TellHint, *slips, ShowRule)
    if now is Stage.OPENING and not state.setup.about_cards:
        # Removing an opening example must not put what followed it out of turn.
        opened[None] += (moves.Pose, moves.PutUp)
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
    if now is Stage.SORTING:
        return moves.Commit, moves.Seal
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
        which = "one of yours" if setup.deals else "any card"
        return current.team, f"which card comes next? Call out {which}."
    if now is Stage.CALLING:
        return current.team, "call out something to test."
    if now is Stage.SORTING and setup.about_cards:
        return None, "Every team: these are played in order. Which will be right? Show your letters."
    if now is Stage.SORTING:
        return None, "Every team: which of these are jewels? Show your letters, or tap them."
    if current.offered:
        item = named(setup, current.offered.item)
        if now is Stage.UNVEILING:
            return None, f"Next comes {item}. Is it {say.either}?"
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
        team = state.name(guess.team)
        if now is Stage.APPEAL:
            return JUDGE, f"ask {team} what that {say.guess} means. Is it the rule after all?"
        if not current.proof:
            return JUDGE, f"name new examples for {team} to sort. Are they all sorted rightly?"
        proof = current.proof.view()
        item = f"{named(setup, proof.codes[-1])} then" if setup.about_cards else named(setup, proof.item)
        return guess.team, f"prove it ({proof.number} of {proof.total}): is {item} {say.either}?"
    if not without_a_last_guess(state):
        return None, "The envelope can be opened."
    how = "whisper the rule to the teacher" if setup.wordless else "write the rule on a slip of paper"
    task = f"Every team, {how}" if len(setup.teams) > 1 else sentence(how)
    return None, f"{_CLOSINGS[current.closed or Closing.TEACHER]} {task}."


def _after_the_reveal(state: State, now: Stage, slips: _Kinds) -> Turn:
    current, ask = state.round, "Whose last guess was right?" if creditable(state) else ""
    if finished(state):
        goes_on = state.setup.lesson and not state.setup.lesson.last
        return Turn(
            None, ask or ("This round is over. Talk it over." if goes_on else "The match is over."), {}
        )
    # The bell may ring with slips still unopened.
    onward: _Kinds = (EndMatch, NextRound) if current.number + 1 < state.setup.rounds else (EndMatch,)
    if now is Stage.DISCLOSE:
        return Turn(JUDGE, "read out your rule.", {None: (moves.Disclose, *slips, *onward)})
    if now is Stage.SLIPS:
        slip = current.slips[0]
        if slip.appeal:
            task = "tell the teacher what your slip means. Is it the rule after all?"
            return Turn(slip.team, task, {None: (*slips, *onward)})
        which = "last guess" if slip.late else f"slip from play {slip.after}" if slip.after else "first slip"
        return Turn(slip.team, f"what does your {which} say?", {None: (*slips, *onward)})
    clue = "card" if state.setup.about_cards else "note"
    task = f"Talk it over. Which {clue} taught you most, and what did it rule out?"
    return Turn(None, f"{ask} Which {clue} taught you most?" if ask else task, {None: onward})
