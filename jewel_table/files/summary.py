"""A match in words and figures, for `show`, the scoreboard and reports. Nothing here is secret."""

from fractions import Fraction
from typing import Any

from jewel_table.core.match import Match
from jewel_table.core.points import totals
from jewel_table.core.text import listed


def as_data(match: Match[Any, Any]) -> dict[str, Any]:
    names = match.setup.names
    points = totals(match.awards(), len(names))
    return {
        "game": match.game.known_as,
        "finished": match.view().finished,
        "moves": match.cursor,
        "seats": [{"name": name, "points": total} for name, total in zip(names, points, strict=True)],
        "rounds": match.game.report(match.state),
    }


def as_text(match: Match[Any, Any]) -> str:
    view, game, names = match.view(), match.game, match.setup.names
    rule = f"“{view.rule}”" if view.rule else "sealed" if view.sealed else "not recorded yet"
    lines = [
        f"{game.title}, {view.progress}",
        f"{game.judge_title}: {names[view.judge]}",
        f"Rule: {rule}",
        *(f"Hint: {hint}" for hint in view.hints),
        *game.describe(match.state),
        "",
        match.ranking().measure,
        *(f"  {names[standing.seat]}: {figure(standing.figure)}" for standing in match.standings()),
        *(f"  {title}: {line}" for title, lines in score_sheet(match) for line in lines),
        "",
        outcome(match) if view.finished else view.turn.sentence(match.setup),
    ]
    return "\n".join(lines)


def figure(value: Fraction | None) -> str:
    return "–" if value is None else f"{float(value):.2f}".rstrip("0").rstrip(".")


def score_sheet(match: Match[Any, Any]) -> list[tuple[str, list[str]]]:
    """A heading for each round that has ended, with its rule and the reason for each award."""
    game, names = match.game, match.setup.names
    reasons: dict[int, list[str]] = {}
    ranking = match.ranking()
    for award in match.awards():
        line = f": {award.reason}" if ranking.unscored else f" {award.amount:+} ({award.reason})"
        reasons.setdefault(award.round, []).append(("Cost" if ranking.as_cost else names[award.seat]) + line)
    sheet = []
    for index, played in enumerate(game.report(match.state)):
        if played["finished"]:
            heading = f"{game.round_title} {match.setup.rounds_before + index + 1}"
            rule = f"{names[played['judge']]}’s rule was “{played['rule']}”"
            sheet.append((heading, [rule, *reasons.get(index, ["Not scored"])]))
    return sheet


def outcome(match: Match[Any, Any]) -> str:
    if (ranking := match.ranking()).outcome:
        return ranking.outcome
    best = [standing for standing in match.standings() if standing.place == 1]
    names = listed([match.setup.names[standing.seat] for standing in best])
    if not best:
        return "Nobody has scored."
    amount = figure(best[0].figure)
    if ranking.as_cost:
        return f"The notes cost {names} {amount} points."
    if len(match.setup.seats) == 2 and match.setup.fixed_judge is not None:
        each = "" if match.setup.rounds == 1 else " in an average round"
        return (
            f"{names} used {amount} cards{each}." if ranking.low_wins else f"{names} scored {amount} points."
        )
    return f"{names} wins!" if len(best) == 1 else f"{names} share the win!"
