"""The guided first game. A tip follows from the table alone, so any order of play, and undo, are fine."""

from random import Random
from typing import Any

from PySide6.QtCore import QPointF

from jewel_table.core.cards import CardId, deck, face, is_red, spoken
from jewel_table.core.game import Game
from jewel_table.core.match import Match
from jewel_table.games.eleusis import moves
from jewel_table.games.eleusis.state import Step
from jewel_table.games.eleusis.view import EleusisView
from jewel_table.rules.box import BoxedRule
from jewel_table.ui.games.eleusis.line_plan import card_key
from jewel_table.ui.games.eleusis.plan import FeltPlan
from jewel_table.ui.play.guide import Tip, guided_match

_RULE = BoxedRule(
    "red and black take turns", "easy", ("Only colour matters.", "Compare each card with the last.")
)
# The hand, then the starter.
_DEAL = tuple(CardId(f"{code}.1") for code in ("9H", "4S", "QD", "5C", "2H", "KS", "6D", "7C"))
_PLAYS_BEFORE_A_GUESS = 4


def first_game(game: Game[Any, Any]) -> Match[Any, Any]:
    match = guided_match(game, _RULE)
    rest = [card for card in deck(1) if card not in _DEAL]
    Random(0).shuffle(rest)
    match.play(moves.Shuffle(None, (*_DEAL, *rest)))
    match.play(moves.AcceptStarter(0))
    return match


def tip(view: EleusisView, plan: FeltPlan, writing: bool) -> Tip:
    if view.rule and not view.ended:
        return Tip("You found it! Now race to get rid of your cards, or let the computer play them out.")
    if view.rule:
        return Tip(
            "That is the whole game. With friends, you take turns to make the rule, and the fewest "
            "cards left wins. Choose New game on the start screen."
        )
    if writing:
        return Tip("Say the rule in your own words, and press Enter. Stuck? Type “red and black take turns”.")
    if view.step is Step.SORT:
        question = "Would the raised card be right or wrong?"
        return Tip(f"The computer could not read that, so it is testing you. {question}")
    if view.step not in (Step.PLAY, Step.ENVELOPE):
        return Tip("The Rulemaker checks it against the secret rule.")
    missed = any(not done.right for done in view.tries)
    if view.may_guess is not None and (view.ended or (missed and view.plays >= _PLAYS_BEFORE_A_GUESS)):
        return Tip(
            "Look at the colours along the line. After a right card you may guess: press “guess the rule”."
        )
    want_right = missed or view.plays < 2
    last_red = is_red(face(view.line[-1].card))
    hand = view.hands[view.player] or ()
    card = next((card for card in hand if (is_red(face(card)) != last_red) is want_right), None)
    if not view.plays:
        why = "A secret rule says which card may come next. The only way to learn it is to try."
    elif view.guesses and view.guesses[-1].after == view.plays:
        why = "That was not the rule, and it cost you a card. You can guess again after your next right one."
    elif not view.tries[-1].right:
        why = "Wrong: it hangs below the line, and you drew a card. Wrong cards are often the best clues."
    elif want_right:
        why = "Right: the line grows."
    else:
        why = "Right: the line grows. Now see what happens with the same colour twice."
    if not card:
        return Tip(f"{why} Drag any card to the end of the line.")
    text = f"{why} Drag the {spoken(face(card))} to the end of the line."
    return Tip(text, card_key(card), plan.line.next_right.center() + QPointF(0, plan.line.height * 0.35))
