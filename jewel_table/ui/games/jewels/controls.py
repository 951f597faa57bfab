"""Playing Jewels in the Sand on the board."""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import QPointF, QRectF, QSizeF

from jewel_table.bots.jewels.sultan import evidence as sultan_evidence
from jewel_table.core import limits
from jewel_table.core.errors import IllegalMove
from jewel_table.core.faces import Pegged, Photo, recaptioned
from jewel_table.core.moves import Move
from jewel_table.core.notes import Kind, Zone
from jewel_table.core.proof import Sort
from jewel_table.core.reasons import Why
from jewel_table.core.text import count, tidy
from jewel_table.files.layout import Draft
from jewel_table.games.jewels import moves
from jewel_table.games.jewels.state import Step
from jewel_table.games.jewels.view import JewelsView, NoteView
from jewel_table.rules.jewels.domains import DOMAINS
from jewel_table.rules.reader import Reader
from jewel_table.ui.art.notes import NoteFace
from jewel_table.ui.games.jewels import guide, spots, text_form
from jewel_table.ui.games.jewels.draft import can_peel
from jewel_table.ui.games.jewels.drafting import Drafting
from jewel_table.ui.games.jewels.plan import BoardPlan, pad_key
from jewel_table.ui.play.contract import Host, Prompt, Tools
from jewel_table.ui.play.controls import GIVING_UP_A_PUZZLE, Controls, stepped
from jewel_table.ui.play.guide import Tip
from jewel_table.ui.play.notes import look_of, note_key, zone_targets
from jewel_table.ui.play.sitting import Sitting
from jewel_table.ui.play.text_form import Section
from jewel_table.ui.runtime.commands import Commands
from jewel_table.ui.table.contract import Grip, Writing
from jewel_table.ui.table.picture import ON_TOP, Picture, Piece, around, kept_inside, sides
from jewel_table.ui.widgets.geoboard import Pegging
from jewel_table.ui.widgets.sources import Source

_BUTTONS: dict[Step, tuple[list[str], str | None]] = {
    Step.OPENING: (["peel-jewel", "peel-sand"], None),
    Step.SIEVE: (
        ["puzzles", "tidy", "recall", "build-rule", "give-up", "coach", "ask-hint", "record-sieve"],
        "record-sieve",
    ),
    Step.SIFT: (["tidy", "sift"], "sift"),
    Step.SORT: (["call-jewel", "call-sand"], None),
    Step.TEST: (["decline-test", "call-jewel", "call-sand"], None),
    Step.ANSWER: (["send-back", "peel-jewel", "peel-sand", "concede"], None),
    Step.APPEAL: (["refuse-appeal", "concede"], None),
    Step.OTHER_KIND: (["peel-jewel", "peel-sand", "no-other-kind"], None),
}
_APPEAL_HEIGHT = 50
_DISPROOFS = {"peel-jewel": "It misses a jewel", "peel-sand": "It catches sand"}


