"""The picture of a debrief: the table at one step, the chart, and the questions."""

from math import ceil

from msgspec import Struct
from PySide6.QtCore import QPointF, QRectF, QSizeF

from jewel_table.bots.analysis.questions import Debrief, questions, verdict_on
from jewel_table.bots.record import Attempt, Record
from jewel_table.core.cards import CardId, Column
from jewel_table.core.notes import Kind
from jewel_table.core.reasons import Why
from jewel_table.core.text import count
from jewel_table.rules.cards.rule import Situation
from jewel_table.ui.art import theme
from jewel_table.ui.art.backdrops import Wood
from jewel_table.ui.art.base import inset
from jewel_table.ui.art.lettering import Style
from jewel_table.ui.art.notes import NoteFace
from jewel_table.ui.art.props import Label, Mat, Tab
from jewel_table.ui.debrief.chart import Chart, Topic
from jewel_table.ui.games.eleusis.line import LEGIBLE_SHAPES
from jewel_table.ui.games.eleusis.line_plan import LinePlan
from jewel_table.ui.play.notes import look_of
from jewel_table.ui.play.reveal import reason
from jewel_table.ui.table.picture import HELD, LYING, Picture, Piece, around, sides

_NOTE_SHAPE = 1.8


def _deed(attempt: Attempt) -> str:
    if attempt.prophecy:
        return f"became the Prophet, {'and was never wrong' if attempt.right else 'but was wrong later'}"
    if attempt.appealed:
        return "found the rule, on appeal" if attempt.right else "guessed wrongly, and lost an appeal"
    return "found the rule" if attempt.right else "guessed wrongly"


class Review(Struct, frozen=True):
    """How far a debrief has got. All of it is public."""

    record: Record
    step: int
    debrief: Debrief | None = None
    """None while it is being worked out."""
    topic: str | None = None
    page: int = 0

    @property
    def caption(self) -> str:
        record, step = self.record, self.step
        if not step:
            return "This is how the round began."
        judged = [each for each in record.attempts if each.after == step and each.right is not None]
        guesses = "".join(f" {each.who} then {_deed(each)}." for each in judged[:2])
        return f"Replay, {step} of {len(record.clues)}: {verdict_on(record, step - 1)}.{guesses}"

    @property
    def answer(self) -> str:
        if self.topic and self.debrief:
            return self.debrief.answers[self.topic][self.page]
        return "The computer is working it out…" if self.topic else ""

    @property
    def pages(self) -> int:
        return len(self.debrief.answers[self.topic]) if self.debrief and self.topic else 1

    @property
    def marked(self) -> int | None:
        return self.debrief.best_miss if self.debrief and self.topic == "miss" else None


def picture_of(review: Review, size: QSizeF, zoom: float = 1) -> Picture:
    u, table = max(0.2, min(size.width() / 1200, size.height() / 600)), QRectF(QPointF(), size)
    picture, room, record = Picture(Wood(*sides(table))), inset(table, 12 * u), review.record
    side = room.adjusted(room.width() * 0.62, 0, 0, 0)
    chart = QRectF(room.left(), room.bottom() - 180 * u, side.left() - room.left() - 12 * u, 180 * u)
    mat = QRectF(room.topLeft(), chart.topRight() - QPointF(0, 12 * u))
    picture.add("mat", Mat(*sides(mat), felt=bool(record.starter)), mat)
    title = inset(mat, 14 * u, 6 * u)
    title.setHeight((74 if len(record.wording or "") > 60 else 46) * u)
    style = Style(theme.WHITE if record.starter else theme.INK, bold=True)
    label = Label(*sides(title), f"The rule: {record.wording}", 34 * u * zoom, style)
    picture.add("rule", label, title, HELD)
    evidence = QRectF(title.bottomLeft() + QPointF(0, 8 * u), mat.bottomRight() - QPointF(12 * u, 8 * u))
    latest = review.step - 1 if review.marked is None else review.marked
    if record.starter:
        _add_cards(picture, review, evidence, u, latest)
    else:
        _add_notes(picture, review, evidence, latest)
    picture.add("chart", _chart(review, chart, u), chart)
    _add_topics(picture, review, side, u, zoom)
    return picture


