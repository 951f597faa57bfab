"""The picture of the Eleusis felt."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, QSizeF

from jewel_table.core.cards import Card, CardId, face
from jewel_table.core.proof import ProofView
from jewel_table.files.layout import Layout
from jewel_table.games.eleusis.state import Step
from jewel_table.games.eleusis.story import verdict
from jewel_table.games.eleusis.view import EleusisView
from jewel_table.ui import theme
from jewel_table.ui.art.backdrops import Baize
from jewel_table.ui.art.base import inset
from jewel_table.ui.art.cards import TALL, CardBack, CardFace
from jewel_table.ui.art.ledger import Entry
from jewel_table.ui.art.lettering import Style
from jewel_table.ui.art.props import Envelope, Label, Letter, Slot
from jewel_table.ui.table.line_plan import LinePlan, card_key
from jewel_table.ui.table.picture import (
    HELD,
    ON_TOP,
    Picture,
    Piece,
    add_ledger,
    around,
    kept_inside,
    sides,
    unit_for,
)

_TALK = (
    ("The most useful miss", "Point to the wrong card that told you most. What idea did it rule out?"),
    ("Easy, hard or fair?", "Say how the rule was for this table, and what made it so."),
    ("Ask the Rulemaker", "How did you settle on a rule that the others stood a chance of finding?"),
)
_CHALK_BOLD = Style(theme.FELT_CHALK, bold=True)
# No deal sends more cards than this at once.
_FLIGHTS = 80


def in_order(hand: Sequence[CardId], order: Sequence[CardId]) -> list[CardId]:
    """As its owner arranged it, with new cards on the right."""
    return sorted(hand, key=lambda card: order.index(card) if card in order else len(order))


class FeltPlan:
    """Where everything goes on a table of this size."""

    def __init__(self, view: EleusisView, size: QSizeF, rows_back: int = 0, zoom: float = 1) -> None:
        self.view = view
        self.unit = u = unit_for(size) * zoom
        self.table = QRectF(QPointF(), size)
        self.felt = inset(self.table, 12 * u, 9 * u)
        room = inset(self.felt, 22 * u, 16 * u)
        side = QRectF(room.right() - 262 * u, room.top(), 262 * u, room.height())
        self.stock = QRectF(side.left() + 6 * u, side.top() + 4 * u, 70 * u, 70 * u * TALL)
        self.envelope = QRectF(side.right() - 156 * u, side.top() + 6 * u, 156 * u, 96 * u)
        self.guesses = side.adjusted(0, 136 * u, 0, 0)
        self.pen_box = inset(self.guesses, 8 * u)
        self.pen_box.setTop(self.pen_box.bottom() - 110 * u)
        main = room.adjusted(0, 0, -side.width() - 14 * u, 0)
        self.title = QRectF(main.left(), main.top() - 2 * u, main.width(), 26 * u)
        self.hand = main.adjusted(0, main.height() - (116 if view.step is Step.OVER else 142) * u, 0, 0)
        self.room = QRectF(self.title.bottomLeft() + QPointF(0, 6 * u), self.hand.topRight())
        self.banner = None
        self._banner_text = view.rule or " ".join(filter(None, (view.hint, *view.hints)))
        if self._banner_text:
            self.banner = QRectF(
                self.room.left(),
                self.room.top(),
                self.room.width(),
                (116 if len(self._banner_text) > 80 else 74) * u,
            )
            self.room.setTop(self.banner.bottom() + 10 * u)
        self.line = LinePlan(view.line, self.room, u, rows_back)

    def fan(self, cards: int) -> list[tuple[QPointF, float]]:
        """The centre and tilt of each card of a hand."""
        u, middle = self.unit, (cards - 1) / 2
        step = min(84 * u, (self.hand.width() - 400 * u) / max(1, cards - 1))
        sways = [(place - middle) / max(3, middle) for place in range(cards)]
        return [
            (
                self.hand.center() + QPointF((place - middle) * step, (sway**2 * 11 - 1) * u),
                round(sway * 7, 1),
            )
            for place, sway in enumerate(sways)
        ]

    def picture(
        self,
        layout: Layout,
        seats: Sequence[float],
        back: int = 0,
        playable: bool = False,
        writing: bool = False,
    ) -> Picture:
        """`seats` gives how far across the table each seat's name is, for cards to fly to."""
        picture = Picture(Baize(*sides(self.table), self.unit, self.felt, self.guesses))
        self._headings(picture, layout.seconds)
        self._side(picture, back, playable, writing)
        source = self.stock.center() if len(self.view.line) == 1 and not self.view.plays else None
        self.line.add_to(picture, self.title.adjusted(self.title.width() - 224 * self.unit, 0, 0, 0), source)
        self._call(picture)
        if self.view.step is Step.OVER:
            self._talk(picture)
        elif self.view.step is Step.SORT and self.view.proof:
            self._trial(picture, self.view.proof)
        elif not self.view.ended:
            self._hand(picture, layout.hands.get(self.view.player, []))
        self._flights(picture, seats)
        return picture

    def _label(
        self, picture: Picture, key: str, text: str, rect: QRectF, style: Style, size: float = 16
    ) -> None:
        picture.add(key, Label(*sides(rect), text, size * self.unit, style), rect)

    def _headings(self, picture: Picture, seconds: int) -> None:
        view, u, setup = self.view, self.unit, self.view.setup
        facts = ["THE LINE", "A = 1   J = 11   Q = 12   K = 13"]
        if setup.play_limit:
            facts.append(f"{view.plays} of {setup.play_limit} plays")
        if setup.minute_limit:
            facts.append("{}:{:02} left".format(*divmod(max(0, setup.minute_limit * 60 - seconds), 60)))
        self._label(
            picture, "title", "     ·     ".join(facts), self.title.adjusted(0, 0, -230 * u, 0), _CHALK_BOLD
        )
        if self.banner:
            found = "" if view.discoverer is None else f", found by {setup.names[view.discoverer]}"
            heading = f"The rule{found}" if view.rule else f"{setup.names[view.judge]}’s hint"
            picture.add("banner", Letter(*sides(self.banner), heading, self._banner_text, u), self.banner)

    def _side(self, picture: Picture, back: int, playable: bool, writing: bool) -> None:
        view, u = self.view, self.unit
        for layer in range(min(3, view.stock)):
            picture.add(
                f"stock:{layer}",
                CardBack(*sides(self.stock)),
                self.stock.translated(-2 * u * layer, -2 * u * layer),
                layer,
            )
        below = around(QPointF(self.stock.center().x(), self.stock.bottom() + 16 * u), 110 * u, 22 * u)
        self._label(
            picture, "stock", f"Stock · {view.stock}", below, Style(theme.WHITE, bold=True, centred=True)
        )
        if view.sealed:
            footnote = "Hold to peek" if playable else "sealed"
            picture.add("envelope", Envelope(*sides(self.envelope), "Secret rule", footnote), self.envelope)
        room = self.guesses.adjusted(12 * u, 32 * u, -8 * u, -4 * u)
        if writing:
            room.setBottom(self.pen_box.top() - 2 * u)
        entries = [
            Entry(guess.text, f"{view.setup.names[guess.seat]}: {verdict(guess)}", guess.right)
            for guess in view.guesses
        ]
        add_ledger(picture, entries, room, u, back, on_felt=True)

    def _call(self, picture: Picture) -> None:
        view, line = self.view, self.line
        if not line.end_in_sight or view.step not in (Step.PLAY, Step.CALL):
            return
        picture.add(
            "slot:right", Slot(line.width, line.height, True if view.offered else None), line.next_right
        )
        if not view.offered:
            return
        # Only what the next wrong card would add to the column is marked, so that none is hidden.
        below = QRectF(line.next_wrong)
        if view.line[-1].wrong and sum(map(len, view.line[-1].wrong)) % line.fit.depth:
            below.setTop(below.bottom() - line.width * 0.5)
        picture.add("slot:wrong", Slot(*sides(below), False), below)
        width = max(line.width, round(64 * self.unit))
        corner = line.next_right.topLeft() + QPointF(line.width * 0.8, line.height * 0.3)
        rect = kept_inside(QRectF(corner, QSizeF(width, width * TALL)), self.felt)
        for card in view.offered:
            art = CardFace(*sides(rect), face(card), picked=True)
            picture.pieces.append(Piece(card_key(card), art, rect.center(), ON_TOP, 6, self.hand.center()))

    def _hand(self, picture: Picture, order: Sequence[CardId]) -> None:
        view, u = self.view, self.unit
        hand, size = view.hands[view.player], (round(96 * u), round(96 * u * TALL))
        if not view.line:
            return
        corner = QRectF(self.hand.left(), self.hand.bottom() - 50 * u, 134 * u, 50 * u)
        self._label(picture, "owner", f"{view.setup.names[view.player]}’s hand", corner, _CHALK_BOLD, 19)
        fan = self.fan(view.held[view.player])
        if hand is None:
            for place, (centre, tilt) in enumerate(fan):
                picture.pieces.append(Piece(f"back:{place}", CardBack(*size), centre, HELD + place, tilt))
            return
        just_drew = view.dealt_to[-1] == view.player and len(view.held) == 2
        for place, (card, (centre, tilt)) in enumerate(zip(in_order(hand, order), fan, strict=True)):
            lap = centre + QPointF(0, 190 * u)
            dealt = view.step is Step.STARTER or (just_drew and card == hand[-1])
            # A private hand must be gone the moment it is covered.
            away = None if view.setup.private_hands else lap
            art = CardFace(*size, face(card), in_hand=True)
            picture.pieces.append(
                Piece(
                    card_key(card),
                    art,
                    centre,
                    HELD + place,
                    tilt,
                    self.stock.center() if dealt else lap,
                    away,
                )
            )

    def _flights(self, picture: Picture, seats: Sequence[float]) -> None:
        """Cards drawn by a hand that is off the table come to rest out of sight, under their owner's name."""
        dealt, stock = self.view.dealt_to, self.stock
        flights = []
        for number in range(max(0, len(dealt) - _FLIGHTS), len(dealt)) if seats else ():
            shown = dealt[number] == self.view.player and (self.view.step is Step.STARTER or len(seats) == 2)
            rest = QPointF(seats[dealt[number]], -stock.height() * 0.62)
            source = None if shown else stock.center()
            flights.append(Piece(f"drawn:{number}", CardBack(*sides(stock)), rest, ON_TOP, comes_from=source))
        # First, so that a single penalty card sets off at once; last in a deal, so that the hand does.
        at = len(picture.pieces) if self.view.step is Step.STARTER else 0
        picture.pieces[at:at] = flights

    def _trial(self, picture: Picture, proof: ProofView) -> None:
        u, cards = self.unit, [Card.parse(code) for code in proof.item.split()]
        width = round(80 * u)
        words = QRectF(self.hand.left(), self.hand.top(), 230 * u, self.hand.height())
        self._label(
            picture,
            "suppose",
            "Suppose that the line went on like this. Would the raised card be right?",
            words,
            _CHALK_BOLD,
            20,
        )
        for place, card in enumerate(cards, 1):
            asked = place == len(cards)
            centre = QPointF(
                words.right() + (place * 94 - 30 + 24 * asked) * u,
                self.hand.center().y() + (10 - 22 * asked) * u,
            )
            art = CardFace(width, round(width * TALL), card, picked=asked)
            picture.pieces.append(
                Piece(f"trial:{proof.number}:{place}", art, centre, HELD, 4 * asked, self.envelope.center())
            )

    def _talk(self, picture: Picture) -> None:
        gap = 12 * self.unit
        width = (self.hand.width() - 2 * gap) / 3
        for place, (heading, question) in enumerate(_TALK):
            rect = QRectF(
                self.hand.left() + place * (width + gap), self.hand.top(), width, self.hand.height()
            )
            picture.add(
                f"talk:{place}", Letter(*sides(rect), heading, question, self.unit, handwritten=False), rect
            )
