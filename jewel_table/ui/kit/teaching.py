"""Going through a lesson, one round to a match."""

from typing import Any

from jewel_table.core.errors import IllegalMove
from jewel_table.core.match import Match
from jewel_table.core.points import totals
from jewel_table.files import lessons
from jewel_table.files.disk import FileProblem
from jewel_table.games.classroom.state import ClassSetup
from jewel_table.ui import computer
from jewel_table.ui.shell import Shell
from jewel_table.ui.sitting import Sitting


def seal_as_planned(sitting: Sitting) -> bool:
    """False if no lesson says what the secret is, so that somebody has to choose."""
    setup = sitting.match.setup
    if not isinstance(setup, ClassSetup) or not setup.lesson:
        return False
    try:
        planned = lessons.carried_by(setup.lesson).rounds[setup.lesson.number]
    except FileProblem:
        return False
    if sealing := planned.sealing:
        sitting.play(sealing)
    else:
        domain = None if setup.about_cards or planned.domain == "anything" else planned.domain
        computer.seal_unseen(sitting, planned.level, domain)
    return True


def next_round(shell: Shell, sitting: Sitting) -> Match[Any, Any] | None:
    """With the same teams, and their points so far."""
    match, setup = sitting.match, sitting.match.setup
    if not isinstance(setup, ClassSetup) or not setup.lesson:
        return None
    try:
        lesson, points = lessons.carried_by(setup.lesson), totals(match.awards(), len(setup.seats))
        following = lessons.begin(
            lesson, setup.lesson.number + 1, setup.class_name, setup.seats, setup.scores, points
        )
    except (FileProblem, IllegalMove) as problem:
        shell.tell("The lesson cannot go on", str(problem))
        return None
    sitting.layout.handed_on = True
    sitting.keep()
    return following
