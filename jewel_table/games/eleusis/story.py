"""The felt in public words: the history, and what `show` prints."""

from collections.abc import Sequence
from itertools import chain
from typing import Any

from jewel_table.core.appeal import Hearing
from jewel_table.core.cards import Column, codes, face
from jewel_table.core.moves import Move, NextRound, RecordRule
from jewel_table.core.text import count, quoted_last
from jewel_table.games.eleusis import moves, prophet, scoring
from jewel_table.games.eleusis.state import Guess, State, Try
from jewel_table.games.eleusis.turn import named, why_over, winners


def narrate(before: State, move: Move, after: State) -> str:
    old, new = before.round, after.round
    sentences = [_deed(before, move, after)]
    if old.number == new.number:
        if new.ending and not old.ending:
            sentences.append(f"The round ended: {why_over(after)}.")
        if new.shown and not old.shown:
            sentences.append(new.revelation)
        if new.over and not old.over:
            sentences.append(winners(after))
    return " ".join(filter(None, sentences))


def _deed(before: State, move: Move, after: State) -> str:
    who, old, new = before.name(move.seat), before.round, after.round
    match move:
        case RecordRule():
            return f"{who}, the {old.variant.judge_title}, sealed a rule."
        case moves.Shuffle() if old.line:
            return f"The stock ran {'low' if old.stock else 'out'}, and a fresh deck was shuffled in."
        case moves.Shuffle():
            return f"The cards were dealt, and {named((new.line[0].card,))} was turned up."
        case moves.GiveHint():
            return f"{who} gave a hint: {quoted_last(move.text)}"
        case moves.ReplaceStarter():
            return f"{who} replaced the starter with {named((new.line[0].card,))}."
        case moves.AcceptStarter():
            return f"{who} accepted the starter."
        case moves.Play():
            return f"{who} played {named(move.cards)}."
        case moves.DeclareNoPlay():
            return f"{who} declared no play, and laid the hand open."
        case moves.DeclareProphet():
            return f"{who} became the Prophet."
        case moves.Call() | moves.JudgeHand() if move.seat != old.judge:
            return f"{who}, the Prophet, {_ruling(move, len(old.offered))}."
        case moves.Call() | moves.JudgeHand():
            return f"{who} {_ruling(move, len(old.offered))}{_drawing(after)}. {_fates(after)}".strip()
        case moves.MakeGuess():
            asking = f" asked {before.name(old.judge)} to judge, and" if move.ask_author else ""
            return f"{who}{asking} guessed {quoted_last(move.text)}"
        case moves.JudgeGuess():
            return f"{before.name(new.guesses[-1].seat)}’s guess: {verdict(new.guesses[-1])}."
        case NextRound():
            return f"{after.name(new.judge)} became the {new.variant.judge_title}."
    return after.common_line(move)


def _ruling(move: moves.Call | moves.JudgeHand, cards: int) -> str:
    if isinstance(move, moves.Call):
        return f"said that the {'string' if cards > 1 else 'card'} was {'right' if move.right else 'wrong'}"
    return f"found that {named((move.fitting,))} fitted" if move.fitting else "agreed that nothing fitted"


def _drawing(state: State) -> str:
    done = state.round.tries[-1]
    who = state.name(done.seat)
    if done.shown:
        new_hand = f", and {who} got a new hand of {done.drew}" if done.drew else ""
        return f" ({codes(done.shown)}){new_hand}"
    return f", and {who} drew {count(done.drew, 'card')}" if done.drew else ""


def _fates(state: State) -> str:
    """What the last play did to anybody's place in the round."""
    felt, numbers = state.round, state.setup.variant.prophet
    done = felt.tries[-1]
    if numbers and felt.prophets and felt.prophets[-1].fell_at == felt.plays:
        spared = f" {state.name(done.seat)} had no penalty." if done.mistaken else ""
        fallen = state.name(felt.prophets[-1].seat)
        return f"{fallen} was overthrown, and drew {numbers.drawn_when_overthrown}.{spared}"
    return (
        f"{state.name(done.seat)} made a mistake, and this late in the round that puts you out."
        if done.expelled
        else ""
    )


