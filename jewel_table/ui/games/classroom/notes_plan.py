"""The picture of Jewels for a class. Notes lie in cells, so that none ever hides another."""

from math import ceil

from PySide6.QtCore import QPointF, QRectF, QSizeF

from jewel_table.core.notes import Kind, Zone
from jewel_table.files.layout import Layout
from jewel_table.games.classroom.state import Entry, Stage
from jewel_table.games.classroom.view import ClassView
from jewel_table.ui.art import theme
from jewel_table.ui.art.backdrops import PaperBoard
from jewel_table.ui.art.base import Art, inset
from jewel_table.ui.art.illustrations import illustrated
from jewel_table.ui.art.notes import NoteFace
from jewel_table.ui.art.props import Tab
from jewel_table.ui.games.classroom.plan import ClassPlan
from jewel_table.ui.play.notes import GEOBOARD, SHAPES, look_of, note_key, point_in, trial_key
from jewel_table.ui.play.reveal import why
from jewel_table.ui.table.picture import HELD, LYING, Picture, Piece, Sight, sides

_TILTS = (-1, 0.5, -0.5, 1, 0)
_EXPECTED = {"yes": "we expect a jewel", "no": "we expect sand", "split": "we are split"}
# A word of six letters fills a cell of the first shape, and a picture with its caption one of the second.
_FOR_WORDS, _FOR_DRAWINGS = 1.75, 1.1


