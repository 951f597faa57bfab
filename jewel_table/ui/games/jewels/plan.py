"""The picture of the Jewels board."""

from typing import Literal, NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSizeF

from jewel_table.core.faces import Face
from jewel_table.core.moves import ANYTHING
from jewel_table.core.notes import Kind, Zone
from jewel_table.core.text import count
from jewel_table.files.layout import Spot
from jewel_table.games.jewels.state import Step
from jewel_table.games.jewels.view import JewelsView
from jewel_table.rules.jewels.domains import topic
from jewel_table.ui.art import theme
from jewel_table.ui.art.backdrops import PaperBoard
from jewel_table.ui.art.base import inset
from jewel_table.ui.art.discovery import Results, ScoreCard
from jewel_table.ui.art.ledger import Entry
from jewel_table.ui.art.lettering import Style
from jewel_table.ui.art.notes import NoteFace, Pad
from jewel_table.ui.art.props import Envelope, Label, Plaque
from jewel_table.ui.art.stars import StarCard
from jewel_table.ui.games.jewels import spots
from jewel_table.ui.play.notes import look_of, note_key, point_in, spot_in, trial_key
from jewel_table.ui.play.reveal import revealed_cases, revelation, why
from jewel_table.ui.table.picture import (
    HELD,
    LYING,
    Picture,
    Piece,
    add_ledger,
    around,
    kept_inside,
    sides,
    unit_for,
)

_TILTS = (-1.5, 1, -0.5, 1.5, -1, 0.5, 2)


def pad_key(kind: Kind | None) -> str:
    return f"pad:{kind or 'test'}"


class Asked(NamedTuple):
    """The white note that waits to be judged or sorted."""

    key: str
    face: Face


