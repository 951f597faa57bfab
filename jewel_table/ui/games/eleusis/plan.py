"""The picture of the Eleusis felt."""

from collections.abc import Sequence

from msgspec.structs import replace
from PySide6.QtCore import QPointF, QRectF, QSizeF

from jewel_table.core.cards import CardId, face
from jewel_table.core.text import count
from jewel_table.files.layout import Layout
from jewel_table.games.eleusis.state import Step
from jewel_table.games.eleusis.view import EleusisView
from jewel_table.ui.art import theme
from jewel_table.ui.art.backdrops import Baize
from jewel_table.ui.art.cards import TALL, CardBack, CardFace
from jewel_table.ui.art.discovery import Results, ScoreCard
from jewel_table.ui.art.lettering import Style
from jewel_table.ui.art.props import Envelope, Label, Slot, Tab, Tray
from jewel_table.ui.art.slips import Key
from jewel_table.ui.art.tokens import Token
from jewel_table.ui.games.eleusis.fan import Fan, in_order
from jewel_table.ui.games.eleusis.line import STRING_STEP, real_sizes, string_card_width
from jewel_table.ui.games.eleusis.line_plan import LinePlan, card_key
from jewel_table.ui.games.eleusis.seating import PLATES, Seating
from jewel_table.ui.games.eleusis.slips import add_slips
from jewel_table.ui.games.eleusis.trial import add_trial
from jewel_table.ui.play.reveal import revelation
from jewel_table.ui.table.picture import (
    FURNITURE,
    HELD,
    ON_TOP,
    Picture,
    Piece,
    around,
    kept_inside,
    sides,
    unit_for,
)

PLAY_TAB = "play-string"
_QUESTIONS = "Which card taught you the most? Was the rule easy, hard or fair? How do you make a good rule?"
_CHALK_BOLD = Style(theme.FELT_CHALK, bold=True)
_FLIGHTS = 60
_PLAYS_WITH_THE_AIM = 8
"""In a larger deal, the first cards are simply there."""


