"""Taking a typo or a rude entry off the table, and out of the history and the saves."""

from functools import partial

from jewel_table.core.errors import IllegalMove
from jewel_table.games.classroom import erasing
from jewel_table.games.classroom.view import ClassView
from jewel_table.ui.play.contract import Host
from jewel_table.ui.play.sitting import Sitting
from jewel_table.ui.widgets.parts import list_of


def ask(sitting: Sitting, host: Host, view: ClassView) -> None:
    """What has not been judged yet goes at once. Anything else is chosen from a list."""
    match, remove = sitting.match, partial(_remove, sitting, host, view)
    unheard = None if view.tried and view.tried.appeal else view.tried
    if view.quiz and not view.quiz.revealing:
        remove(view.quiz.number)
        return
    if (waiting := view.offered or unheard) and waiting.number == view.next_number - 1:
        remove(waiting.number)
        return
    found = erasing.erasable(match.state, match.moves[: match.cursor])
    if match.can_redo:
        # Any removal drops the undone moves, and no entry has the number 0.
        found.insert(0, (0, "what was undone"))
    if not found:
        raise IllegalMove("There is nothing to remove.")
    lines = list_of("What to remove", [line for _, line in found])
    text = "It goes from the table, the history and the saved game, though not from copies made earlier."
    if view.setup.about_cards:
        text += " A card that later ones depend on has to stay."
    choices = ("Cancel", None), ("Remove it", lambda: remove(found[lines.currentRow()][0]))
    host.shell.present_sheet("Remove an entry", text, lines, *choices)


def _remove(sitting: Sitting, host: Host, view: ClassView, number: int) -> None:
    match = sitting.match
    try:
        kept = erasing.without(view.setup, match.moves[: match.cursor], number)
        for spots in sitting.layout.spots.values():
            spots.pop(number, None)
        sitting.rewrite(kept)
    except IllegalMove:
        host.refuse("Later moves depend on that, so it has to stay.")
    if problem := sitting.not_removed:
        text = f"{problem} It is tried again after every move."
        host.shell.tell("It is off the table, but not out of the file", text)
