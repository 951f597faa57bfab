"""Trying cards and guessing, alone on the felt."""

from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import QPointF, QSizeF

from jewel_table.bots.deduction import evidence, line_of
from jewel_table.core.cards import Card, spoken
from jewel_table.core.errors import IllegalMove
from jewel_table.core.moves import Move
from jewel_table.core.proof import Sort
from jewel_table.core.puzzle import PER_WRONG_GUESS
from jewel_table.core.text import count
from jewel_table.games.deduction import moves
from jewel_table.games.deduction.state import PLAYER, Step
from jewel_table.games.deduction.story import outcome
from jewel_table.games.deduction.view import DeductionView
from jewel_table.games.eleusis.moves import MakeGuess
from jewel_table.rules.reader import Reader
from jewel_table.ui.art.base import inset
from jewel_table.ui.art.cards import CardFace
from jewel_table.ui.games.deduction.plan import SPREAD, DeductionPlan, deck_key
from jewel_table.ui.games.eleusis.text_form import cards_named, line_section, trial_section
from jewel_table.ui.play.contract import Prompt
from jewel_table.ui.play.controls import GIVING_UP_A_PUZZLE, Controls, stepped
from jewel_table.ui.play.text_form import Section
from jewel_table.ui.runtime.commands import Commands
from jewel_table.ui.table.contract import Grip, Target, Writing
from jewel_table.ui.table.picture import Picture, Sight, sides

_IN_A_SUIT = 13