class FeltPlan:
    """Where everything goes on a table of this size. None of it depends on how far the round has got."""

    def __init__(self, view: EleusisView, size: QSizeF, steps_back: int = 0, zoom: float = 1) -> None:
        self.view, self.seating = view, Seating(view)
        # The seats and the hand have no room to grow with the text, so only the line does.
        self.unit = u = unit_for(size)
        self.table = table = QRectF(QPointF(), size)
        left, right = self.seating.margins(u)
        self.felt = table.adjusted(left * 0.3, 20 * u, -right * 0.3, -10 * u)
        band = table.adjusted(24 * u, table.height() - 142 * u, -24 * u, -6 * u)
        self.guesses = band.adjusted(band.width() - 440 * u, 0, 0, -8 * u)
        self.front = band.adjusted(0, 0, -450 * u, 0)
        self.pen_box = self.guesses.adjusted(0, 76 * u, 0, 10 * u)
        self._owner = QRectF(band.left(), band.bottom() - 54 * u, 184 * u, 52 * u)
        self.hand = self.front.adjusted(188 * u, 0, 0, 0)
        self.title = QRectF(left, 80 * u, table.width() - left - right, 21 * u)
        self.room = QRectF(self.title.bottomLeft(), QPointF(self.title.right(), band.top()))
        self.stock = QRectF(table.right() - 190 * u, 26 * u, 38 * u, 38 * u * TALL)
        top = QRectF(QPointF(30 * u, 4 * u), QPointF(self.stock.left() - 12 * u, self.title.top()))
        between = QRectF(6 * u, self.title.top(), table.width() - 12 * u, band.top() - self.title.top())
        self.seating.lay_out(top, between, self._owner, u)
        self.envelope, longest = self.seating.envelope, view.setup.variant.longest_play
        sizes = real_sizes(self.room.height(), u * zoom**2, longest)
        self.line = LinePlan(view.line, self.room, u, steps_back, sizes, longest)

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
        self,
        layout: Layout,
        results: Results | None,
        back: int,
        playable: bool = False,
        writing: bool = False,
    ) -> Picture:
        view, u = self.view, self.unit
        picture = Picture(Baize(*sides(self.table), u, self.felt, 84 * u), ledger=self.guesses)
        self.seating.add_to(picture)
        self._top(picture, layout.seconds, playable)
        self._slips(picture, back, writing)
        source = self.stock.center() if len(view.line) == 1 and not view.plays else None
        tabs, string = self.title.adjusted(self.title.width() - 224 * u, 0, 0, 0), self.string_of(layout)
        lit = view.step is Step.OVER or view.just_found
        self.line.add_to(picture, tabs, source, markers=view.markers, owners=view.owners, lit=lit)
        if self.line.end_in_sight and string:
            self._string(picture, string)
        elif self.line.end_in_sight and view.step in (Step.PLAY, Step.CALL, Step.NO_PLAY):
            self._call(picture)
        if results:
            picture.add_results(ScoreCard(*sides(self.front), results, u), self.front)
        elif view.step is Step.SORT and view.proof:
            add_trial(picture, view.proof, self.front, u)
        elif not view.ended:
            self._hand(picture, layout.hands.get(view.in_front, []), string)
        self._flights(picture)
        return picture

    def _label(self, picture: Picture, key: str, text: str, rect: QRectF, size: float) -> None:
        picture.add(key, Label(*sides(rect), text, size * self.unit, _CHALK_BOLD), rect)

    def _top(self, picture: Picture, seconds: int, playable: bool) -> None:
        view, u, setup = self.view, self.unit, self.view.setup
        facts = ["Find the rule, and get rid of your cards.", "A = 1   J = 11   Q = 12   K = 13"]
        if view.plays > _PLAYS_WITH_THE_AIM:
            del facts[0]
        if setup.play_limit:
            facts.append(f"{view.plays} of {setup.play_limit} plays")
        if setup.minute_limit:
            facts.append("{}:{:02} left".format(*divmod(max(0, setup.minute_limit * 60 - seconds), 60)))
        words = _QUESTIONS if view.step is Step.OVER and view.people > 1 else "     ·     ".join(facts)
        tabs = 0 if self.line.all_in_sight else 230 * u
        self._label(picture, "title", words, self.title.adjusted(0, 0, -tabs, 0), 16)
        for layer in range(min(3, view.stock)):
            rect = self.stock.translated(-2 * u * layer, -2 * u * layer)
            picture.add(f"stock:{layer}", CardBack(*sides(self.stock)), rect, layer)
        beside = QRectF(self.stock.right() + 8 * u, self.stock.top() + 8 * u, 84 * u, 42 * u)
        self._label(picture, "stock", f"Stock\n{count(view.stock, 'card')}", beside, 16)
        if view.sealed:
            footnote = "Hold to peek" if playable else "sealed"
            art = Envelope(*sides(self.envelope), "Secret rule", footnote)
            picture.pieces.append(Piece("envelope", art, self.envelope.center(), PLATES, 2))

    def _slips(self, picture: Picture, back: int, writing: bool) -> None:
        view, u, room = self.view, self.unit, QRectF(self.guesses)
        if view.rule:
            room.adjust(0, 0, 0, 8 * u)
            picture.add_rule(
                revelation(
                    view, room, "found it" if view.discoverer is not None else "was still the Prophet"
                ),
                room,
            )
            return
        if writing:
            room.setBottom(self.pen_box.top())
        if (left := view.sudden_death_in) is not None and view.line:
            strip = QRectF(room.left(), room.top(), room.width() / 2 + 6 * u, 26 * u)
            words = (
                f"In {count(left, 'card')}, a mistake puts you out" if left else "Now a mistake puts you out!"
            )
            picture.add("sudden-death", Tab(*sides(strip), words, theme.NIGHT if left else theme.RED), strip)
            key = QRectF(strip.bottomLeft() + QPointF(0, 3 * u), QPointF(strip.right(), room.bottom()))
            picture.add(
                "key",
                Key(
                    *sides(key),
                    bool(view.prophets),
                    any(len(play) > 1 for each in view.line for play in each.wrong),
                ),
                key,
            )
            room.setLeft(strip.right() + 5 * u)
        add_slips(picture, view, room, u, back)

    def _held_at(self, seat: int) -> QPointF:
        """Where that seat's cards are."""
        return (self.hand if seat == self.view.in_front else self.seating.plates[seat]).center()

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
        picture.add("slot:right", Slot(line.width, line.height, verdict, "Next card"), line.next_right)
        if view.step is Step.CALL:
            # Only what the next wrong card would add to the column is marked, so that none is hidden.
            below = QRectF(line.next_wrong)
            if line.next_wrong_overlaps:
                below.setTop(below.bottom() - below.width() * 0.5)
            picture.add("slot:wrong", Slot(*sides(below), False), below)
        width, several = max(line.width, round(64 * self.unit)), len(view.offered) > 1
        corner = line.next_right.topLeft() + QPointF(line.width * 0.8, line.height * 0.3)
        spread = width * STRING_STEP * (len(view.offered) - 1)
        whole = kept_inside(QRectF(corner, QSizeF(width + spread, width * TALL)), self.felt)
        for place, card in enumerate(view.offered):
            rect = QRectF(whole.left() + place * width * STRING_STEP, whole.top(), width, whole.height())
            art = CardFace(*sides(rect), face(card), in_hand=several, picked=True)
            piece = Piece(card_key(card), art, rect.center(), ON_TOP + place, 6, self._held_at(view.player))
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
        owner, away = view.setup.seats[view.in_front], view.in_front != self.seating.home
        if away:
            # Its owner has a plate already, at the side of the table.
            words = self._owner.adjusted(48 * u, 0, 0, 0)
            token = around(QPointF(self._owner.left() + 22 * u, words.center().y()), 40 * u, 40 * u)
            picture.add("owner:token", Token(*sides(token), view.in_front, owner.computer), token, PLATES)
            laid_open = ", laid open" if view.step is Step.NO_PLAY else ""
            self._label(picture, "owner", f"{owner.name}’s cards{laid_open}", words, 20)
        if view.step is Step.NO_PLAY:
            tray = self.hand.adjusted(-6 * u, -4 * u, 0, 8 * u)
            picture.add("laid-open", Tray(*sides(tray)), tray, FURNITURE - 0.5)
        if hand is None:
            for place, (centre, tilt) in enumerate(fan.places):
                picture.pieces.append(Piece(f"back:{place}", CardBack(*size), centre, HELD + place, tilt))
            return
        lap = self.seating.plates[view.in_front].center()
        just_drew = view.dealt_to[-1] == view.in_front and not away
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

    def _flights(self, picture: Picture) -> None:
        """Cards that are drawn by a hand that is not at the front come to rest under their owner's name."""
        view, home, flights = self.view, self.seating.home, []
        dealt, starting = view.dealt_to, view.step is Step.STARTER
        back = CardBack(round(26 * self.unit), round(26 * self.unit * TALL))
        for number in range(max(0, len(dealt) - _FLIGHTS), len(dealt)):
            if dealt[number] != home:
                source = None if starting and dealt[number] == view.in_front else self.stock.center()
                rest = self.seating.plates[dealt[number]].center()
                flights.append(Piece(f"drawn:{number}", back, rest, PLATES - 0.5, comes_from=source))
        # First, so that a single penalty card sets off at once; last in a deal, so that the hand does.
        at = len(picture.pieces) if starting else 0
        picture.pieces[at:at] = flights
