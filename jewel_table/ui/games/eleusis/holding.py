"""The hand on the felt: choosing and arranging its cards, laying out a string, and playing."""

from collections.abc import Callable
from functools import partial
from typing import Any

from msgspec.structs import replace
from PySide6.QtCore import QPointF

from jewel_table.core.cards import CardId, face
from jewel_table.core.errors import IllegalMove
from jewel_table.games.eleusis import moves
from jewel_table.games.eleusis.state import Step
from jewel_table.ui.art.base import inset
from jewel_table.ui.art.cards import TALL, CardFace
from jewel_table.ui.games.eleusis.fan import in_order
from jewel_table.ui.games.eleusis.line_plan import card_key
from jewel_table.ui.games.eleusis.plan import FeltPlan
from jewel_table.ui.play.controls import Controls
from jewel_table.ui.runtime.commands import Commands
from jewel_table.ui.table.contract import Grip, Target

# Colours alternate, so that suits are easy to tell apart in the fan.
_SUIT_ORDER = "SHCD"


def _by_value(card: CardId) -> tuple[int, int]:
    return face(card).rank, _SUIT_ORDER.index(face(card).suit)


def _by_suit(card: CardId) -> tuple[int, int]:
    return _SUIT_ORDER.index(face(card).suit), face(card).rank


class Holding:
    """The hand at the front of the table, and the card or string that is chosen from it."""

    plan: FeltPlan
    selected: CardId | None = None

    def __init__(self, controls: Controls[Any]) -> None:
        self._controls, self._sitting = controls, controls.sitting

    @property
    def hand(self) -> list[CardId]:
        """The cards in the fan, if they are a person's to play or to judge."""
        view, string = self.plan.view, self.string
        holder = view.turn.lead if view.step is Step.NO_PLAY else view.in_front
        held = None if view.by_computer(holder) else view.hands[view.in_front]
        order = self._sitting.layout.hands.get(view.in_front, [])
        return [card for card in in_order(held or (), order) if card not in string]

    @property
    def string(self) -> list[CardId]:
        return self.plan.string_of(self._sitting.layout)

    @property
    def builds_strings(self) -> bool:
        return self.plan.view.step is Step.PLAY and self.plan.view.setup.variant.longest_play > 1

    def commands(self) -> Commands:
        view, hand, string, commands = self.plan.view, self.hand, self.string, Commands()
        if hand and not view.ended:
            commands["sort-by-value"] = partial(self._sort, _by_value)
            commands["sort-by-suit"] = partial(self._sort, _by_suit)
        if string:
            commands |= {"play-string": self.play_string, "take-back": partial(self.lay_out, [])}
        elif hand:
            commands |= self._controls.coaching(view.player, [face(card) for card in hand])
            if self._controls.may(view.player, moves.DeclareNoPlay):
                commands["no-play"] = self._ask_about_no_play
        to_play = view.in_front == view.player and view.step in (Step.PLAY, Step.NO_PLAY)
        if self.selected and to_play and len(string) < view.setup.variant.longest_play:
            commands["play-card"] = partial(self.play, self.selected)
        return commands

    def _ask_about_no_play(self) -> None:
        claim = partial(self._controls.submit, moves.DeclareNoPlay(self.plan.view.player))
        text = "You show everybody your hand. If none fits, you get fewer cards. If one fits, you take more."
        self._controls.host.shell.confirm("Do none of your cards fit the rule?", text, "None fits", claim)

    def pick_up(self, key: str) -> Grip | None:
        plan, step, u, string = self.plan, self.plan.view.step, self.plan.unit, self.string
        card = next((card for card in (*self.hand, *string) if card_key(card) == key), None)
        if not card:
            return None
        slot = plan.string_rect(len(string) - (card in string)) if string else plan.line.next_right
        # The same for every card: a wrong card is a legal play, so nothing here may know the rule.
        near = plan.room.adjusted(0, -40 * u, 0, -60 * u).united(inset(slot, -40 * u))
        lit = slot if step in (Step.PLAY, Step.NO_PLAY) else None
        end, width = Target("line", near, lit, catches=step is Step.PLAY), round(84 * u)
        art = CardFace(width, round(width * TALL), face(card), in_hand=True)
        return Grip(key, art, [end, Target("hand", plan.hand, None)], partial(self._drop, card))

    def play(self, card: CardId) -> None:
        view = self.plan.view
        if view.in_front != view.player:
            raise IllegalMove(f"It is {view.setup.names[view.player]}’s turn, so your card has to wait.")
        if view.step is Step.NO_PLAY:
            self._controls.submit(moves.JudgeHand(view.turn.lead, card))
        elif self.builds_strings:
            self.lay_out([*self.string, card])
        else:
            self._controls.submit(moves.Play(view.player, (card,)))

    def lay_out(self, string: list[CardId]) -> None:
        if len(string) > (most := self.plan.view.setup.variant.longest_play):
            raise IllegalMove(f"A string has at most {most} cards. Play it, or take one back.")
        self._sitting.layout.string, self.selected = string, None
        self._controls.scroll = replace(self._controls.scroll, line=0)

    def play_string(self) -> None:
        move = moves.Play(self.plan.view.player, tuple(self.string))
        self._controls.submit(move, made=partial(self.lay_out, []))

    def _sort(self, order: Callable[[CardId], tuple[int, int]]) -> None:
        self._sitting.layout.hands[self.plan.view.in_front] = sorted((*self.hand, *self.string), key=order)

    def _drop(self, card: CardId, target: str | None, at: QPointF) -> None:
        plan, string = self.plan, self.string
        if target == "line" and card in string:
            distances = [abs(plan.string_rect(place).center().x() - at.x()) for place in range(len(string))]
            place = distances.index(min(distances))
            string.remove(card)
            self.lay_out([*string[:place], card, *string[place:]])
        elif target == "line":
            self.play(card)
        elif target == "hand":
            hand = [other for other in self.hand if other != card]
            hand.insert(plan.fan(len(hand) + 1).nearest(at), card)
            self._sitting.layout.hands[plan.view.in_front] = hand
            self.lay_out([other for other in string if other != card])
        elif plan.view.step in (Step.PLAY, Step.NO_PLAY):
            raise IllegalMove("To play a card, drop it on the empty place at the end of the line.")
        else:
            raise IllegalMove("No card can be played until the verdict has been given.")