class DeductionControls(Controls[DeductionView]):
    """Any card of the deck can be dragged, tapped or stepped to, and a guess can be written at any time."""

    plan: DeductionPlan
    _chosen: Card | None = None
    _latest: Card | None = None
    """The arrow keys go on from there."""
    _dropped_at: QPointF | None = None
    _writing = False

    def sync(self, size: QSizeF) -> None:
        super().sync(size)
        self.plan = DeductionPlan(self.public, Sight(size, self.scroll, self.zoom))

    def moved_on(self) -> None:
        super().moved_on()
        self._chosen = None
        self._writing = bool(self.sitting.layout.typing) and self.may(PLAYER, MakeGuess)

    def picture(self) -> Picture:
        return self.plan.picture(self._chosen, self._writing, self._dropped_at)

    def prompt(self) -> Prompt:
        view = self.public
        if self._writing:
            task = (
                f"write your guess, then press Enter. A wrong one counts as {count(PER_WRONG_GUESS, 'card')}."
            )
            return Prompt(PLAYER, task, ["cancel", "recall", "build-rule", "hand-in"], "hand-in")
        if self.thinking:
            return self.thinking
        if view.step is Step.SORT:
            return Prompt(PLAYER, view.turn.task, ["give-up", "right", "wrong"])
        if view.step is not Step.TRY:
            return super().prompt()
        buttons = ["puzzles", "give-up", "coach", "ask-hint", "appeal", "guess", "play-card"]
        if self._chosen:
            return Prompt(PLAYER, f"press Enter to try the {spoken(self._chosen)}.", buttons, "play-card")
        # Not on Enter, which may have been meant for one more card.
        return Prompt(PLAYER, view.turn.task, buttons, looks={"guess": "primary"})

    def commands(self) -> Commands:
        commands = (
            super().commands()
            | self.offer("give-up", moves.GiveUp(PLAYER), "Give up?", GIVING_UP_A_PUZZLE)
            | self.offer("right", Sort(PLAYER, True))
            | self.offer("wrong", Sort(PLAYER, False))
        )
        if self._writing:
            return commands | {"hand-in": self._hand_in, "cancel": self.cancel}
        if self.public.step is Step.TRY:
            commands |= {"guess": self._take_pen, "next-suit": partial(self.step, _IN_A_SUIT)}
            commands |= self.coaching(PLAYER)
        if self._chosen:
            commands["play-card"] = partial(self._try, self._chosen)
        return commands

    def writing(self) -> Writing | None:
        if not self._writing:
            return None
        plan, text = self.plan, self.sitting.layout.typing
        writing = Writing(
            "Your guess", plan.pen_box, text, "Your guess", 22 * plan.unit, False, self.type_ahead
        )
        return replace(writing, reader=self._reader, panel=inset(plan.front, -4 * plan.unit))

    def in_words(self) -> list[Section]:
        view = self.public
        keys = (
            "The arrow keys choose any card, S goes to the next suit, and Enter tries it. G guesses the rule."
        )
        return [
            ("To be judged", [cards_named([view.offered])] if view.offered else []),
            trial_section(view),
            line_section(view.line),
            ("Guesses", [f"{each.text}. {outcome(each, view.laid)}" for each in view.guesses]),
            ("The deck", [keys, "Ace is 1, jack 11, queen 12 and king 13."] * view.sealed),
        ]

    def judge_with(self, move: Move) -> str:
        super().judge_with(move)
        view = self.sitting.match.view()
        if not isinstance(move, moves.Answer) or move.right:
            return ""
        free = " That cost nothing." if view.guesses[-1].sent_back else ""
        return outcome(view.guesses[-1], view.laid) + free

    def appeal_stakes(self) -> str:
        return "If you sort them all rightly, you have found the rule, and that guess costs nothing."

    def last_guess(self) -> str:
        return self.public.guesses[-1].text if self.public.guesses else ""

    def selection(self) -> str:
        return f"The {spoken(self._chosen)}." if self._chosen else ""

    def where_to_write(self) -> str:
        return "To write a guess, first press Guess the rule." if self.public.step is Step.TRY else ""

    def for_pupils(self, key: str) -> bool:
        return self._card_at(key) is not None

    def pick_up(self, key: str) -> Grip | None:
        self._chosen, self.scroll = None, replace(self.scroll, line=0)
        self.sync(self.plan.table.size())
        if not (card := self._card_at(key)):
            return None
        plan = self.plan
        end = Target("line", plan.room, plan.line.next_right, catches=True)
        art = CardFace(*sides(plan.in_the_deck(card)), card, in_hand=True)
        return Grip(key, art, [end, Target("deck", plan.front, None)], partial(self._drop, card))

    def tap(self, key: str | None, at: QPointF) -> None:
        super().tap(key, at)
        if self._chosen and (key == "slot" or (key is None and self.plan.room.contains(at))):
            self._try(self._chosen)
        elif self.public.step is Step.TRY:
            self._chosen = None if self._card_at(key) == self._chosen else self._card_at(key)

    def double_tap(self, key: str | None, at: QPointF) -> None:
        super().double_tap(key, at)
        if self._chosen and self._card_at(key) == self._chosen:
            self._try(self._chosen)

    def step(self, by: int) -> None:
        if self.public.step is Step.TRY:
            self._chosen = self._latest = stepped(SPREAD, self._chosen or self._latest, by)

    def cancel(self) -> None:
        self._writing, self._chosen = False, None
        self.clear_typing()

    @property
    def _reader(self) -> Reader:
        return self.reader("cards", evidence(self.public), line_of(self.public))

    def _card_at(self, key: str | None) -> Card | None:
        return next((card for card in SPREAD if deck_key(card) == key), None)

    def _drop(self, card: Card, target: str | None, at: QPointF) -> None:
        if target == "line":
            self._try(card, at)
        elif target is None:
            raise IllegalMove("To try a card, drop it on the empty place at the end of the line.")

    def _try(self, card: Card, dropped_at: QPointF | None = None) -> None:
        if self.public.step is not Step.TRY:
            raise IllegalMove("Wait for the answer first.")
        self._latest, self._dropped_at = card, dropped_at
        self.submit(moves.TryCard(PLAYER, str(card)))

    def _take_pen(self) -> None:
        self._writing, self._chosen = True, None

    def _hand_in(self) -> None:
        self.hand_in(self._reader, self.sitting.layout.typing, partial(MakeGuess, PLAYER), self.clear_typing)
