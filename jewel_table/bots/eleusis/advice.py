"""Help for a person who is the Rulemaker. It is given the Rulemaker's view."""

from jewel_table.bots.eleusis import rulemaker
from jewel_table.core.cards import face, spoken
from jewel_table.core.moves import Move
from jewel_table.games.eleusis import moves as cards
from jewel_table.games.eleusis.view import EleusisView
from jewel_table.rules.cards.rule import CardRule, can_start


def warning(view: EleusisView, secret: CardRule, move: Move) -> str:
    line = rulemaker.line_of(view)
    if isinstance(move, cards.Call) and rulemaker.is_right(view, secret) != move.right:
        play = "string" if len(view.offered) > 1 else "card"
        return f"By your rule, that {play} is {'wrong' if move.right else 'right'}."
    if isinstance(move, cards.JudgeHand) and (fault := _about_a_hand(view, secret, move)):
        return f"By your rule, {fault}"
    if isinstance(move, cards.AcceptStarter) and not can_start(secret, line[0]):
        return "By your rule, that card cannot start the line, or no card can follow it."
    guess = rulemaker.guess_in_play(view)
    if guess and isinstance(move, cards.JudgeGuess):
        why_not, _ = rulemaker.fault_in(view, secret, guess)
        if why_not and move.right:
            return "That guess is not your rule: hold down the envelope to see why."
        if not why_not and not move.right:
            return "That guess means the same as your rule."
    return ""


def _about_a_hand(view: EleusisView, secret: CardRule, move: cards.JudgeHand) -> str:
    fit = rulemaker.fitting_in_hand(view, secret)
    if view.offered and view.offered[0] in fit:
        same = move.fitting and face(move.fitting) == face(view.offered[0])
        return "" if same else "the Prophet’s card fits."
    if move.fitting in fit or not (move.fitting or fit):
        return ""
    if not fit:
        return "nothing in that hand fits."
    wrong = "that is not the card to play" if move.fitting else "something fits"
    return f"{wrong}. Go back, and hold down the envelope to see what does."


def suggestions(view: EleusisView, secret: CardRule) -> str:
    if view.open_hand:
        fit = list(dict.fromkeys(spoken(face(card)) for card in rulemaker.fitting_in_hand(view, secret)))
        more = ", and more" if len(fit) > 4 else ""
        return f"These fit: {', '.join(fit[:4])}{more}." if fit else "Nothing fits."
    if guess := rulemaker.guess_in_play(view):
        return rulemaker.fault_in(view, secret, guess)[0] or "I can find no difference from your rule."
    return ""
