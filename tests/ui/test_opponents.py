"""Playing with computer players, watching them, and talking a round over."""

from random import Random

import pytest

from jewel_table.bots import simulation
from jewel_table.core.match import Match
from jewel_table.core.moves import RecordRule
from jewel_table.core.seats import Seat
from jewel_table.files import bests
from jewel_table.games import GAMES
from jewel_table.games.eleusis import moves as cards
from jewel_table.games.jewels.state import Step
from jewel_table.rules import read_jewel_rule
from jewel_table.ui.debrief.page import DebriefPage
from tests.benchmarks.bots import against
from tests.bots.test_players import boxed
from tests.tables import new_match, play, seal, shown
from tests.ui.test_class import Pupil
from tests.ui.test_secrets import words

PATIENCE = 60_000


def computer_moves(person, until=lambda: False, most=400):
    """Until it is a person's turn. The timer is rung by hand, once the thinking is done."""
    for _ in range(most):
        person.qtbot.waitUntil(lambda: not person.page.opponents.background.busy, timeout=PATIENCE)
        before = person.match.cursor
        if until():
            break
        person.ring()
        person.pause()
        if person.match.cursor == before:
            break
    return person.view


def with_a_rival(**options):
    seats = (Seat("Judge", True), Seat("Ruby"), Seat("Rival", True))
    match = Match(
        GAMES["eleusis"], GAMES["eleusis"].setup_type(seats=seats, rounds=1, fixed_judge=0, **options)
    )
    match.play(RecordRule(0, boxed("not a 7").secret(), delegated=True))
    match.settle(Random(1))
    match.play(cards.AcceptStarter(0))
    return match


def test_a_computer_thief_sifts_a_person_s_own_notes_and_finds_the_rule(person):
    person.press("New game of Jewels")
    person.window.page.kinds[1].setCurrentText("Computer: expert")
    person.press("Start the game")
    person.seal("numbers that I like")
    assert person.match.setup.seats[1] == Seat("Expert 2", True, "expert")
    pools = {
        True: ["1001", "14", "7007", "35", "49", "84"],
        False: ["1003", "15", "17", "22", "143", "27", "64", "4"],
    }

    def write(fits, text):
        person.keys("Ctrl+1" if fits else "Ctrl+2")
        person.enter(text)

    for fits, texts in pools.items():
        write(fits, texts.pop(0))
    while computer_moves(person).step is Step.ANSWER:
        assert not person.page.view.writer.isVisible()
        sieve = read_jewel_rule(person.view.sieves[-1].text, "numbers")
        wrong = {
            fits: [text for text in texts if sieve.holds(text) is not fits] for fits, texts in pools.items()
        }
        if not any(wrong.values()):
            break
        for fits, texts in wrong.items():
            if texts:
                write(fits, texts[0])
                pools[fits].remove(texts[0])
        if not all(wrong.values()):
            person.press("I can’t think")
    assert person.view.sieves[-1].text == "It is a multiple of 7."
    person.press("That is my rule", "Yes, show the rule", "Next rule")
    assert computer_moves(person).judge == 1 and len(person.view.notes) == 2
    person.keys("Ctrl+N")
    person.press("New game of Jewels")
    assert [who.currentText() for who in person.window.page.kinds] == [
        "Person",
        "Computer: expert",
    ]


def test_the_computer_waits_for_a_person_s_guess_and_undo_cancels_its_thinking(person):
    person.sit(with_a_rival())
    person.drag(next(key for key in person.hand() if ":7" not in key), person.plan.line.next_right)
    assert computer_moves(person).plays == 1 and "guess the rule, or let Rival play" in person.prompt
    person.drag(person.hand()[0], person.plan.line.next_right)
    assert not person.view.offered
    person.keys("Return")
    assert (
        computer_moves(person).plays == 2
        and person.view.turn.lead == 1
        and not person.buttons("guess the rule")
    )
    person.drag(person.hand()[0], person.plan.line.next_right)
    person.ring()
    assert person.page.opponents.background.busy
    person.page.sitting.undo()
    assert computer_moves(person).plays == 2 and person.match.can_redo


def test_a_computer_s_private_hand_stays_face_down(person):
    person.sit(with_a_rival(private_hands=True)).press("Show my hand")
    person.drag(person.hand()[0], person.plan.line.next_right)
    computer_moves(person, most=1)
    person.menu("ideas")
    person.click("back:0")
    assert (
        not person.hand() and not person.buttons("Show my hand") and "I give the" not in words(person.window)
    )


