"""A note from the moment it is peeled off its pad until it is stuck down."""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import QPointF, QRectF

from jewel_table.core import limits
from jewel_table.core.errors import IllegalMove
from jewel_table.core.faces import Pegged, free_caption
from jewel_table.core.moves import Move
from jewel_table.core.notes import Kind, Zone
from jewel_table.core.text import tidy
from jewel_table.files.layout import Draft
from jewel_table.games.jewels import moves
from jewel_table.games.jewels.play import misplaced
from jewel_table.games.jewels.state import Step
from jewel_table.games.jewels.view import JewelsView
from jewel_table.ui.art.notes import NoteFace, with_stroke
from jewel_table.ui.games.jewels.plan import BoardPlan
from jewel_table.ui.play.contract import Tools
from jewel_table.ui.play.notes import face_typed, note_key, suggesting
from jewel_table.ui.table.contract import Writing
from jewel_table.ui.table.picture import ON_TOP, Piece, around, kept_inside, sides


def can_peel(view: JewelsView, kind: Kind | None) -> bool:
    if kind:
        return kind in view.wanted and not view.computer_judges
    return view.turn.allows(view.thief, moves.OfferTest) and not view.by_computer(view.thief)


class DraftNote:
    """Where a fresh note lies, how it looks, and the move that would stick it down."""

    def __init__(self, draft: Draft, plan: BoardPlan, sketching: bool, figure: str | None) -> None:
        """`figure` is what is on the geoboard, which takes the note's place while it is out."""
        self._figure = figure
        self.draft, self._plan, self._view, self.sketching = draft, plan, plan.view, sketching
        self.key = note_key(plan.view.next_id)
        u = plan.unit
        size = sides(QRectF(0, 0, 440 * u, 420 * u) if sketching else plan.desk)
        self.art = NoteFace(*size, draft.kind, draft.face(""), sketching)
        if sketching:
            centre = plan.paper.center()
        elif draft.zone:
            centre = plan.point(draft.zone, draft.spot)
        else:
            centre = plan.desk.center()
        self.rect = kept_inside(around(centre, *size), plan.table.adjusted(4, 4, -4, -4))

    @property
    def on_desk(self) -> bool:
        return not self.sketching and not self.draft.zone

    @property
    def blank(self) -> bool:
        return not (self.draft.text.strip() or self._illustrated or self._figure)

    @property
    def _illustrated(self) -> bool:
        return bool(self.draft.drawing or self.draft.picture)

    @property
    def zone(self) -> Zone | None:
        """Where it has to go. A test may be put down anywhere."""
        return self._view.wanted[self.draft.kind] if self.draft.kind else None

    @property
    def canvas(self) -> QRectF | None:
        return self.art.canvas.translated(self.rect.topLeft()) if self.sketching else None

    def piece(self) -> Piece:
        pad = self._plan.pads[self.draft.kind].center()
        return Piece(self.key, self.art, self.rect.center(), ON_TOP, comes_from=pad, entrance="peel")

    def carried(self) -> NoteFace:
        return self._plan.art(self.draft.kind, self.draft.face(tidy(self.draft.text)))

    def writing(self) -> Writing:
        def typed(text: str) -> None:
            self.draft.text = text

        hint = self._caption() if self._illustrated or self.sketching else "write here"
        room = self.art.text_room.translated(self.rect.topLeft())
        size = min(self.art.text_size, 38 * self._plan.unit)
        name = f"Write on the {self.draft.kind or 'test'} note"
        writing = Writing(
            name, room, self.draft.text, hint, size, True, typed, limits.NOTE, not self.sketching
        )
        # Off the desk, the note's tools lie just above it.
        clear = self.rect.adjusted(0, 0 if self.on_desk else -46 * self._plan.unit, 0, 0)
        suggest = None if self.sketching else partial(suggesting, self._view.domain)
        return replace(writing, panel=clear, suggest=suggest, offered=bool(self.draft.picture))

    def tools(self) -> Tools:
        names = ["geoboard", "draw", "stop-drawing", "rub-out", "photo", "no-photo", "throw-away"]
        if not self.on_desk:
            return Tools(names, self.rect)
        return Tools(names, QRectF(self.rect.bottomRight(), self._plan.campsite.bottomRight()), stacked=True)

    def task(self) -> str:
        if self._figure is not None:
            return f"stretch bands on the pegs to make {self._wanted('a shape')}, then press Enter."
        verb = "draw" if self.sketching else "write"
        if not self.zone and self.draft.picture:
            naming = (
                "type what is in the picture"
                if self._view.computer_judges
                else "name the picture if you like"
            )
            return f"{naming}, then drag it onto the board or press Enter to test it."
        if not self.zone:
            return f"{verb} something to test on the note, then drag it onto the board or press Enter."
        what = self._wanted("something")
        then = "press Enter" if self.draft.zone else f"drag it to the {self.zone.name} or press Enter"
        if self._view.step is Step.OPENING and self.draft.kind is Kind.JEWEL and not self.draft.zone:
            then = "hide it among the sand: drag it to the DESERT or press Enter"
        if self.draft.picture:
            return f"this picture is to be {what}. Name it if you like, then {then}."
        return f"{verb} {what}, then {then}."

    def _wanted(self, noun: str) -> str:
        jewel = self.draft.kind is Kind.JEWEL
        if not self.zone:
            return f"{noun} to test"
        if self._view.step is Step.OPENING:
            return f"{noun} that fits your rule" if jewel else f"{noun} that does not fit"
        return "a jewel that the sieve misses" if jewel else "sand that the sieve catches"

    def add_stroke(self, trail: Sequence[QPointF]) -> None:
        """Raises IllegalMove if the drawing would be past its limit."""
        canvas = self.art.canvas.translated(self.rect.topLeft())
        self.draft.drawing = with_stroke(self.draft.drawing, trail, canvas)

    def check_zone(self, zone: Zone) -> None:
        if self.draft.kind and zone is not self.zone:
            raise IllegalMove(misplaced(self.draft.kind, self._view.step is Step.OPENING))

    def move(self) -> Move:
        draft, view = self.draft, self._view
        face = draft.face(tidy(draft.text) or (self._caption() if self._illustrated else ""))
        if self._figure == "":
            raise IllegalMove("Stretch a band between two pegs first, or take a shape from the tray.")
        if self._figure:
            face = Pegged(self._figure)
        elif isinstance(face, str):
            face = face_typed(face, view.domain)
        if draft.kind:
            return moves.AddNote(view.judge, view.next_id, draft.kind, view.wanted[draft.kind], face)
        return moves.OfferTest(view.thief, view.next_id, face)

    def _caption(self) -> str:
        faces, noun = [note.face for note in self._view.notes], "picture" if self.draft.picture else "drawing"
        return free_caption(noun, faces, 1 + sum(not isinstance(face, str) for face in faces))
