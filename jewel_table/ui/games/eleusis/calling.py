"""Judging on the felt, by the Rulemaker or the Prophet: a card, a string, or a hand that is laid open."""

from functools import partial
from typing import Any

from PySide6.QtCore import QPointF

from jewel_table.core.cards import CardId, face
from jewel_table.core.errors import IllegalMove
from jewel_table.games.eleusis import moves
from jewel_table.games.eleusis.state import Step
from jewel_table.ui.art.base import inset
from jewel_table.ui.art.cards import CardFace
from jewel_table.ui.games.eleusis.line_plan import card_key
from jewel_table.ui.games.eleusis.plan import FeltPlan
from jewel_table.ui.play.contract import Prompt
from jewel_table.ui.play.controls import Controls
from jewel_table.ui.runtime.commands import Commands
from jewel_table.ui.table.contract import Grip, Target


class Calling:
    """The prompts, buttons and drags of whoever is judging a play."""

    def __init__(self, controls: Controls[Any], plan: FeltPlan) -> None:
        self._controls, self._plan, self._view = controls, plan, plan.view
        self._seat = plan.view.turn.lead

    def prompt(self) -> Prompt:
        view, task = self._view, self._view.turn.task
        if view.step is Step.CALL and view.foretold is None:
            return Prompt(self._seat, task, ["right", "wrong"])
        if view.step is Step.CALL:
            yes, no = ("right", "wrong") if view.foretold else ("wrong", "right")
            labels = {
                yes: f"Yes, {yes} ({yes[0].upper()})",
                no: f"No, the Prophet is wrong ({no[0].upper()})",
            }
            return Prompt(self._seat, task, [yes, no], labels=labels, looks={yes: "yes", no: "no"})
        verb = {None: "", True: ": confirm", False: ": the Prophet is wrong"}[view.foretold]
        fits = "No, this one fits" if verb else "This one fits"
        labels = {"nothing-fits": f"Nothing fits{verb}", "play-card": fits}
        return Prompt(self._seat, task, ["pick-fits", "nothing-fits", "play-card"], "play-card", labels)

    def commands(self) -> Commands:
        offer, seat = self._controls.offer, self._seat
        commands = offer("right", moves.Call(seat, True)) | offer("wrong", moves.Call(seat, False))
        for card in self._view.offered:
            commands |= offer("pick-fits", moves.JudgeHand(seat, card))
        return commands | offer("nothing-fits", moves.JudgeHand(seat, None))

    def pick_up(self, key: str) -> Grip | None:
        line = self._plan.line
        for card in self._view.offered:
            if card_key(card) == key:
                art = CardFace(line.width, line.height, face(card))
                if self._view.step is Step.CALL and self._controls.may(self._seat, moves.Call):
                    return Grip(key, art, self._targets(), self._drop)
                if self._controls.may(self._seat, moves.JudgeHand):
                    on = Target("right", inset(line.next_right, -line.width / 3), line.next_right)
                    return Grip(key, art, [on], partial(self._confirm, card))
        return None

    def tap(self, key: str | None) -> bool:
        """True if it was a call."""
        called = self._controls.may(self._seat, moves.Call) and key in ("slot:right", "slot:wrong")
        if called:
            self._controls.submit(moves.Call(self._seat, key == "slot:right"))
        return called

    def _targets(self) -> list[Target]:
        """Neither reaches the place where the card waits, so a slip of the hand calls nothing."""
        plan, width = self._plan, self._plan.line.width
        on = plan.line.next_right.adjusted(-width / 3, -width, 0, 0)
        below = inset(plan.line.next_wrong, -width / 3, 0)
        below.setTop(on.bottom())
        below.setBottomRight(QPointF(on.right() - width / 4, max(below.bottom(), plan.hand.bottom())))
        return [Target("right", on, plan.line.next_right), Target("wrong", below, plan.line.next_wrong)]

    def _drop(self, target: str | None, at: QPointF) -> None:
        if target is None:
            raise IllegalMove("Drop it on the line if it is right, or below the line if it is wrong.")
        self._controls.submit(moves.Call(self._seat, target == "right"))

    def _confirm(self, card: CardId, target: str | None, at: QPointF) -> None:
        if target is None:
            raise IllegalMove(
                "Drop it on the line if it fits. If not, play one that does, or press Nothing fits."
            )
        self._controls.submit(moves.JudgeHand(self._seat, card))