def test_watching_shows_ideas_on_both_screens_and_can_be_paused(person):
    person.press("Watch the computer play Eleusis", "Easy")
    person.keys("F5")
    computer_moves(person, until=lambda: person.view.plays == 2)
    best = person.page.opponents.latest.ideas[0][0]
    assert best in words(person.page) and best in words(person.window.audience.projector)
    person.press("Pause")
    before = person.match.cursor
    assert computer_moves(person) and person.match.cursor == before
    person.press("Next move")
    assert computer_moves(person) and person.match.cursor == before + 1
    person.press("Play")
    assert computer_moves(person).finished and bests.best("eleusis", "easy") is None


def test_asking_what_to_try_is_answered_and_noted(person):
    person.sit(with_a_rival()).press("What to try?")
    assert person.window.sheet or person.notice == "The computer is working out what to try…"
    person.qtbot.waitUntil(lambda: person.window.sheet is not None, timeout=PATIENCE)
    assert not person.notice
    assert (
        person.window.sheet.text.startswith("Try the ") and "asked the computer" in person.match.history()[-1]
    )


def test_the_editor_says_how_hard_a_rule_is(person):
    person.sit(new_match("eleusis")).press("Only I can see")
    desk = person.window.page.desk
    person.type("red cards only")
    person.qtbot.waitUntil(lambda: "careful player" in desk.difficulty.text(), timeout=PATIENCE)
    assert desk.difficulty.text().startswith("Easy:") and "26 of the 52 cards" in desk.difficulty.text()
    person.keys("Return")
    assert not desk.difficulty.text()


def test_a_debrief_asks_first_answers_on_request_and_follows_on_the_projector(person):
    match = against("eleusis", "expert", "novice")
    list(simulation.played(match, Random(1), [boxed("the colour must change")]))
    person.sit(match).keys("F5")
    person.press("Look back")
    page, wall = person.window.page, Pupil(person, finger=True)
    assert isinstance(page, DebriefPage)
    person.qtbot.waitUntil(lambda: page.review.debrief is not None, timeout=PATIENCE)
    assert "Too easy, too hard or fair?" in words(wall.window) and "careful player" not in words(
        person.window
    )
    wall.trace("topic:fair")
    assert "careful player" in words(page) and "careful player" in words(wall.window)
    person.press("To the start", "Forward", "Forward")
    for scene in (page.view.table, wall.scene):
        assert (
            sum(key.startswith("card:") for key in scene.pieces) == 3
            and len(scene.pieces["chart"].art.shares) == 2
        )
    person.press("To the table")
    assert "chart" not in wall.scene.pieces


@pytest.mark.parametrize("key", ["eleusis", "express", "new-eleusis"])
def test_a_person_keeps_their_own_hand_and_never_sees_the_computer_s(person, key):
    seats = (Seat("Judge", True), Seat("Ruby"), Seat("One", True, "novice"), Seat("Two", True, "novice"))
    match = Match(GAMES[key], GAMES[key].setup_type(seats=seats, rounds=1, fixed_judge=0))
    match.play(RecordRule(0, boxed("not a 7").secret(), delegated=True))
    match.settle(Random(1))
    match.play(cards.AcceptStarter(0))
    while (view := match.view()).may_speak != 1:
        play(match, True)
    person.sit(match).keys("F5")
    for _ in range(4):
        felt = person.match.state.round
        theirs = {f"card:{card}" for seat in (2, 3) for card in felt.hands[seat] if card not in felt.offered}
        if not felt.laid_open:
            assert set(person.hand()) >= {f"card:{card}" for card in felt.hands[1]}
            assert not theirs & {*person.scene.pieces, *person.window.audience.projector.view.table.pieces}
        person.window.run("go-on")
        computer_moves(person, most=1)
    assert person.view.plays > view.plays


def test_the_thief_asks_about_a_note_that_looks_like_a_slip(person):
    match = Match(GAMES["jewels"], GAMES["jewels"].setup_type(seats=(Seat("Ruby"), Seat("Thief", True))))
    jewels, sand = "14 70 21 49 35 84 63 91 98 77 28 42", "15 22 27 64 31 10 3 56 45 52 88 19"
    person.sit(shown(seal(match), zip(jewels.split(), sand.split(), strict=True)))
    computer_moves(person)
    assert person.window.sheet.title == "Is “56” really sand?"
    person.press("No, take it off")
    assert computer_moves(person).sieves[-1].text == "It is a multiple of 7."
    assert "56" not in [note.text for note in person.view.notes]