class BoardPlan:
    """Where everything goes on a table of this size."""

    def __init__(self, view: JewelsView, size: QSizeF, zoom: float = 1) -> None:
        self.view = view
        self.unit = u = unit_for(size) * zoom
        self.table = QRectF(QPointF(), size)
        room = inset(self.table, 16 * u, 14 * u)
        side = QRectF(room.right() - 372 * u, room.top(), 372 * u, room.height())
        self.paper = inset(room.adjusted(0, 0, -side.width() - 16 * u, 0), 10 * u)
        half = self.paper.height() / 2 + 3 * u
        self.zones = {
            Zone.SIEVE: self.paper.adjusted(0, 0, 0, -half),
            Zone.DESERT: self.paper.adjusted(0, half, 0, 0),
        }
        # At the end the results take the place of the score, and the rule that of the pads.
        score = (176 + 12 * ((len(view.roles) - 1) // 3) if view.rule else 62) * u / zoom ** bool(view.rule)
        self.score = QRectF(side.left(), side.bottom() - score, side.width(), score)
        shelf = (side.height() - score) * (0.58 if revealed_cases(view) else 0.5) if view.rule else 90 * u
        self.shelf = QRectF(side.left(), self.score.top() - 12 * u - shelf, side.width(), shelf)
        self.campsite = QRectF(side.topLeft(), self.shelf.topRight() - QPointF(0, 14 * u))
        self.pen_box = inset(self.campsite, 12 * u)
        self.pen_box.setTop(self.pen_box.bottom() - 84 * u)
        # A fresh note waits here, off the board, where it hides no evidence and is plainly not in place.
        self.desk = QRectF(self.pen_box.left(), self.pen_box.bottom() - 140 * u, 206 * u, 140 * u)
        tall = min(side.height() - 160 * u, 430 * u)
        self.geoboard = side.adjusted(-2, side.height() - tall, 4 * u, 2)
        kinds: list[Kind | None] = [*Kind, None] if view.setup.allows_tests else [*Kind]
        pad = (68 if view.setup.allows_tests else 86) * u
        self.pads: dict[Kind | None, QRectF] = {}
        for place, kind in enumerate(reversed(kinds)):
            across = side.right() - pad / 2 - 3 * u - place * (pad + 13 * u)
            self.pads[kind] = around(QPointF(across, self.shelf.center().y()), pad, pad)
        corner = QPointF(self.pads[Kind.JEWEL].left() - 16 * u, self.shelf.bottom())
        self.envelope = QRectF(self.shelf.topLeft(), corner)
        grid, zone = spots.grid_for(view.notes), self.zones[Zone.SIEVE]
        width = spots.NOTE_SHARE * (zone.width() / grid.columns)
        height = spots.NOTE_SHARE * (zone.height() / grid.rows)
        self.note_size = round(min(width, height * 1.9)), round(min(height, width / 1.2))

    def point(self, zone: Zone, spot: Spot) -> QPointF:
        rect = self.zones[zone]
        return kept_inside(around(point_in(rect, spot), *self.note_size), rect).center()

    def spot(self, zone: Zone, point: QPointF) -> Spot:
        rect = self.zones[zone]
        return spot_in(rect, kept_inside(around(point, *self.note_size), rect).center())

    def art(self, kind: Kind | None, face: Face, remark: str = "") -> NoteFace:
        shown, reason = look_of(face, self.view.domain), why(self.view, face, kind is Kind.JEWEL)
        lit = bool(self.view.rule) and kind is Kind.JEWEL
        return NoteFace(*self.note_size, kind, shown, remark=remark * (not any(reason)), why=reason, lit=lit)

    @property
    def asked(self) -> Asked | None:
        view = self.view
        if view.step is Step.SORT and view.proof:
            return Asked(trial_key(view.proof), view.proof.item)
        return Asked(note_key(view.test.id), view.test.face) if view.test else None

    def picture(
        self,
        layout: spots.Spots,
        back: int = 0,
        playable: bool = False,
        clear: QRectF | None = None,
        results: Results | None = None,
    ) -> Picture:
        """A `playable` envelope can be peeked into. The sieves keep `clear` of what is being written."""
        view, u = self.view, self.unit
        sieve, desert = self.zones.values()
        board = PaperBoard(*sides(self.table), u, sieve, desert, self.campsite)
        picture = Picture(board, sieve=sieve, ledger=self.campsite)
        self._campsite(picture, back, self.desk if self.asked else clear)
        self._shelf(picture, playable)
        if results:
            size = sides(self.score)
            picture.add_results(
                StarCard(*size, view.tally) if view.tally else ScoreCard(*size, results, u), self.score
            )
        elif view.tally:
            picture.add("score", StarCard(*sides(self.score), view.tally), self.score)
        else:
            picture.add("score", Plaque(*sides(self.score), *self._arithmetic(), u), self.score)
        placed = spots.completed(layout, view.notes)
        depth = {(zone, note): z for zone in Zone for z, note in enumerate(placed[zone])}
        for note in view.notes:
            art = self.art(note.kind, note.face, remark=note.remark)
            centre = self.point(note.zone, placed[note.zone][note.id])
            z, tilt = LYING + depth[note.zone, note.id], _TILTS[note.id % len(_TILTS)]
            pad = self.pads[note.kind].center()
            picture.pieces.append(Piece(note_key(note.id), art, centre, z, tilt, pad, entrance="peel"))
        if asked := self.asked:
            art = NoteFace(*sides(self.desk), None, look_of(asked.face, view.domain))
            source = (self.pads[None] if view.test else self.envelope).center()
            way: Literal["peel", "slide"] = "peel" if view.test else "slide"
            picture.pieces.append(Piece(asked.key, art, self.desk.center(), HELD, 2, source, entrance=way))
        return picture

    def _campsite(self, picture: Picture, back: int, clear: QRectF | None) -> None:
        view, u = self.view, self.unit
        room = self.campsite.adjusted(14 * u, 48 * u, -12 * u, -6 * u)
        if clear:
            room.setBottom(clear.top() - 2 * u)
        # Above the geoboard there is room only for the last sieve.
        brief = clear == self.geoboard
        facts = (
            []
            if view.domain == ANYTHING or brief or view.rule
            else [f"The rule is about {topic(view.domain)}."]
        )
        if view.sieves_left is not None and not view.ending:
            facts.append(f"{count(view.sieves_left, 'sieve')} left.")
        if facts:
            line = QRectF(room.left(), room.top() - 4 * u, room.width(), 22 * u * len(facts))
            art = Label(*sides(line), " ".join(facts), 17 * u, Style(theme.RUST, bold=True))
            picture.add("facts", art, line)
            room.setTop(line.bottom() + 4 * u)
        if view.hints and not view.ending and not brief:
            height = (8 + 19 * len(view.hints)) * u + 16 * u
            lines = QRectF(room.left(), room.top() - 2 * u, room.width(), height)
            art = Label(*sides(lines), f"Hint: {' '.join(view.hints)}", 16 * u, Style(theme.JEWEL_INK))
            picture.add("hints", art, lines)
            room.setTop(lines.bottom() + 2 * u)
        entries = []
        for number, sieve in enumerate(view.sieves, 1):
            author = f"{view.setup.names[sieve.seat]} · " if len(view.setup.seats) > 2 else ""
            entries.append(Entry(f"{number}. {sieve.text}", author + sieve.outcome, sieve.right))
        add_ledger(picture, entries[-1:] if brief else entries, room, u, back, on_felt=False)

    def _shelf(self, picture: Picture, playable: bool) -> None:
        view = self.view
        if view.rule:
            picture.add_rule(revelation(view, self.shelf), self.shelf)
            return
        if view.sealed:
            footnote = "Hold to peek" if playable else "sealed"
            picture.add("envelope", Envelope(*sides(self.envelope), "Jewel Rule", footnote), self.envelope)
        for kind, rect in self.pads.items():
            wanted = kind in view.wanted and not view.computer_judges if kind else view.step is Step.SIEVE
            picture.add(pad_key(kind), Pad(*sides(rect), kind, wanted), rect)

    def _arithmetic(self) -> tuple[str, str]:
        view = self.view
        if view.setup.fixed_judge is None:
            heading = "If the rule is found now, the Sultan scores"
        else:
            heading = "Each note costs the Thief. Keep it low!"
        table, arithmetic = view.worth[0]
        return heading, f"{arithmetic} = {table:,}"
