"""The cards to sort in a proof, at the front of the felt."""

from PySide6.QtCore import QPointF, QRectF

from jewel_table.core.cards import Card
from jewel_table.core.proof import ProofView
from jewel_table.ui.art import theme
from jewel_table.ui.art.cards import TALL, CardFace
from jewel_table.ui.art.lettering import Style
from jewel_table.ui.art.props import Label
from jewel_table.ui.table.picture import HELD, Picture, Piece, sides

_QUESTION = "Suppose that the line went on like this. Would the raised card be right?"


def add_trial(picture: Picture, proof: ProofView, front: QRectF, u: float) -> None:
    width, source = round(80 * u), QPointF(picture.backdrop.width / 2, 0)
    words = QRectF(front.left() + 30 * u, front.top(), 200 * u, front.height() - 14 * u)
    picture.add("suppose", Label(*sides(words), _QUESTION, 20 * u, Style(theme.FELT_CHALK, bold=True)), words)
    for place, code in enumerate(proof.codes, 1):
        asked = place == len(proof.codes)
        across, down, tilt = (-6, -12, 4) if asked else (-30, 10, 0)
        centre = QPointF(words.right() + (place * 94 + across) * u, front.center().y() + down * u)
        art = CardFace(width, round(width * TALL), Card.parse(code), picked=asked)
        picture.pieces.append(Piece(f"trial:{proof.number}:{place}", art, centre, HELD, tilt, source))
