"""Applying moves to a class's round."""

from datetime import date
from random import Random
from typing import Any

from msgspec.structs import replace

from jewel_table.core import limits
from jewel_table.core.appeal import Appeal, Hearing
from jewel_table.core.cards import Card
from jewel_table.core.errors import IllegalMove
from jewel_table.core.faces import Face, check_face, quoted
from jewel_table.core.game import Exposure
from jewel_table.core.moves import AskCoach, AskHint, Move, NextRound, RecordRule, Secret, ShowRule
from jewel_table.core.proof import Proof, SetProof, Sort, check_situations
from jewel_table.core.rounds import Series, check_meaning
from jewel_table.core.seats import check_range, check_setup
from jewel_table.core.text import check_text, sentence, spelling
from jewel_table.games.classroom import hands, moves, quiz
from jewel_table.games.classroom.state import (
    JUDGE,
    MOST_TO_SORT,
    ClassRound,
    ClassSetup,
    Closing,
    Entry,
    Guess,
    Hint,
    Quiz,
    Stage,
    State,
    Way,
)
from jewel_table.games.classroom.turn import creditable, stage, turn, unpicked
from jewel_table.games.eleusis.moves import Shuffle, TimeUp

EXTRA_PLAYS = 5
_HIGHEST_NUMBER = 1_000_000
_CLOSINGS: dict[type[Move], Closing] = {
    moves.LastCall: Closing.TEACHER,
    moves.OutOfPlays: Closing.PLAYS,
    TimeUp: Closing.TIME,
}
_VERDICTS = (moves.Verdict, moves.ShowExample, moves.Answer, moves.JudgeSlip, moves.TellHint, SetProof)
# They show the class nothing new, so a team may still appeal after them.
_ABOUT_PUPILS = (moves.GiveTurn, moves.PickPupil, moves.Bonus)
_ASIDES: tuple[type[Move], ...] = (Shuffle, *_CLOSINGS, moves.PlayOn, moves.Seal, *_ABOUT_PUPILS)


def start(setup: ClassSetup) -> State:
    check_setup(setup)
    check_text(setup.class_name, "name of the class", limits.NAME)
    check_range(setup.play_limit, "limit on plays", 1, limits.PIECES)
    check_range(setup.minute_limit, "limit on minutes", 1, limits.MINUTES)
    if setup.fixed_judge != JUDGE or any(seat.computer for seat in setup.seats):
        raise IllegalMove("The seats of a class game are the teacher’s, and then the teams’.")
    try:
        date.fromisoformat(setup.date or "2000-01-01")
    except ValueError as error:
        raise IllegalMove("There is no such date.") from error
    if lesson := setup.lesson:
        check_text(lesson.title, "title", limits.NOTE)
        if not 0 <= lesson.number < lesson.rounds or len(lesson.points) not in (0, len(setup.seats)):
            raise IllegalMove("That is not a round of the lesson.")
    return Series(setup, _cleared(setup, 0, 0, setup.lesson.picked if setup.lesson else ()))


def chance(state: State, random: Random) -> Move | None:
    current, now = state.round, stage(state)
    if now is Stage.SHUFFLE:
        return hands.shuffle(current, random)
    if now is Stage.CALLING and current.play_limit and current.plays >= current.play_limit:
        return moves.OutOfPlays(None)
    return None


def apply(state: State, move: Move) -> State:
    turn(state).require(move)
    before = state.round
    on_show = before.quiz and (not before.quiz.done or isinstance(move, _ABOUT_PUPILS))
    state = _applied(state.changed(just_picked="", cheered=(), quiz=before.quiz if on_show else None), move)
    finders = state.round.credited.keys() - before.credited.keys()
    return state.changed(cheered=tuple(sorted(finders))) if finders and state.round.sealed else state


def _applied(state: State, move: Move) -> State:
    if isinstance(move, moves.Refer):
        return state.changed(delegated=False, referred=True)
    if isinstance(move, Appeal) and (refused := state.round.refused):
        return _appealed(state.changed(appealable=None), refused, move.by_sorting)
    state = _made(state if isinstance(move, _ASIDES) else state.changed(appealable=None), move)
    settled = state.round.referred and turn(state).lead != JUDGE
    return state.changed(delegated=True, referred=False) if settled else state


