"""A class's table as text."""

from jewel_table.core.moves import ANYTHING
from jewel_table.games.classroom import story
from jewel_table.games.classroom.state import LETTERS
from jewel_table.games.classroom.view import ClassView
from jewel_table.games.classroom.words import named
from jewel_table.rules.jewels.domains import topic
from jewel_table.ui.games.eleusis.text_form import cards_named, line_section, trial_section
from jewel_table.ui.play.text_form import Section


def sections(view: ClassView) -> list[Section]:
    names, to_sort = view.setup.names, view.quiz.items if view.quiz else ()
    guesses = [
        f"{names[each.team]}: {each.text} ({story.outcome(view.setup, each, view.entries)})"
        for each in view.guesses
    ]
    if view.setup.about_cards:
        trial, evidence = trial_section(view), line_section(story.columns(view.entries))
    else:
        trial, evidence = ("", []), ("The board", [story.verdict(view.setup, each) for each in view.entries])
    return [
        ("About", [] if view.domain == ANYTHING else [topic(view.domain)]),
        trial,
        (
            "To sort",
            [f"{letter}: {named(view.setup, item)}" for letter, item in zip(LETTERS, to_sort, strict=False)],
        ),
        (f"{names[view.team]}’s hand", [cards_named(view.hand)] if view.hand else []),
        evidence,
        ("Guesses", guesses),
        ("Said", [hint.text for hint in view.said]),
        ("To talk about", list(view.secret.talk) if view.rule and view.secret else []),
    ]
