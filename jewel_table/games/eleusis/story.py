"""The felt in public words: the history, and what `show` prints."""

from typing import Any

from jewel_table.core.cards import face
from jewel_table.core.moves import Move, NextRound, RecordRule
from jewel_table.core.text import count
from jewel_table.games.eleusis import moves, scoring
from jewel_table.games.eleusis.state import Column, Guess, State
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
            return f"{who}, the Rulemaker, sealed a rule."
        case moves.Shuffle() if old.line:
            return "The stock ran out, and a fresh deck was shuffled in."
        case moves.Shuffle():
            return f"The cards were dealt, and {named((new.line[0].card,))} was turned up."
        case moves.GiveHint():
            return f"{who} gave a hint: “{move.text}”."
        case moves.ReplaceStarter():
            return f"{who} replaced the starter with {named((new.line[0].card,))}."
        case moves.AcceptStarter():
            return f"{who} accepted the starter."
        case moves.Play():
            return f"{who} played {named(move.cards)}."
        case moves.Call() if move.right:
            return f"{who} said that the card was right."
        case moves.Call():
            drawn = count(len(new.dealt_to) - len(old.dealt_to), "card")
            return f"{who} said that the card was wrong, and {before.name(old.player)} drew {drawn}."
        case moves.MakeGuess():
            return f"{who} guessed “{move.text}”."
        case moves.JudgeGuess():
            return f"{before.name(new.guesses[-1].seat)}’s guess: {verdict(new.guesses[-1])}."
        case NextRound():
            return f"{after.name(new.judge)} became the Rulemaker."
    return after.common_line(move)


def verdict(guess: Guess) -> str:
    if guess.right is None:
        return "waiting for the Rulemaker"
    if guess.right:
        return "right, no difference found" if guess.searched else "right, that is the rule"
    return f"wrong, drew {count(guess.drew, 'card')}" if guess.drew else "wrong, no penalty"


def _wrong(column: Column) -> list[str]:
    return [str(face(card)) for cards in column.wrong for card in cards]


def report(state: State) -> list[dict[str, Any]]:
    return [
        {
            "finished": felt.over,
            **common,
            "line": [str(face(column.card)) for column in felt.line],
            "wrong": [_wrong(column) for column in felt.line],
            "cards_left": [None if seat == felt.judge else len(hand) for seat, hand in enumerate(felt.hands)],
            "discoverer": felt.discoverer,
            "prophet": None,
        }
        for felt, common in zip(state.rounds, state.report(scoring.awards(state)), strict=True)
    ]


def describe(state: State) -> list[str]:
    felt = state.round
    columns = (
        f"{face(column.card)} ({' '.join(_wrong(column))})".removesuffix(" ()") for column in felt.line
    )
    lines = [
        f"Line, with wrong cards in brackets: {' '.join(columns) or 'none yet'}",
        f"Stock: {len(felt.stock)}",
    ]
    if felt.hint:
        lines.append(f"Hint: “{felt.hint}”")
    return lines + [
        f"Guess by {state.name(guess.seat)}: “{guess.text}” ({verdict(guess)})" for guess in felt.guesses
    ]
