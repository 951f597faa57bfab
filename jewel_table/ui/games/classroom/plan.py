"""What both pictures of a class game have: the question on the desk, the guesses, and the opened rule."""

from PySide6.QtCore import QPointF, QRectF, QSizeF

from jewel_table.core.moves import ANYTHING
from jewel_table.core.text import count
from jewel_table.files.layout import Layout
from jewel_table.games.classroom import story
from jewel_table.games.classroom.state import Entry, Stage, Way
from jewel_table.games.classroom.view import ClassView
from jewel_table.rules.jewels.domains import topic
from jewel_table.rules.stored import rule_of
from jewel_table.ui.art import ledger
from jewel_table.ui.art.base import Art, inset
from jewel_table.ui.art.discovery import Cheer, ScoreCard
from jewel_table.ui.art.lettering import as_a_list
from jewel_table.ui.art.props import Envelope, Letter
from jewel_table.ui.games.classroom import briefing
from jewel_table.ui.games.classroom.bench import add_bench
from jewel_table.ui.play.reveal import named_or_counted, revealed_cases, revelation
from jewel_table.ui.table.picture import Picture, Piece, Sight, add_ledger, around, sides

ANSWERS = {"yes": True, "no": False}
"""The names of the two places where the piece in question can be put."""


class ClassPlan:
    """Where everything goes in a class game.

    The evidence gets all the room that is left, since it has to be read from the back.
    """

    def __init__(self, view: ClassView, layout: Layout, sight: Sight) -> None:
        self.view, self._layout, self._scroll, self._zoom = view, layout, sight.scroll, sight.zoom
        size = sight.size
        self.unit = u = max(0.2, min(size.width() / 1100, size.height() / 520))
        self.table = QRectF(QPointF(), size)
        margin = 20 * u if view.setup.about_cards else 8 * u
        room = inset(self.table, margin, margin * 0.8)
        self.bench = room.adjusted(0, room.height() - min(190 * u, room.height() * 0.4), 0, 0)
        if view.quiz:
            room.setBottom(self.bench.top() - 6 * u)
        pegging = layout.figure is not None and view.stage in (Stage.OPENING, Stage.CALLING, Stage.ANSWER)
        self.side = side = room.adjusted(room.width() - (400 if pegging else 270) * u, 0, 0, 0)
        self.main = room.adjusted(0, 0, -side.width() - 10 * u, 0)
        self._results, self._score = sight.results, self.main.adjusted(0, room.height() - 124 * u, 0, 0)
        if sight.results:
            self.main.setBottom(self._score.top() - 8 * u)
        self._read = rule_of(view.tried.meaning) if view.tried and not view.tried.appeal else None
        cases = revealed_cases(view) or (self._read and self._read.lines[1:])
        height = 280 if cases else 220 if view.rule else 110 if view.quiz else 140
        self.desk = QRectF(side.topLeft(), QSizeF(side.width(), height * u))
        self.guesses = side.adjusted(0, self.desk.height() + 10 * u, 0, 0)
        self.answers: dict[str, QRectF] = {}

    @property
    def question(self) -> str | None:
        """The key of the piece that everybody is being asked about."""
        raise NotImplementedError

    def picture(self) -> Picture:
        if self._layout.briefing:
            return briefing.picture(self.view, self.table)
        picture = self._table()
        add_bench(picture, self.view, self._layout, self.bench, self.unit, self._on_the_bench)
        return picture

    def _table(self) -> Picture:
        raise NotImplementedError

    def _on_the_bench(self, entry: Entry, room: QRectF, ticked: bool) -> tuple[str, Art]:
        raise NotImplementedError

    def carried(self, key: str) -> Art:
        """How a piece looks in the hand."""
        piece = self.picture().find(key)
        assert piece
        return piece.art

    def _add_desk(self, picture: Picture) -> None:
        view = self.view
        if self._results:
            picture.add_results(ScoreCard(*sides(self._score), self._results, self.unit), self._score)
        if view.rule:
            picture.add_rule(revelation(view, self.desk), self.desk)
        elif view.cheered:
            who = named_or_counted([view.setup.names[team] for team in view.cheered])
            cheer = Cheer(*sides(self.desk), view.cheered, who, "found the rule!")
            picture.pieces.append(
                Piece(f"cheer:{view.cheered}", cheer, self.desk.center(), entrance="unfold")
            )
        elif view.just_picked and not self.question:
            seats = tuple(
                seat for seat in view.setup.teams if view.just_picked in view.setup.seats[seat].members
            )
            cheer = Cheer(*sides(self.desk), seats, view.just_picked, "It is your turn.")
            picture.pieces.append(
                Piece(f"picked:{view.just_picked}", cheer, self.desk.center(), entrance="peel")
            )
        elif read := self._read:
            size = self.unit * 1.35 * self._zoom
            art = Letter(*sides(self.desk), "Read as", as_a_list(read.lines), size, large=False)
            picture.add("reading", art, self.desk)
        elif view.sealed and not self.question:
            about = "sealed" if view.domain == ANYTHING else f"about {topic(view.domain)}"
            rect = around(self.desk.center(), self.desk.width(), self.desk.height() - 2)
            picture.add("sealed", Envelope(*sides(rect), f"Secret {view.progress}", about), rect)

    def _add_guesses(self, picture: Picture, room: QRectF) -> None:
        view, names = self.view, self.view.setup.names
        lines = [((hint.number, 1), ledger.Entry(hint.text, "hint", None, True)) for hint in view.said]
        for guess in view.guesses:
            outcome = story.outcome(view.setup, guess, view.entries)
            if guess.text:
                text, remark = guess.text, f"{names[guess.team]}: {outcome}"
            elif guess.way is Way.SEALED and (guess.right is None or (guess.late and not guess.right)):
                # The badges say as much, and a last round of these would push everything else away.
                continue
            else:
                when = (
                    "at the end"
                    if guess.late
                    else f"after {count(guess.after, 'play')}"
                    if guess.after
                    else ""
                )
                text, remark = names[guess.team], ", ".join(filter(None, (outcome, when)))
            lines.append(((guess.number, 0), ledger.Entry(text, remark, guess.right, True)))
        entries = [entry for _, entry in sorted(lines, key=lambda line: line[0])]
        if view.rule and view.secret and view.secret.talk:
            entries += [ledger.Entry(point, "", None, True) for point in view.secret.talk]
        if not (entries or view.plays or view.rule):
            # Until play begins, the room is free to show who is in which team.
            teams = [seat for seat in view.setup.seats if seat.members]
            entries = [ledger.Entry(team.name, ", ".join(team.members), None, True) for team in teams]
        size = self.unit * self._zoom * 1.08
        add_ledger(picture, entries, room, size, self._scroll.ledger, view.setup.about_cards)
