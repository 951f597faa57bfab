"""The picture of Eleusis for a class."""

from PySide6.QtCore import QPointF, QRectF, QSizeF

from jewel_table.core.cards import SUITS, Card, CardId, Cards, face
from jewel_table.files.layout import Layout
from jewel_table.games.classroom import story
from jewel_table.games.classroom.state import JUDGE, Entry, Stage
from jewel_table.games.classroom.view import ClassView
from jewel_table.ui.art import theme
from jewel_table.ui.art.backdrops import Baize
from jewel_table.ui.art.base import Art, inset
from jewel_table.ui.art.cards import TALL, CardFace
from jewel_table.ui.art.lettering import Style
from jewel_table.ui.art.props import Answer, Label, Slot, SuitTab
from jewel_table.ui.games.classroom.plan import ANSWERS, ClassPlan
from jewel_table.ui.games.eleusis.line_plan import LinePlan, card_key
from jewel_table.ui.table.picture import HELD, ON_TOP, Picture, Piece, Sight, around, sides

_CHALK = Style(theme.FELT_CHALK, bold=True)


def _sorted(hand: Cards) -> list[CardId]:
    return sorted(hand, key=lambda card: ("SHCD".index(face(card).suit), face(card).rank))


class CardsPlan(ClassPlan):
    """Where the line, the hands or the deck, and the card in question go."""

    def __init__(self, view: ClassView, layout: Layout, sight: Sight) -> None:
        super().__init__(view, layout, sight)
        u, main = self.unit, self.main
        self._title = QRectF(main.left(), main.top() - 2 * u, main.width(), 24 * u)
        height = 0 if view.rule or self._sorting else 58 if view.setup.deals else 66
        waiting = 32 if view.next_hand and view.sealed and not self._sorting else 0
        self._waiting = main.adjusted(0, main.height() - waiting * u, 0, 0)
        self._strip = QRectF(main.left(), self._waiting.top() - height * u, main.width(), height * u)
        self.room = QRectF(self._title.bottomLeft() + QPointF(0, 6 * u), self._strip.topRight())
        columns = story.columns(view.entries)
        self.line = LinePlan.legible(columns, self.room, u * sight.zoom, sight.scroll.line)
        self._raised = QRectF(self.desk.topLeft(), QSizeF(self.desk.height() / TALL, self.desk.height()))
        indent = self._raised.width() + 12 * u
        beside = self.desk.adjusted(indent, 2 * u, -2 * u, -self.desk.height() / 2 - 5 * u)
        self.answers = {"yes": beside, "no": beside.translated(0, beside.height() + 10 * u)}

    @property
    def _sorting(self) -> bool:
        return bool(self.view.quiz and not self.view.quiz.done)

    @property
    def question(self) -> str | None:
        if self.view.offered and not self.view.quiz:
            return card_key(self.view.offered.card)
        return f"trial:{self.view.proof.number}" if self.view.proof else None

    @property
    def choices(self) -> dict[str, Card]:
        """The cards that are spread out to be played, by key."""
        view = self.view
        if not view.sealed or view.proof or self._sorting:
            return {}
        if view.setup.deals:
            return {card_key(card): face(card) for card in _sorted(view.hand)}
        return {f"deck:{card}": card for card in (Card(rank, self._layout.suit) for rank in range(1, 14))}

    def _on_the_bench(self, entry: Entry, room: QRectF, ticked: bool) -> tuple[str, Art]:
        width, picked = min(room.width(), room.height() / TALL), ticked or entry == self.view.offered
        return card_key(entry.card), CardFace(
            round(width), round(width * TALL), face(entry.card), picked=picked
        )

    def _table(self) -> Picture:
        view, u, line = self.view, self.unit, self.line
        baize = Baize(*sides(self.table), u, inset(self.table, 5 * u, 4 * u), 20 * u, self.guesses)
        picture = Picture(baize, ledger=self.guesses)
        values = self._title.adjusted(0, 0, -230 * u, 0)
        self._chalk(picture, "title", "A = 1    J = 11    Q = 12    K = 13", 19, values)
        self._add_desk(picture)
        self._add_guesses(picture, self.guesses.adjusted(10 * u, 32 * u, -8 * u, -4 * u))
        latest = [] if view.rule or self.question else [entry.card for entry in view.entries[-1:]]
        tabs = self._title.adjusted(values.width() + 6 * u, 0, 0, 0)
        line.add_to(picture, tabs, self.desk.center(), latest, lit=bool(view.rule))
        if line.end_in_sight and view.sealed:
            picture.add("slot", Slot(line.width, line.height), line.next_right)
        self._add_choices(picture)
        self._add_question(picture)
        return picture

    def _chalk(self, picture: Picture, key: str, text: str, size: float, rect: QRectF) -> None:
        picture.add(key, Label(*sides(rect), text, size * self.unit, _CHALK), rect)

    def _add_choices(self, picture: Picture) -> None:
        view, u, choices = self.view, self.unit, self.choices
        if not choices:
            return
        width = (110 if view.setup.deals else 84) * u
        corner = QRectF(self._strip.topLeft(), QSizeF(width, self._strip.height()))
        if view.setup.deals:
            self._chalk(picture, "owner", f"{view.setup.names[view.team]}’s hand", 22, corner)
            self._add_next_hand(picture, corner.width())
        else:
            for place, suit in enumerate(SUITS):
                tab = QRectF(corner.topLeft(), corner.size() / 2)
                tab = inset(tab.translated(place % 2 * tab.width(), place // 2 * tab.height()), 1.5 * u)
                picture.add(f"suit:{suit}", SuitTab(*sides(tab), suit, suit == self._layout.suit), tab)
        pitch = min(84 * u, (self._strip.right() - corner.right() - 4 * u) / len(choices))
        size = round(pitch * 0.94), round(min(pitch * TALL, self._strip.height()))
        for place, (key, card) in enumerate(choices.items()):
            centre = QPointF(corner.right() + 4 * u + (place + 0.5) * pitch, corner.center().y())
            picture.pieces.append(Piece(key, CardFace(*size, card), centre, HELD))

    def _add_next_hand(self, picture: Picture, indent: float) -> None:
        view, u, row = self.view, self.unit, self._waiting.adjusted(0, 3 * self.unit, 0, 0)
        if view.next_hand:
            words = QRectF(row.topLeft(), QSizeF(indent, row.height()))
            name = view.setup.names[view.setup.after(view.team, JUDGE)]
            self._chalk(picture, "next", f"Next: {name}", 17, words)
        for place, card in enumerate(_sorted(view.next_hand)):
            rect = QRectF(row.left() + indent + (6 + place * 57) * u, row.top(), 53 * u, row.height())
            picture.add(card_key(card), CardFace(*sides(rect), face(card)), rect, HELD)

    def _add_question(self, picture: Picture) -> None:
        view, u = self.view, self.unit
        if not self.question:
            return
        codes = [str(view.offered.item)] if view.offered else view.proof.codes if view.proof else []
        *before, card = map(Card.parse, codes)
        art, centre = CardFace(*sides(self._raised), card, picked=True), self._raised.center()
        picture.pieces.append(Piece(self.question, art, centre, ON_TOP, 0, self._strip.center()))
        expected = view.offered.expected if view.offered else None
        judging = view.stage is Stage.VERDICT and not view.computer_judges
        lead = "" if judging or view.proof else "we expect "
        for name, rect in self.answers.items():
            faded = not judging and expected not in (None, "split", name)
            picture.add(f"answer:{name}", Answer(*sides(rect), ANSWERS[name], lead, faded), rect)
        if view.proof:
            words = QRectF(self._strip.topLeft(), QSizeF(250 * u, self._strip.height()))
            self._chalk(picture, "suppose", "Suppose that the line went on like this:", 24, words)
            for place, each in enumerate((*before, card)):
                centre = QPointF(words.right() + (56 + place * 110) * u, words.center().y())
                rect = around(centre, 104 * u, 60 * u)
                art = CardFace(*sides(rect), each, picked=place == len(before))
                picture.add(f"{self.question}:{place}", art, rect, HELD)
