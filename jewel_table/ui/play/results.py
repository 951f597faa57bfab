"""The results of the round that has just ended, for the card that lies on the table."""

from typing import Any

from PySide6.QtCore import QPointF, QRectF, QSizeF

from jewel_table.core.match import Match
from jewel_table.files import summary
from jewel_table.ui.art.backdrops import Wood
from jewel_table.ui.art.base import inset
from jewel_table.ui.art.discovery import Results, ScoreCard, Standing
from jewel_table.ui.art.podium import Placed, Podium
from jewel_table.ui.table.picture import Picture, sides

_STEPS, _MOST_ON_THE_STEPS = 3, 5


def placed(match: Match[Any, Any]) -> tuple[Placed, ...]:
    """Those for the podium. Nobody is second for having no points, and a crowd does not fit."""
    seats, low_wins = match.setup.seats, match.ranking().low_wins
    best = tuple(
        Placed(each.place, each.seat, seats[each.seat].name, seats[each.seat].computer)
        for each in match.standings()
        if each.place and each.place <= _STEPS and (each.figure or low_wins)
    )
    return best if len(best) <= _MOST_ON_THE_STEPS else ()


def standings_picture(match: Match[Any, Any], size: QSizeF) -> Picture:
    """Everybody's total, large enough for a class's window."""
    table, names, best = QRectF(QPointF(), size), match.setup.names, placed(match)
    picture, card = Picture(Wood(*sides(table))), inset(table, size.height() * 0.03)
    if best:
        steps = card.adjusted(card.width() * 0.52, 0, 0, 0)
        card.setWidth(card.width() * 0.5)
        picture.add("podium", Podium(*sides(steps), best), steps)
    standings = tuple(
        Standing(each.seat, names[each.seat], summary.figure(each.figure), "")
        for each in match.standings()
        if each.place
    )
    unit = min(card.height() / (96 + 32 * len(standings)), card.width() / 300)
    picture.add(
        "standings", ScoreCard(*sides(card), Results(summary.outcome(match), "", standings), unit), card
    )
    return picture


def results_of(match: Match[Any, Any]) -> Results | None:
    view = match.view()
    rounds = match.game.report(match.state) if view.rule else []
    if not (rounds and rounds[-1]["finished"]):
        return None
    ranking, reasons = match.ranking(), dict[int, list[str]]()
    for award in match.awards():
        if award.round == len(rounds) - 1:
            amount = "" if ranking.low_wins or ranking.unscored else f"{award.amount:+}: "
            reasons.setdefault(award.seat, []).append(amount + award.reason)
    # Where only one seat scores, its reasons have the width of the card.
    footnote = "" if len(reasons) > 1 else ". ".join(summary.score_sheet(match)[-1][1][1:]) + "."
    footnote = footnote if reasons else "Nobody scored in this round."
    # Teams are many, and their badges show who has nothing yet.
    every_seat = ranking.low_wins or match.setup.fixed_judge is None
    standings = tuple(
        Standing(
            each.seat,
            match.setup.names[each.seat],
            "" if ranking.unscored else summary.figure(each.figure),
            ""
            if footnote
            else ", ".join(reasons.get(each.seat, ["made the rule"] * (each.seat == view.judge))),
        )
        for each in match.standings()
        if each.seat != match.setup.fixed_judge and (each.seat in reasons or each.figure or every_seat)
    )
    headline = summary.outcome(match) if view.finished and view.settled else "The scores so far"
    return Results(headline, ranking.measure, standings, footnote)
