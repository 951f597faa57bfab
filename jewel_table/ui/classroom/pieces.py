"""Moving the pieces of a class game, by the teacher or by a pupil at the board."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QPointF, QSizeF

from jewel_table.core.errors import IllegalMove
from jewel_table.core.moves import Move
from jewel_table.core.notes import Zone
from jewel_table.core.proof import Sort
from jewel_table.games.classroom import moves
from jewel_table.games.classroom.state import JUDGE, Entry, Stage
from jewel_table.games.classroom.view import ClassView
from jewel_table.ui.board.plan import note_key
from jewel_table.ui.classroom.cards_plan import CardsPlan
from jewel_table.ui.classroom.floor_plan import ANSWERS, FloorPlan
from jewel_table.ui.classroom.notes_plan import NotesPlan
from jewel_table.ui.classroom.plans import plan_for
from jewel_table.ui.table.contract import Grip, Target
from jewel_table.ui.table.controls import Controls
from jewel_table.ui.table.picture import Picture


class ClassPieces(Controls):
    taps_carry = True
    plan: FloorPlan
    _view: ClassView

    @property
    def public(self) -> ClassView:
        return self._view

    def sync(self, size: QSizeF) -> None:
        super().sync(size)
        self.plan = plan_for(self._view, self.sitting.layout, size, self.scroll, self.zoom)

    def moved_on(self) -> None:
        super().moved_on()
        self._view = self.sitting.match.view()

    def picture(self, seats: Sequence[float]) -> Picture:
        return self.plan.picture()

    def answer(self, fits: bool) -> Move | None:
        """What yes or no means for the piece in question: a prediction, a verdict, or a step of a proof."""
        view = self._view
        if view.stage is Stage.HELD:
            return moves.Predict(None, "yes" if fits else "no")
        if self.may(JUDGE, moves.Verdict):
            return moves.Verdict(JUDGE, fits)
        return Sort(view.tried.team, fits) if view.tried and view.proof else None

    def for_pupils(self, key: str) -> bool:
        if key == self.plan.question or key.startswith("answer:"):
            return self._view.stage is not Stage.VERDICT
        return key.startswith(("note:", "suit:")) or self._view.stage is Stage.CALLING

    def pick_up(self, key: str) -> Grip | None:
        plan = self.plan
        if key == plan.question and self.answer(True):
            targets = [Target(name, rect, rect) for name, rect in plan.answers.items()]
            return Grip(key, plan.carried(key), targets, self._drop_question)
        if isinstance(plan, CardsPlan) and key in plan.choices and self._view.stage is Stage.CALLING:
            end = Target("line", plan.room, plan.line.next_right)
            return Grip(key, plan.carried(key), [end], partial(self._drop_card, str(plan.choices[key])))
        entry = next((entry for entry in self._view.entries if note_key(entry.number) == key), None)
        if isinstance(plan, NotesPlan) and entry:
            home, sifting = plan.zone_of(entry), self._view.stage is Stage.SIFT
            targets = [
                Target(zone.value, rect, rect if sifting or zone is home else None, zone is home)
                for zone, rect in plan.zones.items()
            ]
            return Grip(key, plan.carried(key), targets, partial(self._drop_note, plan, entry))
        return None

    def tap(self, key: str | None, at: QPointF) -> None:
        super().tap(key, at)
        kind, _, name = (key or "").partition(":")
        if kind == "answer":
            self._drop_question(name, at)
        for suit in ("C", "D", "H", "S"):
            if (kind, name) == ("suit", suit):
                self.sitting.layout.suit = suit

    def scrolled_at(self, at: QPointF) -> str:
        return "ledger" if self.plan.guesses.contains(at) else "line"

    def _drop_question(self, target: str | None, at: QPointF) -> None:
        if target and (move := self.answer(ANSWERS[target])):
            self.submit(move)

    def _drop_card(self, code: str, target: str | None, at: QPointF) -> None:
        if target:
            self.submit(moves.CallOut(self._view.team, self._view.next_number, code))

    def _drop_note(self, plan: NotesPlan, entry: Entry, target: str | None, at: QPointF) -> None:
        if not target:
            return
        zone, tried = Zone(target), self._view.tried

        def lay() -> None:
            laid = self.sitting.layout.spots.setdefault(zone, {})
            laid.pop(entry.number, None)
            laid[entry.number] = plan.spot(zone, at)

        if zone is plan.zone_of(entry):
            lay()
        elif tried and self._view.stage is Stage.SIFT:
            self.submit(moves.SiftNote(tried.team, entry.number, zone is Zone.SIEVE), made=lay)
        else:
            raise IllegalMove("Notes cross over only when a team sifts them.")
