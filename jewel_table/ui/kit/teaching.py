"""Going through a lesson, one round to a match."""

from collections.abc import Callable
from typing import Any

from jewel_table.core.errors import IllegalMove
from jewel_table.core.match import Match
from jewel_table.core.moves import ANYTHING
from jewel_table.files import course
from jewel_table.files.disk import FileProblem
from jewel_table.games.classroom.state import ClassSetup
from jewel_table.ui import choosing
from jewel_table.ui.shell import Shell
from jewel_table.ui.sitting import Sitting


def seal_as_planned(sitting: Sitting) -> bool:
    """False if no lesson says what the secret is, so that somebody has to choose."""
    setup = sitting.match.setup
    if not isinstance(setup, ClassSetup) or not setup.lesson:
        return False
    try:
        planned = course.carried_by(setup.lesson).rounds[setup.lesson.number]
    except FileProblem:
        return False
    if sealing := planned.sealing:
        sitting.play(sealing)
    else:
        domain = None if setup.about_cards or planned.domain == ANYTHING else planned.domain
        choosing.seal_unseen(sitting, planned.level, domain)
    return True


def go_on(shell: Shell, sitting: Sitting, begin: Callable[[Match[Any, Any]], None]) -> None:
    def start() -> None:
        try:
            following = course.following(sitting.match)
        except (FileProblem, IllegalMove) as problem:
            shell.tell("The lesson cannot go on", str(problem))
            return
        sitting.layout.handed_on = True
        sitting.keep()
        # If that failed, the teacher is asked first, and may stay here.
        sitting.layout.handed_on = not sitting.trouble
        begin(following)

    if sitting.layout.handed_on:
        text = "This class has begun the next round already. It is on the start screen."
        shell.confirm("Begin it a second time?", text, "Begin it again", start)
    else:
        start()
