"""All that passes from a game to the class's window."""

from jewel_table.files import summary
from jewel_table.games.classroom.view import ClassView
from jewel_table.ui.classroom.news import news
from jewel_table.ui.classroom.page import ClassPage
from jewel_table.ui.classroom.pieces import ClassPieces
from jewel_table.ui.debrief.plan import Review
from jewel_table.ui.displays.projector import Projector, Showing
from jewel_table.ui.displays.public import public_layout
from jewel_table.ui.displays.pupils import Pupils
from jewel_table.ui.screens.table_page import TablePage
from jewel_table.ui.theme import Look


def projector_for(page: TablePage) -> Projector:
    kind = ClassPieces if isinstance(page, ClassPage) else type(page.controls)
    projector = Projector(Pupils(kind(page.sitting, page.controls.host), lambda: page.live))
    projector.acted.connect(lambda: page.act(lambda: None))
    page.view.carrying.connect(projector.echo)
    if isinstance(page, ClassPage):
        projector.view.table.redrawn.connect(page.console.preview.refresh)
    return projector


def showing(page: TablePage, look: Look, review: Review | None) -> Showing:
    match = page.sitting.match
    view = match.view()
    layout, seat, task = public_layout(view, page.sitting.layout), view.turn.lead, view.turn.task
    if review:
        return Showing(match.game.title, view, layout, None, review.caption, "", look, review=review)
    if view.finished:
        task = f"{task} {summary.outcome(match)}"
    elif view.computer_judges and seat == view.judge and view.sealed:
        seat, task = None, "The judge is thinking…"
    elif seat is not None and view.by_computer(seat):
        seat, task = None, f"{view.setup.names[seat]} is thinking…"
    latest = news(match, view) if isinstance(view, ClassView) else view.news
    return Showing(match.game.title, view, layout, seat, task, latest, look, page.ideas)
