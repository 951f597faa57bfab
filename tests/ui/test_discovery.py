"""The moment at which the envelope opens, the results, and what can be done once the rule is found."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from jewel_table.core.notes import Kind
from jewel_table.games.eleusis.state import Step
from jewel_table.ui.pages.secret.curtain import Curtain
from tests.tables import disprove, new_match, opened, play, sift
from tests.ui.test_opponents import computer_moves, with_a_rival
from tests.ui.test_secrets import project, words


def solve(person):
    person.sit(sift(disprove(opened(new_match("jewels")))))
    project(person)
    person.press("That is my rule", "Yes, show")
    return person.scene, person.window.audience.projector.view.table


def test_both_windows_read_out_the_rule_name_the_finder_and_light_the_evidence(person):
    for scene in solve(person):
        rule, results = scene.pieces["rule"].art, scene.pieces["results"].art.results
        assert scene.proclaiming and (rule.text, rule.finder) == (person.view.rule, "Jade found it!")
        notes = [piece.art for key, piece in scene.pieces.items() if key.startswith("note:")]
        assert notes and all(note.lit is (note.kind is Kind.JEWEL) for note in notes)
        assert [(each.name, each.figure) for each in results.standings] == [("Ruby", "12"), ("Jade", "0")]
        assert "2 jewels × 5 + 2 sand × 1" in results.footnote


@pytest.mark.parametrize("key", [Qt.Key.Key_X, Qt.Key.Key_Return])
def test_any_key_skips_it_and_does_not_go_on_to_the_next_round(person, key):
    scenes = solve(person)
    QTest.keyClick(person.window.windowHandle(), key)
    assert not any(scene.proclaiming or scene.motion.busy for scene in scenes) and person.view.rule
    person.keys("Return")
    assert isinstance(person.window.page, Curtain)


def test_it_is_said_plainly_when_nobody_found_the_rule(person):
    person.sit(opened(new_match("jewels"))).press("Give up", "Yes, show")
    assert person.scene.pieces["rule"].art.finder == "Nobody found the rule."


def find_it(person):
    person.sit(play(with_a_rival(), 1)).keys("G")
    person.enter("not a 7")
    assert computer_moves(person).just_found and person.prompt.startswith("Ruby found the rule!")
    return person.view


def test_the_computer_waits_until_the_table_chooses_to_play_on(person):
    plays = find_it(person).plays
    assert computer_moves(person).plays == plays
    person.press("Play on")
    assert computer_moves(person).plays == plays + 1 and not person.view.ended


def test_the_round_can_end_there_on_the_cards_held(person):
    held = find_it(person).held
    person.press("End here")
    standings = person.scene.pieces["results"].art.results.standings
    assert person.view.step is Step.OVER and person.view.held == held == (0, 6, 7)
    assert [(each.name, each.reasons) for each in standings] == [
        ("Ruby", "6 cards left"),
        ("Rival", "7 cards left"),
    ]
    assert "Which card" not in words(person.window), "somebody alone has nobody to talk to"


def test_the_hands_can_be_played_out_by_the_rule(person):
    find_it(person)
    person.press("Let the computer finish")
    tries = person.view.tries[1:]
    assert person.view.step is Step.OVER and 0 in person.view.held[1:]
    assert len(tries) > 10 and all(done.right != done.cards[0].startswith("7") for done in tries)
