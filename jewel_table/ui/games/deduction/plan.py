"""The picture of the felt for one person, with the whole deck at hand."""

from PySide6.QtCore import QPointF, QRectF

from jewel_table.core.cards import Card, face
from jewel_table.games.deduction.state import Step
from jewel_table.games.deduction.story import outcome
from jewel_table.games.deduction.view import DeductionView
from jewel_table.ui.art import theme
from jewel_table.ui.art.backdrops import Baize
from jewel_table.ui.art.base import inset
from jewel_table.ui.art.cards import TALL, CardFace
from jewel_table.ui.art.ledger import Entry
from jewel_table.ui.art.lettering import Style
from jewel_table.ui.art.props import Envelope, Label, Slot
from jewel_table.ui.art.stars import StarCard
from jewel_table.ui.games.eleusis.line import real_sizes
from jewel_table.ui.games.eleusis.line_plan import LinePlan, card_key
from jewel_table.ui.games.eleusis.trial import add_trial
from jewel_table.ui.play.reveal import revelation
from jewel_table.ui.table.picture import HELD, ON_TOP, Picture, Piece, Sight, add_ledger, sides, unit_for

SPREAD = tuple(Card(rank, suit) for suit in "SHCD" for rank in range(1, 14))
"""The deck as it lies, two suits to a row."""
_ACROSS = len(SPREAD) // 2


def deck_key(card: Card) -> str:
    return f"deck:{card}"


class DeductionPlan:
    """Where everything goes on a table of this size."""

    def __init__(self, view: DeductionView, sight: Sight) -> None:
        self.view, self._back = view, sight.scroll.ledger
        self.unit = u = unit_for(sight.size)
        self.table = QRectF(QPointF(), sight.size)
        inside = inset(self.table, 26 * u, 18 * u)
        self.front = inside.adjusted(0, inside.height() - 150 * u, 0, 4 * u)
        self.side = side = QRectF(inside.right() - 340 * u, inside.top(), 340 * u, inside.height() - 160 * u)
        self._score = side.adjusted(0, 0, 0, 60 * u - side.height())
        self.guesses = side.adjusted(0, 68 * u, 0, 0)
        self.pen_box = inset(side.adjusted(0, side.height() - 90 * u, 0, 0), 6 * u)
        self._title = QRectF(
            inside.left() + 6 * u, inside.top(), side.left() - inside.left() - 18 * u, 22 * u
        )
        self.room = QRectF(self._title.bottomLeft(), QPointF(self._title.right(), self.front.top() - 6 * u))
        sizes = real_sizes(self.room.height(), u * sight.zoom**2, 1)
        self.line = LinePlan(view.line, self.room, u, sight.scroll.line, sizes)

    def in_the_deck(self, card: Card) -> QRectF:
        row, place = divmod(SPREAD.index(card), _ACROSS)
        width = 68 * self.unit
        pitch = (self.front.width() - 2 * width) / (_ACROSS - 2)
        left = self.front.left() + pitch * place + (width - pitch) * (place >= _ACROSS // 2)
        return QRectF(left, self.front.top() + row * 54 * self.unit, width, width * TALL)

    def picture(
        self, chosen: Card | None = None, writing: bool = False, source: QPointF | None = None
    ) -> Picture:
        """A card that has been tried sets off from `source`, or else from its place in the deck."""
        view, u, line = self.view, self.unit, self.line
        baize = Baize(*sides(self.table), u, inset(self.table, 6 * u, 5 * u), 30 * u, self.guesses)
        picture = Picture(baize, ledger=self.guesses)
        values = Label(
            *sides(self._title),
            "A = 1   J = 11   Q = 12   K = 13",
            16 * u,
            Style(theme.FELT_CHALK, bold=True),
        )
        picture.add("title", values, self._title)
        last = view.guesses[-1] if view.guesses else None
        pointed_out = [view.laid[last.against].card] if last and last.against and view.may_appeal else []
        tabs = self._title.adjusted(self._title.width() - 224 * u, 0, 0, 0)
        line.add_to(picture, tabs, self._score.center(), pointed_out, lit=bool(view.rule))
        self._add_guesses(picture, writing)
        if view.rule and view.tally:
            left, right = (
                self.front.adjusted(*cut)
                for cut in (
                    (0, 0, -self.front.width() * 0.5 - 8 * u, 0),
                    (self.front.width() * 0.5 + 8 * u, 0, 0, 0),
                )
            )
            picture.add_rule(revelation(view, left), left)
            picture.add_results(StarCard(*sides(right), view.tally), right)
        elif view.tally:
            picture.add("score", StarCard(*sides(self._score), view.tally), self._score)
            self._add_choices(picture, chosen, source)
        return picture

    def _add_guesses(self, picture: Picture, writing: bool) -> None:
        view, u = self.view, self.unit
        room = self.guesses.adjusted(10 * u, 30 * u, -8 * u, -4 * u)
        if writing:
            room.setBottom(self.pen_box.top() - 2 * u)
        entries = [Entry(each.text, outcome(each, view.laid), each.right) for each in view.guesses]
        entries += [Entry(hint, "This is a hint.", None) for hint in view.hints if view.sealed]
        if view.sealed and not (entries or writing):
            rect = inset(room, 60 * u, max(0, room.height() - 130 * u) / 2)
            picture.add("envelope", Envelope(*sides(rect), "Secret rule", "sealed"), rect)
        add_ledger(picture, entries, room, u, self._back, on_felt=True)

    def _add_choices(self, picture: Picture, chosen: Card | None, source: QPointF | None) -> None:
        view, line, u = self.view, self.line, self.unit
        if view.line and line.end_in_sight:
            picture.add("slot", Slot(line.width, line.height, None, "Next card"), line.next_right)
        if view.step is Step.SORT and view.proof:
            add_trial(picture, view.proof, self.front, u)
            return
        tried = face(view.offered) if view.offered else None
        if view.offered and tried:
            art, centre = CardFace(line.width, line.height, tried, picked=True), line.next_right.center()
            start = self.in_the_deck(tried).center() if source is None else source
            picture.pieces.append(Piece(card_key(view.offered), art, centre, ON_TOP, 6, start))
        wrong_here = {face(card) for column in view.line[-1:] for (card,) in column.wrong}
        for place, card in enumerate(SPREAD):
            if card != tried and card not in wrong_here:
                rect = self.in_the_deck(card).translated(0, -16 * u * (card == chosen))
                art = CardFace(*sides(rect), card, in_hand=True, picked=card == chosen)
                picture.add(deck_key(card), art, rect, HELD + place)