def _made(state: State, move: Move) -> State:
    current, team = state.round, move.seat or JUDGE
    if type(move) in _CLOSINGS:
        return state.changed(closed=_CLOSINGS[type(move)], caught=None)
    match move:
        case RecordRule():
            return hands.dealt_out(state.after_common(move).changed(domain=move.domain))
        case Shuffle():
            return hands.shuffled_in(state, move.cards)
        case moves.CallOut():
            _check_item(state, move.item)
            offered = Entry(move.number, move.item, team, dealt=hands.holding(state, team, str(move.item)))
            state = _numbered(state, move.number)
            return state.changed(offered=offered, held=state.setup.predictions, team=team, caught=None)
        case moves.Pose():
            _check_item(state, move.item)
            posed = Entry(move.number, move.item, None)
            return _numbered(state, move.number).changed(offered=posed, held=True, caught=None)
        case moves.PutUp():
            return _put_up(state, move)
        case moves.Commit() if current.quiz:
            return quiz.committed(state, current.quiz, move)
        case moves.Predict() if current.offered:
            # A person holds the verdict simply by not giving it.
            offered = replace(current.offered, expected=move.expected)
            return state.changed(offered=offered, held=current.delegated)
        case moves.Release():
            return (
                quiz.next_up(state, current.quiz, held=False) if current.quiz else state.changed(held=False)
            )
        case moves.Verdict() if current.offered and current.quiz:
            return quiz.judged(state, current.quiz, replace(current.offered, fits=move.fits))
        case moves.Verdict() if current.offered:
            return _judged(state.changed(offered=None), replace(current.offered, fits=move.fits))
        case moves.ShowExample():
            return _shown(state, move)
        case AskHint():
            state = state.after_common(move)
            return state.changed(said=(*current.said, Hint(current.last_number, state.round.hints[-1])))
        case moves.TellHint():
            check_text(move.text, "hint", limits.RULE)
            return _numbered(state, move.number).changed(said=(*current.said, Hint(move.number, move.text)))
        case moves.GiveTurn() | moves.Bonus() if move.team not in state.setup.teams:
            raise IllegalMove("There is no such team.")
        case moves.GiveTurn():
            return state.changed(team=move.team)
        case moves.Bonus():
            return state.changed(bonuses=(*current.bonuses, (move.team, move.amount)))
        case moves.PickPupil():
            return _picked(state, move.name)
        case moves.PlayOn():
            limit = current.play_limit and max(current.play_limit, current.plays + EXTRA_PLAYS)
            return state.changed(closed=None, play_limit=limit)
        case ShowRule():
            if current.tried and current.tried.appeal:
                current = _ruled(state, current.tried, False).round
            kept = tuple(guess for guess in current.guesses if guess.number != current.trying)
            state = state.changed(offered=None, trying=None, caught=None, proof=None, quiz=None)
            return state.changed(shown=True, guesses=kept)
        case moves.Disclose():
            _check_words(move, "rule")
            secret = Secret(move.text, move.meaning) if move.text else current.secret
            return _numbered(state, move.number).changed(secret=secret, disclosed=True)
        case NextRound():
            return state.followed_by(
                _cleared(state.setup, current.number + 1, current.last_number, current.picked)
            )
    return _guessing(state, move, team)


