"""The results of the round that has just ended, for the card that lies on the table."""

from typing import Any

from jewel_table.core.match import Match
from jewel_table.files import summary
from jewel_table.ui.art.discovery import Results, Standing


def results_of(match: Match[Any, Any]) -> Results | None:
    view = match.view()
    rounds = match.game.report(match.state) if view.rule else []
    if not (rounds and rounds[-1]["finished"]):
        return None
    ranking, reasons = match.ranking(), dict[int, list[str]]()
    for award in match.awards():
        if award.round == len(rounds) - 1:
            amount = "" if ranking.low_wins or ranking.unscored else f"+{award.amount}: "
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
    headline = summary.outcome(match) if view.finished else "The scores so far"
    return Results(headline, ranking.measure, standings, footnote)
