"""Playing Eleusis on the felt."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QPointF, QRectF, QSizeF

from jewel_table.bots import rulemaker
from jewel_table.core.cards import CardId, face
from jewel_table.core.errors import IllegalMove
from jewel_table.core.proof import Sort
from jewel_table.core.text import shortened, tidy
from jewel_table.games.eleusis import moves
from jewel_table.games.eleusis.state import Step
from jewel_table.games.eleusis.view import EleusisView
from jewel_table.ui.art.base import inset
from jewel_table.ui.art.cards import TALL, CardFace
from jewel_table.ui.art.props import Plaque
from jewel_table.ui.commands import Commands
from jewel_table.ui.editor.reader import Reader
from jewel_table.ui.table.controls import Controls, Grip, Prompt, Target, Tools, Writing
from jewel_table.ui.table.felt import FeltPlan, in_order
from jewel_table.ui.table.line_plan import card_key
from jewel_table.ui.table.picture import ON_TOP, Picture, around, sides

# Colours alternate, so that suits are easy to tell apart in the fan.
_SUIT_ORDER = "SHCD"


class EleusisControls(Controls):
    plan: FeltPlan
    _view: EleusisView
    _uncovered = False
    _selected: CardId | None = None
    _writing = False

    @property
    def public(self) -> EleusisView:
        return self._view

    def sync(self, size: QSizeF) -> None:
        super().sync(size)
        seen = self.sitting.match.view(self._view.player) if self._uncovered else self._view
        self.plan = FeltPlan(seen, size, self.scroll.line, self.zoom)

    def moved_on(self) -> None:
        super().moved_on()
        self._view = self.sitting.match.view()
        self._uncovered, self._selected = False, None
        if self._writer is None:
            self.clear_typing()
        self._writing = bool(self.sitting.layout.typing)

    @property
    def _writer(self) -> int | None:
        """The seat that could be writing a hint or a guess."""
        view = self._view
        if self.may(view.judge, moves.GiveHint):
            return view.judge
        return view.may_guess if self.may(view.may_guess, moves.MakeGuess) else None

    @property
    def _hand(self) -> list[CardId]:
        """That of a person whose turn it is."""
        player = self._view.player
        held = None if self._view.by_computer(player) else self.plan.view.hands[player]
        return in_order(held or (), self.sitting.layout.hands.get(player, []))

    @property
    def _covered(self) -> bool:
        return (
            self._view.setup.private_hands and self.may(self._view.player, moves.Play) and not self._uncovered
        )

    def picture(self, seats: Sequence[float]) -> Picture:
        picture = self.plan.picture(
            self.sitting.layout,
            seats,
            self.scroll.ledger,
            playable=self.can_peek,
            writing=self._writing and self._view.step is not Step.STARTER,
        )
        u = self.plan.unit
        for place, piece in enumerate(picture.pieces):
            if self._selected and piece.key == card_key(self._selected) and isinstance(piece.art, CardFace):
                raised = piece.centre - QPointF(0, 20 * u)
                picture.pieces[place] = replace(piece, art=replace(piece.art, picked=True), centre=raised)
        if self._covered:
            rect = around(self.plan.hand.center(), 440 * u, 84 * u)
            name = self._view.setup.names[self._view.player]
            picture.add(
                "curtain",
                Plaque(*sides(rect), f"Pass the laptop to {name}", "Click here to see your hand", u, True),
                rect,
                ON_TOP,
            )
        return picture

    def prompt(self) -> Prompt:
        view = self._view
        lead, task = view.turn.lead, view.turn.task
        if self._writing:
            what = "a hint for everybody" if view.step is Step.STARTER else "your guess at the rule"
            free = view.step is Step.STARTER or not view.held[self._writer or 0]
            cost = "" if free else " A wrong guess costs a card."
            return Prompt(
                self._writer,
                f"write {what}, then press Enter.{cost}",
                ["cancel", "recall", "build-rule", "hand-in"],
                "hand-in",
            )
        if self.thinking:
            return self.thinking
        if view.step is Step.STARTER:
            return Prompt(lead, task, ["hint", "replace-starter", "accept-starter"], "accept-starter")
        if view.step in (Step.CALL, Step.GUESS, Step.SORT):
            return Prompt(lead, task, ["right", "wrong"])
        guess = (
            {}
            if view.may_guess is None
            else {"guess": f"{shortened(view.setup.names[view.may_guess])}: guess the rule"}
        )
        if self._covered:
            first = (
                ""
                if view.may_guess in (None, lead)
                else f" {view.setup.names[view.may_guess or 0]} may guess first."
            )
            return Prompt(
                lead,
                f"take the laptop, and show your hand.{first}",
                ["guess", "show-hand"],
                "show-hand",
                guess,
            )
        if view.step is Step.PLAY:
            return Prompt(
                lead, task, ["coach", "ask-hint", "guess", "hide-hand", "play-card"], "play-card", guess
            )
        prompt = super().prompt()
        if view.computer_judges and view.step is Step.ENVELOPE and view.may_guess is not None:
            prompt = replace(
                prompt, seat=view.may_guess, task="the round is over. Guess the rule, or open the envelope."
            )
        return replace(prompt, buttons=["guess", *prompt.buttons], labels=guess)

    def commands(self) -> Commands:
        view, judge = self._view, self._view.judge
        after = "" if view.setup.guess_ends_round or view.ended else "Play goes on until someone is out. "
        guess = view.guesses[-1].text if view.guesses else ""
        commands = (
            super().commands()
            | self.offer("accept-starter", moves.AcceptStarter(judge))
            | self.offer("replace-starter", moves.ReplaceStarter(judge))
            | self.offer("right", moves.Call(judge, True))
            | self.offer("wrong", moves.Call(judge, False))
            | self.offer(
                "right",
                moves.JudgeGuess(judge, True),
                "Is this guess your rule?",
                f"“{guess}”\n\n{after}",
            )
            | self.offer("wrong", moves.JudgeGuess(judge, False))
            | self.offer("right", Sort(view.turn.lead, True))
            | self.offer("wrong", Sort(view.turn.lead, False))
            | self.offer(
                "stop-round",
                moves.Stop(None),
                "Does the table agree to stop?",
                "The round is scored on the cards held. ",
            )
        )
        if self._writing:
            commands |= {"hand-in": self._hand_in, "cancel": self.cancel}
        elif self._writer is not None:
            commands["hint" if view.step is Step.STARTER else "guess"] = self._take_pen
        if self._covered:
            commands["show-hand"] = self._uncover
        elif self._uncovered:
            commands["hide-hand"] = self.cover
        if self._hand and not view.ended:
            commands["sort-by-value"] = partial(
                self._sort, lambda card: (face(card).rank, _SUIT_ORDER.index(face(card).suit))
            )
            commands["sort-by-suit"] = partial(
                self._sort, lambda card: (_SUIT_ORDER.index(face(card).suit), face(card).rank)
            )
        if self._hand:
            commands |= self.coach(view.player, [face(card) for card in self._hand])
        if self._selected and view.step is Step.PLAY:
            commands["play-card"] = partial(self._play, self._selected)
        return commands

    def writing(self) -> Writing | None:
        if not self._writing:
            return None
        purpose, rect = "Your guess", self.plan.pen_box
        if self._view.step is Step.STARTER:
            purpose, rect = (
                "Your hint",
                around(self.plan.room.center(), self.plan.room.width() * 0.6, rect.height()),
            )
        return Writing(
            purpose,
            rect,
            self.sitting.layout.typing,
            purpose,
            22 * self.plan.unit,
            False,
            self.type_ahead,
            reader=self._reader if self._view.step is not Step.STARTER else None,
            panel=self.plan.hand.adjusted(0, 0, 0, 16 * self.plan.unit),
        )

    @property
    def _reader(self) -> Reader:
        return self.reader("cards", rulemaker.evidence(self._view), rulemaker.line_of(self._view))

    def last_guess(self) -> str:
        return next((guess.text for guess in reversed(self._view.guesses) if guess.seat == self._writer), "")

    def tools(self) -> Tools | None:
        if self._writing or self._view.step is Step.SORT:
            return None
        hand, u = self.plan.hand, self.plan.unit
        return Tools(
            ["sort-by-value", "sort-by-suit"],
            QRectF(hand.right() - 132 * u, hand.bottom(), 132 * u, 0),
            stacked=True,
        )

    def for_pupils(self, key: str) -> bool:
        return any(card_key(card) == key for card in self._view.hands[self._view.player] or ())

    def pick_up(self, key: str) -> Grip | None:
        view, plan, u = self._view, self.plan, self.plan.unit
        self._selected, self.scroll = None, replace(self.scroll, line=0)
        self.sync(plan.table.size())
        plan, width = self.plan, round(84 * u)
        for card in () if view.computer_judges else view.offered:
            if card_key(card) == key:
                return Grip(
                    key,
                    CardFace(plan.line.width, plan.line.height, face(card)),
                    self._verdict_targets(),
                    self._drop_offered,
                )
        for card in self._hand:
            if card_key(card) == key:
                # The same for every card: a wrong card is a legal play, so nothing here may know the rule.
                near = plan.room.adjusted(0, -40 * u, 0, -60 * u).united(inset(plan.line.next_right, -40 * u))
                end = Target("line", near, plan.line.next_right if view.step is Step.PLAY else None)
                art = CardFace(width, round(width * TALL), face(card), in_hand=True)
                return Grip(key, art, [end, Target("hand", plan.hand, None)], partial(self._drop_card, card))
        if key.startswith("card:"):
            self.host.refuse("Cards on the table are evidence, so they stay where they are.")
        return None

    def tap(self, key: str | None, at: QPointF) -> None:
        super().tap(key, at)
        tapped = next((card for card in self._hand if card_key(card) == key), None)
        if key in ("earlier:line", "later:line"):
            return
        if self._covered and key and key.startswith(("curtain", "back:")):
            self._uncover()
        elif self.may(self._view.judge, moves.Call) and key in ("slot:right", "slot:wrong"):
            self.submit(moves.Call(self._view.judge, key == "slot:right"))
        elif self._selected and key == "slot:right":
            self._play(self._selected)
        else:
            self._selected = None if tapped == self._selected else tapped

    def double_tap(self, key: str | None, at: QPointF) -> None:
        super().double_tap(key, at)
        if self._selected and key == card_key(self._selected):
            self._play(self._selected)

    def scrolled_at(self, at: QPointF) -> str:
        return "ledger" if self.plan.guesses.contains(at) else "line"

    def step(self, by: int) -> None:
        if hand := self._hand:
            self._selected = hand[
                (hand.index(self._selected) + by) % len(hand) if self._selected in hand else min(by, 0)
            ]

    def cancel(self) -> None:
        self._writing, self._selected, self._uncovered = False, None, False
        self.clear_typing()

    def cover(self) -> None:
        if self._uncovered:
            self._uncovered, self._selected = False, None

    def tick(self) -> bool:
        view, layout = self._view, self.sitting.layout
        if not view.setup.minute_limit or view.ended or view.step not in (Step.PLAY, Step.CALL, Step.GUESS):
            return False
        layout.seconds = min(layout.seconds + 1, view.setup.minute_limit * 60)
        # A card or a guess that is on the table is judged first, and nothing is redone for anybody.
        if (
            layout.seconds == view.setup.minute_limit * 60
            and view.step is Step.PLAY
            and not self.sitting.match.can_redo
        ):
            self.submit(moves.TimeUp(None))
        else:
            self.sitting.keep_clock()
        return True

    def _uncover(self) -> None:
        if self.host.shared:
            raise IllegalMove(
                "A private hand stays covered while the class can see this screen (View > Screens)."
            )
        self._uncovered = True

    def _take_pen(self) -> None:
        self.cover()
        self._writing = True

    def _hand_in(self) -> None:
        if self._view.step is Step.STARTER:
            self.submit(
                moves.GiveHint(self._writer, tidy(self.sitting.layout.typing)), made=self.clear_typing
            )
        else:
            self.hand_in(self._reader, partial(moves.MakeGuess, self._writer))

    def _play(self, card: CardId) -> None:
        self.submit(moves.Play(self._view.player, (card,)))

    def _sort(self, order: Callable[[CardId], tuple[int, int]]) -> None:
        self.sitting.layout.hands[self._view.player] = sorted(self._hand, key=order)

    def _drop_card(self, card: CardId, target: str | None, at: QPointF) -> None:
        if target == "line":
            self._play(card)
        elif target == "hand":
            hand, fan = self._hand, self.plan.fan(len(self._hand))
            hand.remove(card)
            hand.insert(min(range(len(fan)), key=lambda place: abs(fan[place][0].x() - at.x())), card)
            self.sitting.layout.hands[self._view.player] = hand
        elif self._view.step is Step.PLAY:
            raise IllegalMove("To play a card, drop it on the empty place at the end of the line.")
        else:
            raise IllegalMove("No card can be played until the Rulemaker has answered.")

    def _verdict_targets(self) -> list[Target]:
        """Neither reaches the place where the card waits, so a slip of the hand calls nothing."""
        plan, width = self.plan, self.plan.line.width
        on, below = (
            plan.line.next_right.adjusted(-width / 3, -width, 0, 0),
            inset(plan.line.next_wrong, -width / 3, 0),
        )
        below.setTop(on.bottom())
        below.setBottomRight(QPointF(on.right() - width / 4, max(below.bottom(), plan.hand.bottom())))
        return [Target("right", on, plan.line.next_right), Target("wrong", below, plan.line.next_wrong)]

    def _drop_offered(self, target: str | None, at: QPointF) -> None:
        if target is None:
            raise IllegalMove("Drop it on the line if it is right, or below the line if it is wrong.")
        self.submit(moves.Call(self._view.judge, target == "right"))