def _guessing(state: State, move: Move, team: int) -> State:
    current = state.round
    match move:
        case moves.GuessAloud():
            check_text(move.text, "guess", limits.RULE)
            check_meaning(move.meaning)
            state = _claimed(state, move.number, team, Way.ALOUD, text=move.text, meaning=move.meaning)
            # The notes are poured into the DESERT, for the sieve to catch what it will.
            sifting = not state.setup.about_cards
            return state.changed(trying=move.number, sifting=sifting, caught=frozenset() if sifting else None)
        case moves.SiftNote():
            if not any(entry.number == move.note for entry in current.entries):
                raise IllegalMove("That note is not on the table.")
            others = (current.caught or frozenset()) - {move.note}
            return state.changed(caught=others | {move.note} if move.caught else others)
        case moves.SiftAll():
            on_the_table = frozenset(entry.number for entry in current.entries)
            return state.changed(caught=on_the_table.intersection(move.caught), sifting=False)
        case moves.Answer() if current.tried and current.tried.appeal:
            return _ruled(state, current.tried, move.right)
        case moves.Answer() if current.tried:
            if move.right and any(entry.refutes == current.trying for entry in current.entries):
                raise IllegalMove("A counterexample to it is on the table.")
            by_computer = state.by_computer(move.seat)
            state = _changed_guess(state, current.trying, fails=move.fails, by_computer=by_computer)
            return _ruled(state, current.tried, move.right)
        case moves.Prove():
            return _claimed(state, move.number, team, Way.SORTED).changed(trying=move.number, caught=None)
        case SetProof() if state.setup.about_cards:
            check_situations(move)
        case Sort() if current.tried:
            state = state.after_common(move)
            proof = state.round.proof
            if not proof or proof.passed is None:
                return state
            state = _ruled(state, current.tried, proof.passed).changed(proof=None)
            if state.setup.proofs_join and not proof.passed:
                return _joined(state, current.tried, proof)
            return state.changed(seen=(*current.seen, *(each.item for each in proof.trials[: proof.at + 1])))
        case moves.Credit():
            if move.team not in creditable(state):
                raise IllegalMove("That team has no last guess to look at.")
            return _claimed(state, move.number, move.team, Way.SEALED, right=True)
        case moves.Seal():
            return _claimed(state, move.number, team, Way.SEALED)
        case moves.JudgeSlip():
            slip = next((slip for slip in current.slips if slip.number == move.slip), None)
            if not slip:
                raise IllegalMove("That slip is not waiting to be opened.")
            _check_words(move, "guess")
            if not slip.appeal:
                state = _changed_guess(state, move.slip, text=move.text, meaning=move.meaning)
            return _ruled(state, slip, move.right)
    return state.after_common(move)


def exposure(before: State, move: Move, after: State) -> Exposure:
    if isinstance(move, RecordRule):
        return Exposure.SEALS_RULE
    if isinstance(move, ShowRule):
        return Exposure.SHOWS_RULE
    if isinstance(move, AskHint | AskCoach | Sort):
        return Exposure.CARDS
    return Exposure.VERDICT if isinstance(move, _VERDICTS) else Exposure.NOTHING


def _cleared(setup: ClassSetup, number: int, last_number: int, picked: tuple[str, ...]) -> ClassRound:
    team = setup.teams[(setup.rounds_before + number) % len(setup.teams)]
    fresh = ClassRound(number=number, judge=JUDGE, team=team, play_limit=setup.play_limit)
    return replace(fresh, last_number=last_number, picked=picked, runs=(0,) * len(setup.seats))


def _picked(state: State, name: str) -> State:
    """If it is time to call something out, the turn goes to the pupil's team."""
    current, left = state.round, unpicked(state)
    if name not in left:
        raise IllegalMove("Everybody else has to be picked first.")
    team = next(seat for seat in state.setup.teams if name in state.setup.seats[seat].members)
    picked = (name,) if name in current.picked else (*current.picked, name)
    return state.changed(
        picked=picked, just_picked=name, team=team if stage(state) is Stage.CALLING else current.team
    )


def _put_up(state: State, move: moves.PutUp) -> State:
    if not 0 < len(move.items) == len({spelling(str(item)) for item in move.items}) <= MOST_TO_SORT:
        raise IllegalMove(f"There must be from 1 to {MOST_TO_SORT} to sort, and no two the same.")
    for item in move.items:
        _check_item(state, item)
    seats = len(state.setup.seats)
    state = _numbered(_numbered(state, move.number), move.number + MOST_TO_SORT + seats)
    return state.changed(quiz=Quiz(move.number, move.items, ((),) * seats), caught=None)


def _joined(state: State, guess: Guess, proof: Proof) -> State:
    """Each situation with cards went on from the line in its own way, so only the last can join it."""
    current, sorted_ = state.round, proof.trials[: proof.at + 1]
    items = [(trial.item, trial.fits) for trial in sorted_]
    if state.setup.about_cards:
        *before, last = proof.view().codes
        items = [*((code, True) for code in before), (last, sorted_[-1].fits)]
    there = set() if state.setup.about_cards else {spelling(str(entry.item)) for entry in current.entries}
    entries = [
        Entry(number, item, None, fits, source=guess.number, wrong=(guess.team,) * (item is items[-1][0]))
        for number, (item, fits) in enumerate(items, current.last_number + 1)
        if spelling(str(item)) not in there
    ]
    return state.changed(entries=(*current.entries, *entries), last_number=current.last_number + len(items))


