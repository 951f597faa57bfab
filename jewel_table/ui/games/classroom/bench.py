"""The picture of what everybody is sorting: lettered items in a row, with the time left to think."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, QRectF

from jewel_table.core.proof import TRIALS
from jewel_table.files.layout import THINKING_SECONDS, Layout
from jewel_table.games.classroom.state import LETTERS, MOST_TO_SORT, Entry, Quiz, Stage
from jewel_table.games.classroom.view import ClassView
from jewel_table.games.classroom.words import words
from jewel_table.ui.art import theme
from jewel_table.ui.art.base import Art, inset
from jewel_table.ui.art.classroom import Bench, Dial, Letter, Outcome
from jewel_table.ui.art.lettering import Style
from jewel_table.ui.art.props import Label, Tab
from jewel_table.ui.table.picture import HELD, LYING, ON_TOP, Picture, Piece, around, sides

DONE = "answered"
"""The key of the piece that hands a team's answer in."""
Look = Callable[[Entry, QRectF, bool], tuple[str, Art]]
"""Gives an item its key and its art, for that room and whether the team in hand says that it fits."""


def answering(view: ClassView, layout: Layout) -> int | None:
    """The team whose answer is being taken: the one that was chosen, or the first that has given none."""
    if view.stage is not Stage.SORTING or not view.quiz:
        return None
    waiting = (team for team in view.setup.teams if not view.quiz.answers[team])
    return layout.answering if layout.answering in view.setup.teams else next(waiting, None)


def ticked(layout: Layout) -> set[str]:
    return set(layout.typing.upper()) & set(LETTERS)


def add_bench(picture: Picture, view: ClassView, layout: Layout, bench: QRectF, u: float, look: Look) -> None:
    if not (quiz := view.quiz):
        return
    picture.add("bench", Bench(*sides(bench)), bench)
    end = inset(bench.adjusted(bench.width() - 160 * u, 0, 0, 0), 8 * u)
    pitch, team = (bench.width() - 176 * u) / MOST_TO_SORT, answering(view, layout)
    for place in range(len(quiz.items)):
        left = bench.left() + 12 * u + (place + (MOST_TO_SORT - len(quiz.items)) / 2) * pitch
        room = inset(QRectF(left, bench.top(), pitch, bench.height()), 8 * u, 12 * u)
        if place < len(quiz.verdicts):
            picture.add(f"outcome:{place}", _outcome(view, quiz, place, room), room)
        else:
            key, art = look(quiz.entry(place), room, bool(team) and LETTERS[place] in ticked(layout))
            picture.pieces.append(Piece(key, art, room.center(), HELD, entrance="peel"))
            room = art.rect.translated(room.center() - art.rect.center())
        corner = around(room.topLeft() + QPointF(12, 14) * u, 46 * u, 46 * u)
        corner.translate(-22 * u * (view.setup.about_cards and place >= len(quiz.verdicts)), 0)
        picture.add(f"letter:{place}", Letter(*sides(corner), LETTERS[place]), corner, ON_TOP)
    if view.stage is not Stage.SORTING:
        best = max(view.teams, key=lambda each: each.run * (not each.solved)).run
        said = f"{TRIALS} right in a row proves the rule. The best run is {best}."
        picture.add("runs", Label(*sides(end), said, 22 * u, Style(bold=True, centred=True)), end)
        return
    side = min(end.width(), end.height() - 46 * u * bool(team))
    dial = around(QPointF(end.center().x(), end.top() + side / 2), side, side)
    picture.add("dial", Dial(*sides(dial), layout.thinking, THINKING_SECONDS), dial)
    if team:
        tab = end.adjusted(0, end.height() - 40 * u, 0, 0)
        picture.add(DONE, Tab(*sides(tab), f"{view.setup.names[team]}: done", theme.GOLD), tab, LYING)


def _outcome(view: ClassView, quiz: Quiz, place: int, room: QRectF) -> Art:
    fits, answers = quiz.verdicts[place], [each[place] for each in quiz.answers if each]
    if fits is None:
        return Outcome(*sides(room), "not known", "", None)
    tally = f"{answers.count(fits)} of {len(answers)} knew" if answers else ""
    return Outcome(*sides(room), words(view.setup).verdict(fits), tally, fits)
