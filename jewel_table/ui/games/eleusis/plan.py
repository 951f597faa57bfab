"""The picture of the Eleusis felt."""

from collections.abc import Sequence

from msgspec.structs import replace
from PySide6.QtCore import QPointF, QRectF, QSizeF

from jewel_table.core.cards import Card, CardId, face
from jewel_table.core.proof import ProofView
from jewel_table.core.text import count
from jewel_table.files.layout import Layout
from jewel_table.games.eleusis.state import Step
from jewel_table.games.eleusis.view import EleusisView
from jewel_table.ui.art import theme
from jewel_table.ui.art.backdrops import Baize
from jewel_table.ui.art.base import inset
from jewel_table.ui.art.cards import TALL, CardBack, CardFace
from jewel_table.ui.art.lettering import Style
from jewel_table.ui.art.props import Envelope, Label, Letter, Slot, Tab, Tray
from jewel_table.ui.games.eleusis import ledger
from jewel_table.ui.games.eleusis.fan import Fan, in_order
from jewel_table.ui.games.eleusis.line import STRING_STEP, string_card_width
from jewel_table.ui.games.eleusis.line_plan import LinePlan, card_key
from jewel_table.ui.play.reveal import revealed_cases
from jewel_table.ui.table.picture import (
    FURNITURE,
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

PLAY_TAB = "play-string"
_QUESTIONS = (
    ("The best wrong card", "Which wrong card taught you the most? What idea did it rule out?"),
    ("Easy, hard or fair?", "Say how the rule was for this table, and what made it so."),
    ("Making a rule", "How do you settle on a rule that the others stand a chance of finding?"),
)
_CHALK_BOLD = Style(theme.FELT_CHALK, bold=True)
# No deal sends more cards than this at once.
_FLIGHTS = 100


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
        self._cases = revealed_cases(view)
        if self._banner_text:
            height = (116 if len(self._banner_text) > 80 or self._cases else 74) * u
            self.banner = QRectF(self.room.left(), self.room.top(), self.room.width(), height)
            self.room.setTop(self.banner.bottom() + 10 * u)
        strings = view.setup.variant.longest_play > 1 and not view.ended
        self.line = LinePlan(view.line, self.room, u, rows_back, strings=strings)

    def fan(self, cards: int) -> Fan:
        return Fan(cards, self.hand, self.unit)

    def string_of(self, layout: Layout) -> list[CardId]:
        """The cards that have been laid out to be played together, if this view can see them."""
        hand = self.view.hands[self.view.player] if self.view.step is Step.PLAY else None
        cards = [card for card in dict.fromkeys(layout.string) if card in (hand or ())]
        return cards[: self.view.setup.variant.longest_play]

    def string_rect(self, place: int) -> QRectF:
        width = string_card_width(self.line.width, self.unit)
        corner = self.line.next_right.topLeft() + QPointF(place * width * STRING_STEP, 0)
        return QRectF(corner, QSizeF(width, round(width * TALL)))

    def picture(
        self, layout: Layout, seats: Sequence[float], back: int, playable: bool = False, writing: bool = False
    ) -> Picture:
        """`seats` gives how far across the table each seat's name is, for cards to fly to."""
        heading = ledger.heading(self.view.setup.variant)
        baize = Baize(*sides(self.table), self.unit, self.felt, self.guesses, heading)
        picture = Picture(baize, ledger=self.guesses)
        self._headings(picture, layout.seconds)
        self._side(picture, back, playable, writing)
        source = self.stock.center() if len(self.view.line) == 1 and not self.view.plays else None
        tabs = self.title.adjusted(self.title.width() - 224 * self.unit, 0, 0, 0)
        string = self.string_of(layout)
        self.line.add_to(picture, tabs, source, markers=self.view.markers)
        if self.line.end_in_sight and string:
            self._string(picture, string)
        elif self.line.end_in_sight and self.view.step in (Step.PLAY, Step.CALL, Step.NO_PLAY):
            self._call(picture)
        if self.view.step is Step.OVER:
            self._questions(picture)
        elif self.view.step is Step.SORT and self.view.proof:
            self._trial(picture, self.view.proof)
        elif not self.view.ended:
            self._hand(picture, layout.hands.get(self.view.in_front, []), string)
        self._flights(picture, seats)
        return picture

    def _label(self, picture: Picture, key: str, text: str, rect: QRectF, size: float) -> None:
        picture.add(key, Label(*sides(rect), text, size * self.unit, _CHALK_BOLD), rect)

    def _headings(self, picture: Picture, seconds: int) -> None:
        view, u, setup = self.view, self.unit, self.view.setup
        facts = ["THE LINE", "A = 1   J = 11   Q = 12   K = 13"]
        if setup.play_limit:
            facts.append(f"{view.plays} of {setup.play_limit} plays")
        if setup.minute_limit:
            facts.append("{}:{:02} left".format(*divmod(max(0, setup.minute_limit * 60 - seconds), 60)))
        self._label(picture, "title", "     ·     ".join(facts), self.title.adjusted(0, 0, -230 * u, 0), 16)
        if self.banner:
            found = "" if view.discoverer is None else f", found by {setup.names[view.discoverer]}"
            heading = f"The rule{found}" if view.rule else f"{setup.names[view.judge]}’s hint"
            letter = Letter(*sides(self.banner), heading, self._banner_text, u, cases=self._cases)
            picture.add_rule(letter, self.banner) if view.rule else picture.add("hint", letter, self.banner)

    def _side(self, picture: Picture, back: int, playable: bool, writing: bool) -> None:
        view, u = self.view, self.unit
        for layer in range(min(3, view.stock)):
            rect = self.stock.translated(-2 * u * layer, -2 * u * layer)
            picture.add(f"stock:{layer}", CardBack(*sides(self.stock)), rect, layer)
        below = around(QPointF(self.stock.center().x(), self.stock.bottom() + 16 * u), 110 * u, 22 * u)
        style = Style(theme.WHITE, bold=True, centred=True)
        picture.add("stock", Label(*sides(below), f"Stock · {view.stock}", 16 * u, style), below)
        if view.sealed:
            footnote = "Hold to peek" if playable else "sealed"
            picture.add("envelope", Envelope(*sides(self.envelope), "Secret rule", footnote), self.envelope)
        room = self.guesses.adjusted(12 * u, 32 * u, -8 * u, -4 * u)
        if writing:
            room.setBottom(self.pen_box.top() - 2 * u)
        if (left := view.sudden_death_in) is not None and view.line and not view.ended:
            strip = QRectF(room.left() - 4 * u, room.top(), room.width() + 4 * u, 30 * u)
            words = f"Sudden death in {count(left, 'card')}" if left else "Sudden death: an error expels"
            picture.add("sudden-death", Tab(*sides(strip), words, theme.NIGHT if left else theme.RED), strip)
            room.setTop(strip.bottom() + 6 * u)
        add_ledger(picture, ledger.entries(view), room, u, back, on_felt=True)

    def _string(self, picture: Picture, cards: Sequence[CardId]) -> None:
        for place, card in enumerate(cards):
            rect = self.string_rect(place)
            art = CardFace(*sides(rect), face(card), in_hand=True)
            piece = Piece(card_key(card), art, rect.center(), HELD + place, comes_from=self.hand.center())
            picture.pieces.append(piece)
        if len(cards) < self.view.setup.variant.longest_play:
            rect = self.string_rect(len(cards))
            picture.add("slot:right", Slot(*sides(rect)), rect)
        first = self.string_rect(0)
        tab = QRectF(first.left(), first.bottom() + 5 * self.unit, 140 * self.unit, 30 * self.unit)
        picture.add(PLAY_TAB, Tab(*sides(tab), f"Play {count(len(cards), 'card')}", theme.GOLD), tab, ON_TOP)

    def _call(self, picture: Picture) -> None:
        view, line = self.view, self.line
        verdict = True if view.offered or view.step is Step.NO_PLAY else None
        picture.add("slot:right", Slot(line.width, line.height, verdict), line.next_right)
        if view.step is Step.CALL:
            # Only what the next wrong card would add to the column is marked, so that none is hidden.
            below = QRectF(line.next_wrong)
            if line.next_wrong_overlaps:
                below.setTop(below.bottom() - line.width * 0.5)
            picture.add("slot:wrong", Slot(*sides(below), False), below)
        width, several = max(line.width, round(64 * self.unit)), len(view.offered) > 1
        corner = line.next_right.topLeft() + QPointF(line.width * 0.8, line.height * 0.3)
        spread = width * STRING_STEP * (len(view.offered) - 1)
        whole = kept_inside(QRectF(corner, QSizeF(width + spread, width * TALL)), self.felt)
        for place, card in enumerate(view.offered):
            rect = QRectF(whole.left() + place * width * STRING_STEP, whole.top(), width, whole.height())
            art = CardFace(*sides(rect), face(card), in_hand=several, picked=True)
            piece = Piece(card_key(card), art, rect.center(), ON_TOP + place, 6, self.hand.center())
            picture.pieces.append(piece)
        if view.foretold is not None and view.offered:
            said = "fits" if view.step is Step.NO_PLAY else "right" if view.foretold else "wrong"
            tab = around(QPointF(whole.center().x(), whole.bottom()), 150 * self.unit, 28 * self.unit)
            sign = Tab(*sides(tab), f"Prophet: {said}", theme.RED if said == "wrong" else theme.NIGHT)
            picture.add("foretold", sign, tab, ON_TOP + len(view.offered))

    def _hand(self, picture: Picture, order: Sequence[CardId], string: Sequence[CardId]) -> None:
        view, u = self.view, self.unit
        if not view.line:
            return
        hand, fan = view.hands[view.in_front], self.fan(view.held[view.in_front] - len(string))
        size = fan.width, fan.height
        corner = QRectF(self.hand.left(), self.hand.bottom() - 50 * u, 134 * u, 50 * u)
        whose = "hand, laid open" if view.step is Step.NO_PLAY else "hand"
        self._label(picture, "owner", f"{view.setup.names[view.in_front]}’s {whose}", corner, 19)
        if view.step is Step.NO_PLAY:
            tray = self.hand.adjusted(-6 * u, -4 * u, 0, 8 * u)
            picture.add("laid-open", Tray(*sides(tray)), tray, FURNITURE - 0.5)
        if hand is None:
            for place, (centre, tilt) in enumerate(fan.places):
                picture.pieces.append(Piece(f"back:{place}", CardBack(*size), centre, HELD + place, tilt))
            return
        lap = self.hand.center() + QPointF(0, 190 * u)
        just_drew = view.dealt_to[-1] == view.in_front and len(view.held) == 2
        cards = [card for card in in_order(hand, order) if card not in string]
        for place, (card, (centre, tilt)) in enumerate(zip(cards, fan.places, strict=True)):
            dealt = view.step is Step.STARTER or (just_drew and card == hand[-1])
            art = CardFace(*size, face(card), in_hand=True)
            piece = Piece(card_key(card), art, centre, HELD + place, tilt)
            # A private hand is turned over where it lies, and must be gone the moment it is covered.
            if view.setup.private_hands and view.step is not Step.NO_PLAY:
                piece = replace(piece, entrance="flip")
            elif dealt:
                piece = replace(piece, comes_from=self.stock.center(), leaves_for=lap, entrance="flip")
            else:
                piece = replace(piece, comes_from=lap, leaves_for=lap, entrance="fan")
            picture.pieces.append(piece)

    def _flights(self, picture: Picture, seats: Sequence[float]) -> None:
        """Cards drawn by a hand that is off the table come to rest out of sight, under their owner's name."""
        dealt, stock = self.view.dealt_to, self.stock
        starting, flights = self.view.step is Step.STARTER, []
        for number in range(max(0, len(dealt) - _FLIGHTS), len(dealt)) if seats else ():
            shown = dealt[number] == self.view.in_front and (starting or len(seats) == 2)
            rest = QPointF(seats[dealt[number]], -stock.height() * 0.62)
            source = None if shown else stock.center()
            flights.append(Piece(f"drawn:{number}", CardBack(*sides(stock)), rest, ON_TOP, comes_from=source))
        # First, so that a single penalty card sets off at once; last in a deal, so that the hand does.
        at = len(picture.pieces) if starting else 0
        picture.pieces[at:at] = flights

    def _trial(self, picture: Picture, proof: ProofView) -> None:
        u, cards = self.unit, [Card.parse(code) for code in proof.codes]
        width = round(80 * u)
        words = QRectF(self.hand.left(), self.hand.top(), 230 * u, self.hand.height())
        question = "Suppose that the line went on like this. Would the raised card be right?"
        self._label(picture, "suppose", question, words, 20)
        for place, card in enumerate(cards, 1):
            asked = place == len(cards)
            across, down, tilt = (-6, -12, 4) if asked else (-30, 10, 0)
            centre = QPointF(words.right() + (place * 94 + across) * u, self.hand.center().y() + down * u)
            art = CardFace(width, round(width * TALL), card, picked=asked)
            piece = Piece(f"trial:{proof.number}:{place}", art, centre, HELD, tilt, self.envelope.center())
            picture.pieces.append(piece)

    def _questions(self, picture: Picture) -> None:
        room, gap = self.hand, 12 * self.unit
        width = (room.width() - 2 * gap) / 3
        for place, (heading, question) in enumerate(_QUESTIONS):
            rect = QRectF(room.left() + place * (width + gap), room.top(), width, room.height())
            letter = Letter(*sides(rect), heading, question, self.unit, handwritten=False)
            picture.add(f"talk:{place}", letter, rect)