class NotesPlan(ClassPlan):
    """Where each note goes, in cells as large as will fit."""

    def __init__(self, view: ClassView, layout: Layout, sight: Sight) -> None:
        super().__init__(view, layout, sight)
        paper = inset(self.main, 10 * self.unit)
        self._faces = {entry.number: look_of(entry.item, view.domain) for entry in view.entries}
        self._drawn = any(map(illustrated, self._faces.values()))
        self._columns, rows = self._grid(paper)
        self._cell = QSizeF(paper.width() / self._columns, (paper.height() - 6 * self.unit) / sum(rows))
        self._rows = dict(zip(Zone, rows, strict=True))
        sieve, desert = (self._cell.height() * each for each in rows)
        self.zones = {
            Zone.SIEVE: paper.adjusted(0, 0, 0, sieve - paper.height()),
            Zone.DESERT: paper.adjusted(0, paper.height() - desert, 0, 0),
        }
        self.answers = dict(zip(("yes", "no"), self.zones.values(), strict=True))
        height = min(self._cell.height(), self._cell.width() * (1 if self._drawn else 0.75))
        self.note_size = round(self._cell.width() * 0.94), round(height * 0.91)

    @property
    def question(self) -> str | None:
        if self.view.offered and not self.view.quiz:
            return note_key(self.view.offered.number)
        return trial_key(self.view.proof) if self.view.proof else None

    def zone_of(self, entry: Entry) -> Zone:
        caught = entry.fits if self.view.caught is None else entry.number in self.view.caught
        return Zone.SIEVE if caught else Zone.DESERT

    def _grid(self, paper: QRectF) -> tuple[int, tuple[int, int]]:
        """The columns, and the rows of each zone, that give the largest writing."""
        entries = self.view.entries
        caught = sum(self.zone_of(entry) is Zone.SIEVE for entry in entries)
        needs = (caught, len(entries) - caught)
        if self.view.stage is Stage.SIFT:
            # With room for every note in either place, nothing shifts under a pupil's finger.
            needs = (max(caught, sum(bool(entry.fits) for entry in entries)), len(entries))

        def grid(columns: int) -> tuple[int, tuple[int, int]]:
            # One cell is the zone's name.
            least = 2 if columns < 6 and not self._drawn else 1
            sieve, desert = (max(ceil((need + 1) / columns), least) for need in needs)
            return columns, (sieve, desert)

        fewest = max(3, round(4.2 / self._zoom**2))
        wide = _FOR_DRAWINGS if self._drawn else _FOR_WORDS
        return max(
            map(grid, range(fewest, fewest + 4 + int(len(entries) ** 0.5))),
            key=lambda each: min(paper.width() / each[0] / wide, paper.height() / sum(each[1])),
        )

    def _cells(self, zone: Zone) -> dict[int, int]:
        """A note that was dragged has the free cell nearest to its spot. The others keep their order."""
        here = [entry.number for entry in self.view.entries if self.zone_of(entry) is zone]
        poured = zone is Zone.DESERT and self.view.stage is Stage.SIFT
        order = [entry.number for entry in self.view.entries] if poured else here
        own = {number: place for place, number in enumerate(order, 1)}
        free, cells = set(range(1, self._columns * self._rows[zone])), {}
        rect, present = self.zones[zone], set(here)
        for number, spot in reversed(self._layout.spots.get(zone, {}).items()):
            if number in present:
                at = point_in(rect, spot)
                distances = {cell: (self._centre(zone, cell) - at).manhattanLength() for cell in free}
                cells[number] = min(sorted(free), key=lambda cell: distances[cell])
                free.remove(cells[number])
        cells |= {number: own[number] for number in here if number not in cells and own[number] in free}
        spare = iter(sorted(free.difference(cells.values())))
        return {number: cells.get(number) or next(spare) for number in here}

    def _centre(self, zone: Zone, cell: int) -> QPointF:
        row, column = divmod(cell, self._columns)
        offset = QPointF((column + 0.5) * self._cell.width(), (row + 0.5) * self._cell.height())
        return self.zones[zone].topLeft() + offset

    def _face(self, entry: Entry) -> NoteFace:
        kind = Kind.JEWEL if entry.fits else Kind.SAND
        astray = self.zone_of(entry) is not kind.home and self.view.stage is not Stage.SIFT
        remark = kind.mistake if astray else ""
        latest = entry is self.view.entries[-1] and self.view.stage is Stage.CALLING
        face, reason = self._faces[entry.number], why(self.view, entry.item, bool(entry.fits))
        return NoteFace(
            *self.note_size,
            kind,
            face,
            remark=remark,
            picked=latest,
            large=True,
            why=reason,
            lit=bool(self.view.rule and entry.fits),
        )

    def carried(self, key: str) -> Art:
        art = super().carried(key)
        assert isinstance(art, NoteFace)
        return NoteFace(*self.note_size, art.kind, art.face, large=True)

    def _on_the_bench(self, entry: Entry, room: QRectF, ticked: bool) -> tuple[str, Art]:
        face, remark = look_of(entry.item, self.view.domain), "we say jewel" if ticked else ""
        picked = ticked or entry == self.view.offered
        return note_key(entry.number), NoteFace(
            *sides(room), None, face, remark=remark, picked=picked, large=True
        )

    def _table(self) -> Picture:
        view, u = self.view, self.unit
        name = self._cell.width(), min(self._cell.height(), 50 * u)
        sieve, desert = self.zones.values()
        board = PaperBoard(*sides(self.table), u, sieve, desert, self.guesses, name)
        picture = Picture(board, sieve=sieve, ledger=self.guesses)
        self._add_desk(picture)
        asked = look_of(
            view.offered.item if view.offered else view.proof.item if view.proof else "", view.domain
        )
        held_up = inset(self.desk, 3 * u)
        listed = self.guesses.adjusted(10 * u, 48 * u, -8 * u, -(60 if view.domain == SHAPES else 4) * u)
        if self.question and illustrated(asked):
            held_up.setHeight(max(held_up.height(), held_up.width() * 0.9))
            listed.setTop(max(listed.top(), held_up.bottom() + 6 * u))
        self._add_guesses(picture, listed)
        if view.stage is Stage.CALLING and view.domain == SHAPES and not view.quiz:
            tab = inset(self.guesses, 14 * u, 8 * u)
            tab.setTop(tab.bottom() - 46 * u)
            picture.add(GEOBOARD, Tab(*sides(tab), "Make a shape", theme.GOLD), tab, HELD)
        cells, desk = {zone: self._cells(zone) for zone in Zone}, self.desk.center()
        for entry in view.entries:
            zone, tilt = self.zone_of(entry), _TILTS[entry.number % len(_TILTS)]
            key, centre = note_key(entry.number), self._centre(zone, cells[zone][entry.number])
            picture.pieces.append(Piece(key, self._face(entry), centre, LYING, tilt, desk, entrance="peel"))
        if self.question:
            remark = _EXPECTED[view.offered.expected] if view.offered and view.offered.expected else ""
            art = NoteFace(*sides(held_up), None, asked, remark=remark, large=True)
            picture.pieces.append(Piece(self.question, art, held_up.center(), HELD))
        return picture