class JewelsControls(Controls[JewelsView]):
    """Writing, sifting and judging notes on the board."""

    suggestions_heading = "Counterexamples"
    plan: BoardPlan
    _selected: int | None = None
    _correction: str | None = None
    _held: str | None = None
    """The white note that is to be judged, once it has been clicked."""
    _pointing = False

    def __init__(self, sitting: Sitting, host: Host) -> None:
        super().__init__(sitting, host)
        self._drafting = Drafting(self)

    def sync(self, size: QSizeF) -> None:
        super().sync(size)
        self.plan = self._drafting.plan = BoardPlan(self.public, size, self.zoom)
        layout = self.sitting.layout
        layout.spots = spots.completed(layout.spots, self.public.notes)

    def moved_on(self) -> None:
        super().moved_on()
        self._held = None
        self._selected, self._correction, self._pointing, self._drafting.sketching = None, None, False, False

    @property
    def _note(self) -> NoteView | None:
        return next((note for note in self.public.notes if note.id == self._selected), None)

    def _note_at(self, key: str | None) -> NoteView | None:
        return next((note for note in self.public.notes if note_key(note.id) == key), None)

    @property
    def _sifting(self) -> bool:
        step = self.public.step
        return step is Step.SIFT or (step is Step.SIEVE and bool(self.sitting.layout.typing.strip()))

    @property
    def _reader(self) -> Reader:
        return self.reader(self.public.domain, sultan_evidence(self.public))

    @property
    def _offers_appeal(self) -> bool:
        """Under the sieve that was refused, since the bar is full while the next is being written."""
        return self.public.may_appeal is not None and self.may(self.public.thief, moves.RecordSieve)

    def selection(self) -> str:
        return f"{text_form.note_named(note)}." if (note := self._note) else ""

    def in_words(self) -> list[Section]:
        return text_form.sections(self.public)

    def tip(self) -> Tip:
        return guide.tip(self.public, self.plan, self.sitting.layout.spots)

    def judge_with(self, move: Move) -> str:
        if not isinstance(move, moves.DeclineTest):
            return super().judge_with(move)
        # Or the next try would be typed into the CAMPSITE, and taken for a sieve.
        test = self.sitting.match.view().test
        draft = Draft(None, picture=test.face.picture if test and isinstance(test.face, Photo) else None)
        self.sitting.play(move, made=lambda: setattr(self.sitting.layout, "draft", draft))
        about = DOMAINS.get(self.public.domain)
        return f"{self.sitting.match.history()[-1]} {about.how_to_type if about else 'Try something else.'}"

    def missorted(self, fitted: bool) -> str:
        return f"That one is {'a jewel' if fitted else 'sand'}, so the sieve fails."

    def appeal_stakes(self) -> str:
        back = "" if self.public.sieves[-1].sent_back else ", and the notes against your sieve come off"
        lost = "If you get one wrong, it joins the table, and counts like any other note."
        return f"If you sort them all rightly, you have found the rule{back}. {lost}"

    def last_guess(self) -> str:
        own = [sieve.text for sieve in self.public.sieves if sieve.seat == self.public.thief]
        return own[-1] if own else ""

    def _note_rect(self, note: NoteView) -> QRectF:
        centre = self.plan.point(note.zone, self.sitting.layout.spots[note.zone][note.id])
        size = self.plan.note_size if self._correction is None else sides(self.plan.desk)
        return kept_inside(around(centre, *size), self.plan.table)

    def _chosen_face(self, note: NoteView) -> NoteFace:
        face, remark = look_of(note.face, self.public.domain), note.remark
        if self._correction is not None:
            face, remark = recaptioned(note.face, ""), ""
        rect = self._note_rect(note)
        reason = self.plan.art(note.kind, note.face).why if self._correction is None else Why()
        return NoteFace(
            *sides(rect), note.kind, face, remark=remark * (not any(reason)), picked=True, why=reason
        )

    def picture(self) -> Picture:
        plan, draft = self.plan, self._drafting.note
        pen_box = plan.pen_box if self.public.step is Step.SIEVE else None
        if pen_box and self._offers_appeal:
            pen_box = pen_box.adjusted(0, -_APPEAL_HEIGHT * plan.unit / self.zoom, 0, 0)
        clear = plan.geoboard if self.pegging() else plan.desk if draft and draft.on_desk else pen_box
        picture = plan.picture(
            self.sitting.layout.spots, self.scroll.ledger, self.can_peek, clear, self.results
        )
        if note := self._note:
            chosen = Piece(note_key(note.id), self._chosen_face(note), self._note_rect(note).center(), ON_TOP)
            picture.pieces = [chosen if piece.key == chosen.key else piece for piece in picture.pieces]
        if (held := picture.find(self._held or "")) and isinstance(held.art, NoteFace):
            picture.pieces[picture.pieces.index(held)] = replace(held, art=replace(held.art, picked=True))
        if draft and not self.pegging():
            picture.pieces.append(draft.piece())
        return picture

    def prompt(self) -> Prompt:
        view, draft = self.public, self._drafting.note
        if self._correction is not None:
            task = "correct the note, then press Enter."
            return Prompt(view.judge, task, ["cancel", "keep-correction"], "keep-correction")
        if self._pointing:
            task = "which note on the table does this sieve get wrong? Choose it."
            buttons = ["cancel", "send-back"] if self._note else ["cancel"]
            return Prompt(view.judge, task, buttons, "send-back")
        if draft:
            buttons = ["throw-away", "stick"] if self.pegging() else ["stick"]
            labels = {"stick": "Test it"} if self.pegging() and not draft.zone else {}
            return Prompt(view.turn.lead, draft.task(), buttons, "stick", labels)
        if self.thinking:
            return self.thinking
        if view.step in _BUTTONS:
            labels = {} if view.step is Step.OPENING else _DISPROOFS
            return Prompt(view.turn.lead, view.turn.task, *_BUTTONS[view.step], labels)
        prompt = super().prompt()
        if view.ending and not view.setup.seats[view.judge].computer:
            return replace(prompt, buttons=["unfair", *prompt.buttons])
        return prompt

    def commands(self) -> Commands:
        view, sultan, note = self.public, self.public.judge, self._note
        sieve = view.sieves[-1].text if view.sieves else ""
        bonus = f", plus {count(view.giving_up, 'point')} because it is early" if view.giving_up else ""
        cost, agreed = f"The Sultan scores the table{bonus}. ", "Do both sides agree that it is unfair?"
        commands = (
            super().commands()
            | self.offer("sift", moves.Sift(view.thief))
            | self.offer("concede", moves.Concede(sultan), "Is this sieve your rule?", f"“{sieve}”\n\n")
            | self.offer("refuse-appeal", moves.RefuseAppeal(sultan))
            | self.offer("no-other-kind", moves.NoOtherKind(sultan))
            | self.offer(
                "give-up", moves.GiveUp(view.thief), "Give up?", GIVING_UP_A_PUZZLE if view.tally else cost
            )
            | self.offer("unfair", moves.CallUnfair(None), agreed, "The turn is replayed. ")
            | self.offer("decline-test", moves.DeclineTest(sultan))
            | self.offer("call-jewel", moves.JudgeTest(sultan, Kind.JEWEL))
            | self.offer("call-sand", moves.JudgeTest(sultan, Kind.SAND))
            | self.offer("call-jewel", Sort(view.thief, True))
            | self.offer("call-sand", Sort(view.thief, False))
        )
        for kind in self.plan.pads:
            if can_peel(view, kind):
                commands[f"peel-{kind or 'test'}"] = partial(self._peel, kind)
        if view.notes:
            commands["tidy"] = self._tidy
        if self.may(view.thief, moves.RecordSieve):
            commands |= {"record-sieve": self._record_sieve} | self.coaching(view.thief)
        if self.may(sultan, moves.SendBack):
            commands["send-back"] = self._send_back
        if note and self.may(sultan, moves.Correct):
            commands |= self.offer("withdraw", moves.Withdraw(sultan, note.id))
            if not isinstance(note.face, Pegged):
                commands["correct"] = partial(setattr, self, "_correction", note.text)
        if note and self._correction is not None:
            commands["keep-correction"] = partial(self._keep_correction, note)
        return commands | self._drafting.commands() | {"cancel": self.cancel}

    def writing(self) -> Writing | None:
        note, view = self._note, self.public
        if note and self._correction is not None:
            face, typed = self._chosen_face(note), partial(setattr, self, "_correction")
            room, size = face.text_room.translated(self._note_rect(note).topLeft()), face.text_size
            return Writing("Correct the note", room, self._correction, "", size, True, typed, limits.NOTE)
        if draft := self._drafting.note:
            return None if self.pegging() else draft.writing()
        if self.may(view.thief, moves.RecordSieve):
            hint, text = f"{len(view.sieves) + 1}. Write your Sieve Rule here", self.sitting.layout.typing
            plan, size = self.plan, 24 * self.plan.unit
            writing = Writing("Your Sieve Rule", plan.pen_box, text, hint, size, False, self.type_ahead)
            panel = plan.shelf.united(plan.score).adjusted(0, -3, 4, 0)
            notes = tuple(map(self._note_rect, view.notes))
            return replace(writing, reader=self._reader, panel=panel, evidence=notes)
        return None

    def pegging(self) -> Pegging | None:
        return self._drafting.pegging

    def add_pictures(self, sources: Sequence[Source]) -> None:
        self._selected = self._correction = None
        self._drafting.add_picture(sources)

    def where_to_write(self) -> str:
        if self.pegging():
            return "To type the name of a shape, first put the pegs away."
        if any(can_peel(self.public, kind) for kind in Kind):
            return "First click the jewel pad or the sand pad, to get a note to write on."
        return ""

    def tools(self) -> Tools | None:
        if note := self._note:
            names = ["send-back", "correct", "withdraw"]
            return Tools(names, self._note_rect(note)) if self._correction is None else None
        if draft := self._drafting.note:
            return None if self.pegging() else draft.tools()
        return Tools(["appeal"], self.plan.pen_box) if self._offers_appeal else None

    def canvas(self) -> QRectF | None:
        return draft.canvas if (draft := self._drafting.note) else None

    def stroke(self, trail: Sequence[QPointF]) -> None:
        if draft := self._drafting.note:
            draft.add_stroke(trail)

    def for_pupils(self, key: str) -> bool:
        return key.startswith("trial:") or self._note_at(key) is not None

    def pick_up(self, key: str) -> Grip | None:
        self._selected = self._correction = None
        kinds = [kind for kind in self.plan.pads if pad_key(kind) == key]
        if kinds and not self._peel(kinds[0]):
            return None
        view, draft, asked = self.public, self._drafting.note, self.plan.asked
        targets = partial(zone_targets, self.plan.zones)
        if draft and not self.pegging() and (kinds or key == draft.key):
            self._drafting.sketching = False
            lit = [draft.zone] if draft.zone else [*Zone]
            return Grip(draft.key, draft.carried(), targets(lit), self._drafting.drop)
        if asked and key == asked.key and not (view.test and view.computer_judges):
            return Grip(key, self.plan.art(None, asked.face), targets([*Zone]), self._drop_asked)
        if note := self._note_at(key):
            art, lit = self.plan.art(note.kind, note.face), [note.kind.home if self._sifting else note.zone]
            return Grip(key, art, targets(lit, note.zone), partial(self._drop_note, note))
        return None

    def tap(self, key: str | None, at: QPointF) -> None:
        super().tap(key, at)
        draft, chosen, tapped = self._drafting.note, self._note, self._note_at(key)
        zone = next((zone.value for zone, rect in self.plan.zones.items() if rect.contains(at)), None)
        if self.plan.asked and key == self.plan.asked.key:
            self._held = None if self._held else key
        elif self._correction is not None:
            if chosen and tapped is not chosen:
                self._keep_correction(chosen)
        elif tapped:
            self._selected = None if tapped is chosen else tapped.id
            if self._pointing:
                self._send_back()
        elif kinds := [kind for kind in self.plan.pads if pad_key(kind) == key]:
            self._peel(kinds[0])
        elif key is None and zone and draft and not self.pegging():
            # Once it lies on the board, a click elsewhere only means "I have finished writing".
            self._drafting.stick() if draft.draft.zone and not draft.blank else self._drafting.drop(zone, at)
        elif key is None and zone and chosen and zone != chosen.zone and self._sifting:
            self._selected = None
            self._drop_note(chosen, zone, at)
        elif key is None and zone and self._held and (grip := self.pick_up(self._held)):
            grip.drop(zone, at)
        else:
            self._selected = None

    def double_tap(self, key: str | None, at: QPointF) -> None:
        super().double_tap(key, at)
        if self._note and key == note_key(self._note.id) and (correct := self.commands().get("correct")):
            correct()

    def step(self, by: int) -> None:
        self._selected = stepped([note.id for note in self.public.notes], self._selected, by)

    def cancel(self) -> None:
        draft = self._drafting.note
        if draft and draft.blank and not self._drafting.sketching:
            self._drafting.throw_away()
        self._selected, self._correction, self._pointing, self._drafting.sketching = None, None, False, False

    def _lay(self, note: int, zone: Zone, at: QPointF) -> None:
        self.sitting.layout.lay(note, zone, self.plan.spot(zone, at))

    def _peel(self, kind: Kind | None) -> bool:
        if peeled := self._drafting.peel(kind):
            self._selected, self._correction, self._pointing = None, None, False
        return peeled

    def _drop_asked(self, target: str | None, at: QPointF) -> None:
        if target is None:
            raise IllegalMove("Drag it to the SIEVE if it is a jewel, or to the DESERT if it is sand.")
        view, kind = self.public, next(kind for kind in Kind if kind.home == target)
        if view.test:
            lay = partial(self._lay, view.test.id, kind.home, at)
            self.submit(moves.JudgeTest(view.judge, kind), made=lay)
        else:
            self.submit(Sort(view.thief, kind is Kind.JEWEL))

    def _drop_note(self, note: NoteView, target: str | None, at: QPointF) -> None:
        if target is None:
            raise IllegalMove("Notes stay on the board, in the SIEVE or the DESERT.")
        zone, view = Zone(target), self.public
        if zone is note.zone:
            self._lay(note.id, zone, at)
        elif view.step not in (Step.SIEVE, Step.SIFT) or view.by_computer(view.thief):
            raise IllegalMove("Notes cross over only when the Thief sifts.")
        elif view.step is Step.SIFT or self._record_sieve():
            self.submit(moves.MoveNote(view.thief, note.id, zone), made=partial(self._lay, note.id, zone, at))

    def _record_sieve(self) -> bool:
        if not tidy(self.sitting.layout.typing):
            raise IllegalMove(
                "First write a Sieve Rule in the CAMPSITE. Then sift the notes to show that it works."
            )
        move = partial(moves.RecordSieve, self.public.thief)
        return self.hand_in(self._reader, self.sitting.layout.typing, move, self.clear_typing)

    def _send_back(self) -> None:
        if self._selected is None:
            self._pointing = True
        else:
            self.submit(moves.SendBack(self.public.judge, self._selected))

    def _keep_correction(self, note: NoteView) -> None:
        text = tidy(self._correction or "")
        if text == note.text:
            self.cancel()
        else:
            self.submit(moves.Correct(self.public.judge, note.id, text))

    def _tidy(self) -> None:
        for zone in Zone:
            self.sitting.layout.spots[zone].update(spots.tidied(self.public.notes, zone))
