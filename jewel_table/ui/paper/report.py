"""A match on paper: the scores, and each round's table, guesses and debrief. It is made from public views."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple

from PySide6.QtCore import QPointF, QRectF

from jewel_table.bots.analysis.debrief import debrief
from jewel_table.bots.analysis.questions import Debrief, questions
from jewel_table.bots.record import Clue, Record
from jewel_table.bots.registry import BOTS
from jewel_table.core.cards import Card, codes, index, is_red, spoken
from jewel_table.core.match import Match
from jewel_table.core.moves import Move, NextRound
from jewel_table.files import course, summary
from jewel_table.rules.cards.rule import Situation
from jewel_table.ui.art import symbols, theme
from jewel_table.ui.art.base import box, pen
from jewel_table.ui.games.registry import game_ui
from jewel_table.ui.paper.pages import BOLD, Pages
from jewel_table.ui.play.notes import look_of

_TESTS_TO_A_LINE = 20
_CARD_WIDTH, _CARD_HEIGHT, _CARDS_ACROSS, _DEEPEST = 54, 30, 11, 8


class _Round(NamedTuple):
    """One round as the report gives it."""

    name: str
    record: Record
    awards: list[str]
    debrief: Debrief | None


class Report(NamedTuple):
    """All that a report prints, worked out beforehand."""

    match: Match[Any, Any]
    rounds: list[_Round]


def gathered(
    played: Match[Any, Any], moves: Sequence[Move], wanted: Callable[[], bool] = lambda: True
) -> Report:
    """This can take seconds. It replays the moves, so `played` may go on meanwhile. Raises FileProblem."""
    match = Match(played.game, played.setup)
    match.rewrite(moves)
    return Report(match, [each for part in course.so_far(match) for each in _rounds(part, wanted)])


def _rounds(played: Match[Any, Any], wanted: Callable[[], bool]) -> Iterator[_Round]:
    record_of = BOTS[played.game.key].record_of
    match, records = Match(played.game, played.setup), []
    for move in played.moves:
        if isinstance(move, NextRound):
            records.append(record_of(match.view()))
        match.replay(move)
    records = [*records, record_of(match.view())][: len(match.game.report(match.state))]
    awards = dict(summary.score_sheet(match))
    for number, record in enumerate(records, match.setup.rounds_before + 1):
        name = f"{match.game.round_title} {number}"
        talk = debrief(record, wanted) if record.wording and record.clues else None
        yield _Round(name, record, awards.get(name, [""])[1:], talk)


def write_up(report: Report, pages: Pages) -> None:
    match, setup = report.match, report.match.setup
    ui = game_ui(match.game)
    pages.title(": ".join(filter(None, (ui.owner(setup), ui.lesson_title(setup) or match.game.title))))
    if began := ui.began(setup):
        pages.text(f"{began.day} {began:%B %Y}")
    pages.text(summary.outcome(match) if match.view().finished else "The match is still in play.", 18, BOLD)
    pages.text(match.ranking().measure)
    for standing in match.standings():
        seat = setup.seats[standing.seat]
        if standing.seat != setup.fixed_judge:
            name = f"{seat.name} ({', '.join(seat.members)})" if seat.members else seat.name
            pages.cells([str(standing.place or ""), name, summary.figure(standing.figure)], [1, 10, 2])
    for name, record, awards, talk in report.rounds:
        pages.top += 10
        pages.heading(name, 24)
        pages.text(f"{record.author}’s rule: {record.wording or 'still secret'}", 18, BOLD)
        _line(pages, record) if record.starter else _notes(pages, record)
        _tests(pages, record)
        _guesses(pages, record)
        for line in awards:
            pages.text(line, gap=2)
        for topic, question in questions(record).items() if talk else ():
            pages.heading(question, 16)
            for paragraph in "\n".join(talk.answers[topic] if talk else ()).splitlines():
                pages.text(paragraph, 15, gap=3)


def _notes(pages: Pages, record: Record) -> None:
    notes = [
        (look_of(clue.item, record.domain), clue.fits)
        for clue in record.clues
        if not isinstance(clue.item, Situation)
    ]
    if notes:
        pages.notes(*([face for face, fits in notes if fits is side] for side in (True, False)))


def _line(pages: Pages, record: Record) -> None:
    # Each card, and whether it is tied to the one above it.
    columns: list[list[tuple[Card | None, bool]]] = [[(record.starter, False)]]
    for clue in record.clues:
        if clue.fits:
            columns += [[(card, False)] for card in clue.cards]
        elif not clue.hand:
            # Wrong cards that would run far down the page go on beside the others, under no card.
            if len(columns[-1]) + len(clue.string) > _DEEPEST:
                columns.append([(None, False)])
            columns[-1] += [(card, bool(at)) for at, card in enumerate(clue.cards)]
    key = "The line, with wrong cards in grey below the card that they were tried after."
    key += " Red suits are hollow."
    if any(clue.string and not clue.fits for clue in record.clues):
        key += " A bar ties a wrong string."
    pages.text(key, 13)
    pitch = _CARD_HEIGHT + 3
    for at in range(0, len(columns), _CARDS_ACROSS):
        row = columns[at : at + _CARDS_ACROSS]
        strip = pages.take(max(map(len, row)) * pitch + 4, 12)
        for across, column in enumerate(row):
            left = strip.left() + across * strip.width() / _CARDS_ACROSS
            for down, (card, tied) in enumerate(column):
                rect = QRectF(left, strip.top() + down * pitch + 4 * bool(down), _CARD_WIDTH, _CARD_HEIGHT)
                if card:
                    _card(pages, rect, card, wrong=bool(down))
                if tied:
                    box(pages.painter, QRectF(left - 1, rect.center().y() - pitch, 4, pitch), 0, theme.BLACK)
    for clue in record.clues:
        if clue.hand and isinstance(clue.item, Situation):
            pages.text(f"No play after the {spoken(clue.item.line[-1])}: {codes(clue.hand)}", 13, gap=3)


def _card(pages: Pages, rect: QRectF, card: Card, wrong: bool) -> None:
    paper, centre = "#dcdcdc" if wrong else theme.WHITE, QPointF(rect.right() - 14, rect.center().y())
    box(pages.painter, rect, 4, paper, pen(theme.BLACK, 0.7 if wrong else 2))
    pages.write(index(card), rect.adjusted(5, 0, -24, 0), 18, BOLD)
    symbols.draw(pages.painter, card.suit, centre, 19, theme.BLACK)
    if is_red(card):
        symbols.draw(pages.painter, card.suit, centre, 13.5, paper)


def _tests(pages: Pages, record: Record) -> None:
    tested: dict[str, list[Clue]] = {}
    for clue in record.clues:
        if clue.who:
            tested.setdefault(clue.who, []).append(clue)
    for who, clues in tested.items():
        for at in range(0, len(clues), _TESTS_TO_A_LINE):
            said = (
                f"{each.name} ({'yes' if each.fits else 'no'})" for each in clues[at : at + _TESTS_TO_A_LINE]
            )
            pages.text(f"{who} tested {', '.join(said)}.", 14, gap=3)


def _guesses(pages: Pages, record: Record) -> None:
    shares, unit = [3, 7, 2, 2], f"{record.unit.capitalize()}s"
    if record.attempts:
        pages.need(80)
        pages.cells(["Who", "Guess", f"{unit} seen", "Verdict"], shares, BOLD)
    for each in record.attempts:
        verdict = {True: "right", False: "wrong", None: "not judged"}[each.right]
        verdict += ", on appeal" * each.appealed
        text = each.text or "(on paper, or by sorting)"
        if each.prophecy:
            text, verdict = "(became the Prophet)", "stood" if each.right else "overthrown"
        pages.cells([each.who, text, str(each.after), verdict], shares)
    pages.top += 10
