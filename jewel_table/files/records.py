"""What is kept about a class. It is worked out from the autosaves, so there is no second copy to go stale."""

from collections import Counter
from collections.abc import Iterator
from typing import Any, NamedTuple

from jewel_table.core.faces import Face
from jewel_table.core.match import Match
from jewel_table.files import course, folders, listing, saves, settings, summary
from jewel_table.files.disk import FileProblem, remove_file
from jewel_table.games.classroom.state import ClassSetup, State

_HARDEST = 12


class Taught(NamedTuple):
    """A lesson, or a game with no lesson."""

    entry: listing.Entry
    date: str
    """Empty for one from before dates were kept."""
    title: str
    outcome: str


class Hard(NamedTuple):
    """An item that was sorted wrongly."""

    item: Face
    fits: bool
    cards: bool
    rule: str
    """Empty while it is secret."""


class ClassRecord(NamedTuple):
    taught: list[Taught]
    """The latest first."""
    standings: list[tuple[str, int]]
    """Each team's points over all of them, best first."""
    hardest: list[tuple[Hard, int, int]]
    """With how often each was sorted wrongly, and how often at all."""


def _saved(name: str, entries: list[listing.Entry]) -> Iterator[tuple[listing.Entry, saves.Save | None]]:
    """One that is damaged has only its label to go by."""
    for entry in (each for each in entries if each.label.title == name):
        try:
            save = saves.read(entry.path)
        except FileProblem:
            yield entry, None
        else:
            if isinstance(save.match.setup, ClassSetup):
                yield entry, save


def _sortings(match: Match[Any, Any]) -> Iterator[tuple[Hard, int, int]]:
    """What the whole class expected counts as one answer."""
    state: State = match.state
    for played in state.rounds:
        for entry in played.entries:
            expected = [entry.expected == "yes"] if entry.expected in ("yes", "no") else []
            wrong = len(entry.wrong) + expected.count(not entry.fits)
            hard = Hard(entry.item, bool(entry.fits), state.setup.about_cards, played.rule or "")
            yield hard, wrong, len(entry.right) + len(entry.wrong) + len(expected)


def record_of(name: str) -> ClassRecord:
    taught, points, wrong, tried = list[Taught](), Counter[str](), Counter[Hard](), Counter[Hard]()
    counted: list[object] = []
    for entry, save in _saved(name, listing.entries()):
        # A lesson used to have an autosave for each round. The last holds them all.
        if not save or save.layout.handed_on or not isinstance(setup := save.match.setup, ClassSetup):
            continue
        match, view, parts = save.match, save.match.view(), course.readable_so_far(save.match)
        # A game that was opened twice has two autosaves, and the later one stands.
        if (beginning := (parts[0].setup, parts[0].moves[:1])) in counted:
            continue
        counted += [beginning] * bool(setup.date)
        outcome = summary.outcome(match) if entry.label.finished else f"It has reached {view.progress}."
        taught.append(
            Taught(entry, setup.date, setup.lesson.title if setup.lesson else match.game.title, outcome)
        )
        points.update({setup.names[team.seat]: team.points for team in view.teams if team.points is not None})
        for hard, missed, answers in (each for part in parts for each in _sortings(part)):
            wrong[hard] += missed
            tried[hard] += answers
    hardest = [(hard, missed, tried[hard]) for hard, missed in wrong.most_common(_HARDEST) if missed]
    return ClassRecord(
        sorted(taught, key=lambda each: each.date, reverse=True), points.most_common(), hardest
    )


def forget(name: str) -> None:
    """Its pupils, its teams and its games. Files that were saved by name stay. Raises FileProblem."""
    set_aside = listing.labelled((0, str(path)) for path in folders.autosaves().glob("*.damaged"))
    for entry, _ in _saved(name, [*listing.entries(), *set_aside]):
        remove_file(entry.path)
    with settings.changing() as remembered:
        remembered.classes = [known for known in remembered.classes if known.name != name]
    if trouble := settings.trouble():
        raise FileProblem(trouble)
