"""Moving the pieces of a class game, by the teacher or by a pupil at the board."""

from functools import partial

from PySide6.QtCore import QPointF

from jewel_table.core.errors import IllegalMove
from jewel_table.core.moves import Move
from jewel_table.core.notes import Zone
from jewel_table.core.proof import Sort
from jewel_table.files.layout import Layout
from jewel_table.games.classroom import moves
from jewel_table.games.classroom.state import JUDGE, Entry, Stage
from jewel_table.games.classroom.view import ClassView
from jewel_table.ui.games.classroom.bench import DONE
from jewel_table.ui.games.classroom.cards_plan import CardsPlan
from jewel_table.ui.games.classroom.notes_plan import NotesPlan
from jewel_table.ui.games.classroom.plan import ANSWERS, ClassPlan
from jewel_table.ui.games.eleusis.line_plan import card_key
from jewel_table.ui.play.controls import Controls
from jewel_table.ui.play.notes import note_key, spot_in, zone_targets
from jewel_table.ui.table.contract import Grip, Target
from jewel_table.ui.table.picture import Sight

END = "end"
"""The key of the piece that ends the round. Only the teacher's table has it."""


def plan_for(view: ClassView, layout: Layout, sight: Sight) -> ClassPlan:
    return (CardsPlan if view.setup.about_cards else NotesPlan)(view, layout, sight)


class Pieces:
    """What dragging and tapping do on one plan of the table."""

    def __init__(self, controls: Controls[ClassView], plan: ClassPlan) -> None:
        self._controls, self._plan, self._view = controls, plan, plan.view

    def answer(self, fits: bool) -> Move | None:
        """What yes or no means for the piece in question: a prediction, a verdict, or a step of a proof."""
        view = self._view
        if view.stage is Stage.HELD:
            return moves.Predict(None, "yes" if fits else "no")
        if self._controls.may(JUDGE, moves.Verdict):
            return moves.Verdict(JUDGE, fits)
        return Sort(view.tried.team, fits) if view.tried and view.proof else None

    def on_the_bench(self, key: str | None) -> int | None:
        """The place of that piece among those that everybody is sorting."""
        quiz = self._view.quiz if self._view.stage is Stage.SORTING else None
        entries = [quiz.entry(place) for place in range(len(quiz.items))] if quiz else []
        keys = [
            card_key(each.card) if self._view.setup.about_cards else note_key(each.number) for each in entries
        ]
        return keys.index(key) if key in keys else None

    def for_pupils(self, key: str) -> bool:
        if key == DONE or self.on_the_bench(key) is not None:
            return True
        if key == END:
            return False
        if key == self._plan.question or key.startswith("answer:"):
            return self._view.stage is not Stage.VERDICT
        return key.startswith(("note:", "suit:")) or self._view.stage is Stage.CALLING

    def pick_up(self, key: str) -> Grip | None:
        plan = self._plan
        if key == plan.question and self.answer(True):
            targets = [Target(name, rect, rect) for name, rect in plan.answers.items()]
            return Grip(key, plan.carried(key), targets, self._drop_question)
        if isinstance(plan, CardsPlan) and key in plan.choices and self._view.stage is Stage.CALLING:
            end = Target("line", plan.room, plan.line.next_right)
            return Grip(key, plan.carried(key), [end], partial(self._drop_card, str(plan.choices[key])))
        entry = next((entry for entry in self._view.entries if note_key(entry.number) == key), None)
        if isinstance(plan, NotesPlan) and entry:
            home, sifting = plan.zone_of(entry), self._view.stage is Stage.SIFT
            targets = zone_targets(plan.zones, [*Zone] if sifting else [home], home)
            return Grip(key, plan.carried(key), targets, partial(self._drop_note, plan, entry))
        return None

    def tap(self, key: str | None, at: QPointF) -> None:
        kind, _, name = (key or "").partition(":")
        if kind == "answer":
            self._drop_question(name, at)
        for suit in ("C", "D", "H", "S"):
            if (kind, name) == ("suit", suit):
                self._controls.sitting.layout.suit = suit

    def _drop_question(self, target: str | None, at: QPointF) -> None:
        if target and (move := self.answer(ANSWERS[target])):
            self._controls.submit(move)

    def _drop_card(self, code: str, target: str | None, at: QPointF) -> None:
        if target:
            self._controls.submit(moves.CallOut(self._view.team, self._view.next_number, code))

    def _drop_note(self, plan: NotesPlan, entry: Entry, target: str | None, at: QPointF) -> None:
        if not target:
            return
        zone, tried = Zone(target), self._view.tried
        lay = partial(self._controls.sitting.layout.lay, entry.number, zone, spot_in(plan.zones[zone], at))
        if zone is plan.zone_of(entry):
            lay()
        elif tried and self._view.stage is Stage.SIFT:
            self._controls.submit(moves.SiftNote(tried.team, entry.number, zone is Zone.SIEVE), made=lay)
        else:
            raise IllegalMove("Notes cross over only when a team sifts them.")