def _check_words(move: moves.Disclose | moves.JudgeSlip, what: str) -> None:
    """They may be left untyped."""
    if move.text:
        check_text(move.text, what, limits.RULE)
    check_meaning(move.meaning)


def _numbered(state: State, number: int) -> State:
    current = state.round
    if not current.last_number < number <= _HIGHEST_NUMBER:
        raise IllegalMove("A new entry needs a new number.")
    longest_list = max(len(current.entries), len(current.guesses) + len(current.said))
    if not current.shown and longest_list >= limits.PIECES:
        raise IllegalMove(f"The table is full at {limits.PIECES:,} entries. This round has to end.")
    return state.changed(last_number=number)


def _check_item(state: State, item: Face) -> None:
    if state.setup.about_cards:
        try:
            if str(Card.parse(str(item))) == item:
                return
        except ValueError:
            pass
        raise IllegalMove("That is not a card.")
    check_face(item, "note")
    spelt = spelling(str(item))
    if any(spelling(str(entry.item)) == spelt for entry in state.round.entries):
        raise IllegalMove(f"{sentence(quoted(item))} is already on the table. Try something new.")


def _judged(state: State, entry: Entry) -> State:
    if entry.fits is None:
        return state
    current = state.round
    team = state.setup.after(current.team, JUDGE) if entry.team else current.team
    state = state.changed(entries=(*current.entries, entry), team=team)
    return hands.played(state, entry)


def _shown(state: State, move: moves.ShowExample) -> State:
    current = state.round
    _check_item(state, move.item)
    if state.setup.about_cards and not current.entries and not move.fits:
        raise IllegalMove("The line has to start with a right card.")
    entry = Entry(move.number, move.item, None, move.fits, refutes=current.trying)
    # A counterexample lies where the sieve would put it: a jewel in the DESERT, and sand in the SIEVE.
    caught = current.caught if current.trying else None
    if caught is not None and not move.fits:
        caught |= {move.number}
    return _numbered(state, move.number).changed(entries=(*current.entries, entry), caught=caught)


def _claimed(state: State, number: int, team: int, way: Way, **words: Any) -> State:
    current = state.round
    guess = Guess(number, team, way, current.plays, late=bool(current.closed) or current.heard, **words)
    guess = replace(
        guess, copied=current.heard and not state.setup.copying_scores, sorted_before=current.sorted_by_all
    )
    return _numbered(state, number).changed(guesses=(*current.guesses, guess))


def _ruled(state: State, guess: Guess, right: bool) -> State:
    """A verdict on a guess or on its appeal. One that was only ever sorted has no words to misread."""
    current = state.round
    state = _changed_guess(state, guess.number, right=right, appeal=guess.appeal and Hearing.after(right))
    if guess.appeal and right:
        # Its counterexamples are true all the same, and cards may follow them, so they stay as examples.
        entries = (
            replace(each, refutes=None) if each.refutes == guess.number else each for each in current.entries
        )
        state = _changed_guess(state, guess.number, fails=None).changed(entries=tuple(entries))
    appealable = None if right or guess.appeal or guess.way is Way.SORTED else guess.number
    trying = None if current.trying == guess.number else current.trying
    return state.changed(appealable=appealable, trying=trying)


def _appealed(state: State, guess: Guess, by_sorting: bool) -> State:
    """A slip waits to be opened again, and a guess that was said aloud is tried again."""
    if by_sorting and not guess.by_computer:
        raise IllegalMove("The teacher has judged that, so only the teacher can hear the appeal.")
    state = _changed_guess(state, guess.number, right=None, appeal=Hearing.OPEN, by_computer=by_sorting)
    if guess.way is Way.SEALED:
        return state
    if state.round.delegated and not by_sorting:
        state = state.changed(delegated=False, referred=True)
    return state.changed(trying=guess.number, caught=None)


def _changed_guess(state: State, number: int | None, **changes: Any) -> State:
    guesses = (replace(each, **changes) if each.number == number else each for each in state.round.guesses)
    return state.changed(guesses=tuple(guesses))
