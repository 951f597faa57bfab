"""The felt in public words: the history, and what `show` prints."""

from collections.abc import Sequence
from itertools import chain
from typing import Any

from jewel_table.core.cards import face, spoken
from jewel_table.core.moves import Move, RecordRule
from jewel_table.core.points import Award
from jewel_table.core.text import listed, quoted_last
from jewel_table.games.deduction import moves
from jewel_table.games.deduction.state import PLAYER, Guess, Laid, State, columns, tally_of
from jewel_table.games.eleusis.moves import Call, MakeGuess
from jewel_table.games.eleusis.story import line_in_codes


def _verdict(laid: Laid) -> str:
    return f"the {spoken(face(laid.card))} is {'right' if laid.right else 'wrong'}"


def outcome(guess: Guess, laid: Sequence[Laid]) -> str:
    """What came of a guess, as a sentence."""
    if guess.right:
        return "That is the rule!"
    if guess.right is None or guess.against is None:
        return "It has not been judged."
    card, last = laid[guess.against], columns(laid[: guess.against])[-1].card
    said = "no" if card.right else "yes"
    return f"After the {spoken(face(last))}, {_verdict(card)}, but your guess says {said}."


def narrate(before: State, move: Move, after: State) -> str:
    who, table = before.name(move.seat), after.round
    match move:
        case RecordRule():
            return f"{who}, the Rulemaker, sealed a rule."
        case moves.Begin():
            starter, *clues = table.laid
            told = f" Then {listed([*map(_verdict, clues)])}." if clues else ""
            return f"The line starts with the {spoken(face(starter.card))}.{told}"
        case moves.TryCard() if table.offered:
            return f"{who} tried the {spoken(face(table.offered))}."
        case Call():
            return f"{who} said that {_verdict(table.laid[-1])}."
        case MakeGuess():
            return f"{who} guessed {quoted_last(move.text)}"
        case moves.Answer():
            return outcome(table.guesses[-1], table.laid) + f" {table.revelation}" * move.right
        case moves.GiveUp():
            return f"{who} gave up. {table.revelation}"
    return after.common_line(move)


def awards(state: State) -> list[Award]:
    tally = tally_of(state)
    return [Award(0, PLAYER, tally.cost, f"{tally.spent} used")] if state.round.shown else []


def report(state: State) -> list[dict[str, Any]]:
    table, line, [common] = state.round, columns(state.round.laid), state.report(awards(state))
    return [
        {
            "finished": table.shown,
            **common,
            "line": [str(face(column.card)) for column in line],
            "wrong": [[str(face(card)) for card in chain(*column.wrong)] for column in line],
            "cards_left": [None, 0],
            "discoverer": PLAYER if table.found else None,
            "prophet": None,
        }
    ]


def describe(state: State) -> list[str]:
    table = state.round
    guesses = (f"Guess: “{guess.text}”. {outcome(guess, table.laid)}" for guess in table.guesses)
    return [line_in_codes(columns(table.laid)), *guesses]