def _chart(review: Review, rect: QRectF, u: float) -> Chart:
    record, counts = review.record, review.debrief.possible if review.debrief else ()
    if not review.debrief:
        title = "The computer is counting the ideas that fit…"
    elif not counts:
        title = "The computer has no ideas about notes like these, so there are none to count."
    elif counts[review.step]:
        title = f"The computer began with {count(counts[0], 'idea')}, and has {counts[review.step]:,} left."
        title += " A bar shows how much each clue ruled out."
    else:
        title = "None of the computer’s usual ideas fits now, so it has to try stranger ones."
    fits = tuple(clue.fits for clue in record.clues)
    shares = review.debrief.ruled_out[: review.step] if review.debrief else ()
    return Chart(*sides(rect), u, title, shares, fits, bool(record.starter), review.marked)


def _add_cards(picture: Picture, review: Review, room: QRectF, u: float, latest: int) -> None:
    columns, ids = [Column(CardId(f"{review.record.starter}.0"))], []
    for place, clue in enumerate(review.record.clues[: review.step], 1):
        played = () if clue.hand else clue.cards
        cards = tuple(CardId(f"{card}.{place}.{at}") for at, card in enumerate(played))
        ids.append(cards)
        if clue.fits:
            columns += map(Column, cards)
        elif cards:
            columns[-1] = Column(columns[-1].card, (*columns[-1].wrong, cards))
    tabs = QRectF(room.right() - 220 * u, room.top() - 30 * u, 220 * u, 24 * u)
    shapes = (*LEGIBLE_SHAPES[2:], (48, 0.56), (42, 0.56))
    picked = ids[latest] if 0 <= latest < len(ids) else ()
    LinePlan.legible(columns, room, u, 0, shapes).add_to(picture, tabs, latest=picked)


def _add_notes(picture: Picture, review: Review, room: QRectF, latest: int) -> None:
    clues = review.record.clues
    jewels = sum(clue.fits for clue in clues)

    def rows(columns: int) -> tuple[int, int]:
        return max(1, ceil(jewels / columns)), max(1, ceil((len(clues) - jewels) / columns))

    columns = max(
        range(4, 6 + int(2 * len(clues) ** 0.5)),
        key=lambda columns: min(room.width() / columns / _NOTE_SHAPE, room.height() / sum(rows(columns))),
    )
    width = room.width() / columns
    height = min(room.height() / sum(rows(columns)), width * 0.7)
    size, cells = (round(width * 0.94), round(height * 0.9)), {True: 0, False: rows(columns)[0] * columns}
    for place, clue in enumerate(clues[: review.step]):
        row, column = divmod(cells[clue.fits], columns)
        cells[clue.fits] += 1
        kind = Kind.JEWEL if clue.fits else Kind.SAND
        face = "" if isinstance(clue.item, Situation) else look_of(clue.item, review.record.domain)
        why = Why() if isinstance(clue.item, Situation) else reason(review.record.rule, clue.item, clue.fits)
        art = NoteFace(*size, kind, face, picked=place == latest, large=True, why=why)
        centre = room.topLeft() + QPointF((column + 0.5) * width, (row + 0.5) * height)
        picture.pieces.append(Piece(f"clue:{place}", art, centre, LYING))
        # The computer's answers speak of notes by their numbers.
        side = min(size[1] * 0.24, 30)
        badge = around(centre + QPointF(size[0] / 2 - side * 0.7, side * 0.4 - size[1] / 2), side * 1.4, side)
        picture.add(f"number:{place}", Tab(*sides(badge), str(place + 1)), badge, LYING + 1)


def _add_topics(picture: Picture, review: Review, room: QRectF, u: float, zoom: float) -> None:
    asked, gap, top = questions(review.record), 8 * u, room.top()
    spare = room.height() - gap * (len(asked) - 1)
    closed = 52 * u if review.topic else spare / len(asked)
    for topic, question in asked.items():
        opened = topic == review.topic
        rect = QRectF(room.left(), top, room.width(), spare - closed * (len(asked) - 1) if opened else closed)
        if opened:
            footnote = f"Page {review.page + 1} of {review.pages}: tap for more." if review.pages > 1 else ""
        else:
            footnote = "" if review.topic else "Think first. Then tap for the computer’s answer."
        art = Topic(*sides(rect), u * zoom, question, review.answer if opened else "", footnote)
        picture.add(f"topic:{topic}", art, rect)
        top = rect.bottom() + gap
