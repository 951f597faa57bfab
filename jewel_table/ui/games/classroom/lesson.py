"""Going through a lesson, one round to a match."""

from functools import partial

from msgspec.structs import replace

from jewel_table.core.errors import IllegalMove
from jewel_table.core.moves import ANYTHING
from jewel_table.files import course, lessons, settings
from jewel_table.files.disk import FileProblem
from jewel_table.games.classroom.state import JUDGE
from jewel_table.rules.jewels import domains
from jewel_table.ui.play import choosing
from jewel_table.ui.play.contract import Host
from jewel_table.ui.play.sitting import Sitting
from jewel_table.ui.runtime.commands import Command


def seal_as_planned(sitting: Sitting) -> bool:
    """False if no lesson says what the secret is, so that somebody has to choose."""
    setup = sitting.match.view().setup
    try:
        rounds = course.carried_by(setup.lesson).rounds[: setup.lesson.number + 1] if setup.lesson else ()
    except FileProblem:
        return False
    if not rounds or not domains.knows((planned := rounds[-1]).announced):
        return False

    def brief() -> None:
        same_game = len(rounds) > 1 and rounds[-2].game == planned.game
        sitting.layout.briefing = not (same_game or sitting.rehearsal)

    if written := planned.sealing:
        sealing = replace(written, known=True)
    else:
        drawn = choosing.draw(sitting, planned.level, ANYTHING if setup.about_cards else planned.domain)
        sealing = drawn.sealing(JUDGE)
        if not sitting.rehearsal:
            settings.remember_drawn(drawn.mark)
    sitting.play(replace(sealing, secret=replace(sealing.secret, talk=lessons.unveiled(planned.talk))), brief)
    return True


def next_part(sitting: Sitting, host: Host) -> Command | None:
    lesson = sitting.match.view().setup.lesson
    return partial(_go_on, sitting, host) if lesson and not lesson.last else None


def _go_on(sitting: Sitting, host: Host) -> None:
    def start() -> None:
        try:
            following = course.following(sitting.match)
        except (FileProblem, IllegalMove) as problem:
            host.shell.tell("The lesson cannot go on", str(problem))
            return
        host.carry_on_with(following)

    if sitting.layout.handed_on:
        text = "This class has begun the next round already. It is on the start screen."
        host.shell.confirm("Begin it a second time?", text, "Begin it again", start)
    else:
        start()