def news(state: State) -> str:
    """What has just happened, if a glance at the line would not show it."""
    felt = state.round
    if not felt.tries or felt.offered or felt.laid_open or felt.over:
        return ""
    if felt.prophet and felt.prophet.after == felt.plays:
        return f"{state.name(felt.prophet.seat)} is the Prophet, and now judges every play."
    done = felt.tries[-1]
    if felt.guesses and (guess := felt.guesses[-1]).after == len(felt.tries) and guess.right is False:
        return f"{state.name(guess.seat)}’s guess is not the rule."
    return f"{_cost(state.name(done.seat), done)} {_fates(state)}".strip()


def _cost(who: str, done: Try) -> str:
    takes = f" {who} takes {count(done.drew, 'card')}." if done.drew else ""
    if not done.no_play:
        return f"That was wrong.{takes}" if takes else ""
    if done.mistaken:
        return f"{who} did have a card that fits, and it has gone on the line.{takes}"
    return f"{who} was right that no card fits, and now holds {count(done.drew, 'card')}."


def outcome(claim: Try) -> str:
    if claim.mistaken:
        return f"wrong, drew {count(claim.drew, 'card')}" if claim.drew else "wrong, no penalty"
    return f"right, new hand of {claim.drew}" if claim.drew else "right, went out"


def verdict(guess: Guess) -> str:
    if guess.right is None:
        return "on appeal" if guess.appeal else "waiting for the Rulemaker"
    if guess.appeal is Hearing.WON:
        return "right on appeal, penalty taken back" if guess.drew else "right on appeal"
    if guess.right:
        return "right, no difference found" if guess.searched else "right, that is the rule"
    wrong = "wrong, lost its appeal" if guess.appeal else "wrong"
    return f"{wrong}, drew {count(guess.drew, 'card')}" if guess.drew else f"{wrong}, no penalty"


def report(state: State) -> list[dict[str, Any]]:
    return [
        {
            "finished": felt.over,
            **common,
            "line": [str(face(column.card)) for column in felt.line],
            "wrong": [[str(face(card)) for card in chain(*column.wrong)] for column in felt.line],
            "cards_left": [None if seat == felt.judge else len(hand) for seat, hand in enumerate(felt.hands)],
            "discoverer": felt.discoverer,
            "prophet": felt.prophet.seat if felt.prophet else None,
        }
        for felt, common in zip(state.rounds, state.report(scoring.awards(state)), strict=True)
    ]


def line_in_codes(line: Sequence[Column]) -> str:
    columns = []
    for column in line:
        wrong = ("+".join(str(face(card)) for card in cards) for cards in column.wrong)
        columns.append(f"{face(column.card)} ({' '.join(wrong)})".removesuffix(" ()"))
    return f"Line, with wrong cards in brackets: {' '.join(columns) or 'none yet'}"


def describe(state: State) -> list[str]:
    felt = state.round
    lines = [line_in_codes(felt.line), f"Stock: {len(felt.stock)}"]
    if felt.hint:
        lines.append(f"Hint: “{felt.hint}”")
    if (left := prophet.cards_to_sudden_death(felt)) is not None and not felt.over:
        lines.append(f"Sudden death: {f'in {left} more' if left else 'now'}")
    if felt.expelled:
        lines.append(f"Expelled: {', '.join(map(state.name, felt.expelled))}")
    for each in felt.prophets:
        fall = f" (overthrown at play {each.fell_at})" if each.fell_at else ""
        lines.append(f"Prophet: {state.name(each.seat)}, after play {each.after}{fall}")
    for done in felt.tries:
        if done.no_play:
            cards = codes(done.shown) or face(done.cards[0])
            lines.append(f"No play by {state.name(done.seat)}: {cards} ({outcome(done)})")
    for guess in felt.guesses:
        lines.append(f"Guess by {state.name(guess.seat)}: “{guess.text}” ({verdict(guess)})")
    return lines
