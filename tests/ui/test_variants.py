"""Express and New Eleusis, played from the window."""

from random import Random

import pytest
from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtWidgets import QLabel

from jewel_table.core.match import Match
from jewel_table.core.moves import RecordRule
from jewel_table.core.seats import Seat
from jewel_table.files import listing, saves
from jewel_table.games import GAMES
from jewel_table.games.eleusis import moves
from jewel_table.games.eleusis.state import SETUPS, Step
from jewel_table.ui.art.cards import INDEX_STRIP, LAP
from jewel_table.ui.paper import report
from tests.bots.test_players import boxed
from tests.games.test_variants import express, new_eleusis, with_a_prophet
from tests.tables import NAMES, crowded_felt, declare, new_match, no_play, offer, string
from tests.ui.test_class import Pupil
from tests.ui.test_felt import faces
from tests.ui.test_kit import as_pdf, read
from tests.ui.test_opponents import computer_moves
from tests.ui.test_secrets import project, projected, words


def in_hand(person):
    return [key for key in person.hand() if person.plan.hand.contains(person.scene.pieces[key].centre)]


def lay_out(person, length=1):
    for _ in range(length):
        person.drag(in_hand(person)[-1], "slot:right")


def play_string(person, length, *calls):
    """Each call is made by dragging the string to the tick or the cross."""
    lay_out(person, length)
    person.click("play-string")
    for right in calls:
        person.drag(f"card:{person.view.offered[-1]}", "slot:right" if right else "slot:wrong")


def set_up(person, title, seats):
    person.press("New game of Eleusis")
    person.enter(NAMES[0])
    person.press(title)
    while len(person.window.page.names) < seats:
        person.press("Add a player")
    person.press("Start the game")
    person.seal("a rule in my head")
    person.press("Yes, begin")
    assert (person.match.game.title, person.match.setup.names[0]) == (title, NAMES[0])


def scores(person):
    person.press("Scores")
    return person.page.scoreboard.scores.toPlainText()


def test_set_up_says_how_the_three_differ(person):
    person.press("New game of Eleusis")
    shown = {each.text() for each in person.window.page.findChildren(QLabel)}
    assert {setup.variant.gist for setup in SETUPS} <= shown
    person.press("New Eleusis")
    person.press("House rules")
    assert not person.buttons("A right guess ends") and not person.buttons("Deep rules")
    person.press("The computer is the Dealer", "Start the game")
    assert "3 to 8 players" in person.window.page.problem.text()


def test_a_round_of_express(person):
    set_up(person, "Eleusis Express", 3)
    lay_out(person)
    person.keys("R")
    person.press("guess the rule")
    assert "costs" not in person.prompt
    person.enter("odd cards")
    person.keys("W")
    person.press("No card fits", "None fits")
    fitting = person.hand()[2]
    person.drag(person.scene.pieces[fitting].rect.topLeft() + QPointF(15, 30), "slot:right")
    assert (
        f"card:{person.view.line[-1].card}" == fitting
        and "did have a card that fits" in person.page.prompt.text.news
    )
    person.press("No card fits", "None fits", "Nothing fits", "guess the rule")
    assert len(person.scene.pieces["slip:2"].art.entry.cards) == 11
    person.enter("what is in your head")
    person.press("Right", "Yes, show the rule")
    assert person.view.step is Step.OVER and person.view.held == (0, 10, 12)
    assert (
        "Player 2 +2 (12 points, less 1 for each of 10 cards left)\nPlayer 2 +6 (found the rule)"
        in scores(person)
    )


def test_a_round_with_an_overthrow(person):
    set_up(person, "New Eleusis", 4)
    prophet = person.view.player
    play_string(person, 2, True)
    person.press("be Prophet", "Be the Prophet")
    assert [key for key in person.scene.pieces if key.startswith("marker:prophet")]
    play_string(person, 3, False, False)
    spared = person.view.player
    play_string(person, 4, True)
    assert person.buttons("Yes, right") and person.scene.pieces["foretold"].art.text == "Prophet: right"
    person.press("No, the Prophet is wrong")
    assert (person.view.held[prophet], person.view.held[spared], person.view.player) == (17, 10, prophet)
    assert len([key for key in person.scene.pieces if key.startswith("tie:")]) == 2
    while person.view.step is Step.PLAY:
        play_string(person, min(4, len(in_hand(person))), True)
    person.press("Open the envelope", "Yes, show the rule")
    assert (
        person.view.held[spared] == 0
        and "+4 (got rid of every card)" in (text := scores(person))
        and "Prophet" not in text
    )


def test_a_round_with_a_prophet_who_stands_to_the_end(person):
    set_up(person, "New Eleusis", 4)
    play_string(person, 4, True)
    person.keys("P")
    assert "must take 5 cards" in person.window.sheet.text and not person.view.prophets
    person.press("Be the Prophet", "No card fits", "None fits")
    person.drag(person.hand()[0], "slot:right")
    person.drag(f"card:{person.view.offered[0]}", "slot:right")
    person.press("No card fits", "None fits", "Nothing fits", "Nothing fits: confirm")
    for _ in range(7):
        play_string(person, 4, False, False)
    assert person.scene.pieces["sudden-death"].art.text == "In 1 card, a mistake puts you out"
    play_string(person, 1, True, True)
    for _ in range(2):
        play_string(person, 1, False, False)
    assert "every player is out of the round" in person.prompt
    person.press("Open the envelope", "Yes, show the rule")
    text = scores(person)
    assert (
        "+2 (as Prophet, 1 each for 2 right cards)" in text and "+60 (as Prophet, 2 each for 30 wrong" in text
    )
    assert "Ruby +8 (2 each for 4 cards before the Prophet)" in text


def test_a_string_is_reordered_taken_back_and_kept_in_the_save(person):
    person.sit(new_eleusis())
    lay_out(person, 4)
    a, b, c, d = (f"card:{card}" for card in person.page.sitting.layout.string)
    person.drag(in_hand(person)[-1], person.plan.room)
    assert "at most 4" in person.notice and not person.buttons("No card fits")
    person.drag(d, person.plan.string_rect(0))
    person.drag(c, person.plan.hand)
    person.click(person.plan.string_rect(1).topLeft() + QPointF(8, 20))
    person.window.close()
    assert [f"card:{card}" for card in saves.read(listing.entries()[0].path).layout.string] == [d, b]
    assert {a, c} <= set(in_hand(person))


def test_keys_build_a_string_and_escape_takes_it_back(person):
    person.sit(new_eleusis())
    person.keys("Right", "Return", "Esc")
    assert len(in_hand(person)) == 14
    first, last = person.hand()[0], person.hand()[-1]
    person.keys("Left", "Return", "Right", "Return", "Return")
    assert [f"card:{card}" for card in person.view.offered] == [last, first]


def test_a_private_string_is_not_projected_until_it_is_played(person):
    person.sit(new_eleusis(private_hands=True))
    project(person)
    before = projected(person)
    person.press("Show my hand")
    lay_out(person, 2)
    assert projected(person) == before
    person.keys("H")
    assert not person.hand() and person.page.sitting.layout.string
    person.press("Show my hand", "Play 2 cards")
    assert f"card:{person.view.offered[1]}" in words(person.window.audience.projector)


def test_a_pupil_plays_a_string_at_the_board_but_cannot_judge_a_hand(person):
    person.sit(new_eleusis())
    project(person)
    pupil = Pupil(person, finger=True)
    for card in person.hand()[:-3:-1]:
        pupil.trace(card, "slot:right")
    pupil.trace("play-string")
    assert len(person.view.offered) == 2
    person.press("Right", "No card fits", "None fits")
    pupil.trace(person.hand()[-1], "slot:right")
    assert person.view.step is Step.NO_PLAY


def with_a_rule(key, seats, wording, delegated):
    match = Match(GAMES[key], GAMES[key].setup_type(seats=tuple(seats), rounds=1))
    match.play(RecordRule(0, boxed(wording).secret(), delegated=delegated))
    match.settle(Random(1))
    match.play(moves.AcceptStarter(0))
    return match


def test_the_dealer_is_warned_of_a_slip_but_a_prophet_never_is(person):
    match = offer(
        declare(string(with_a_rule("new-eleusis", map(Seat, NAMES[:4]), "not a 7", False), 1, True))
    )
    assert not match.view().offered[0].startswith("7")
    person.sit(match).keys("W")
    assert not person.window.sheet and person.view.foretold is False
    person.keys("W")
    assert "that card is right" in person.window.sheet.text


def test_the_rulemaker_is_warned_about_a_hand_and_can_peek_at_what_fits(person):
    person.sit(no_play(with_a_rule("express", map(Seat, NAMES[:3]), "red cards", False))).press(
        "Nothing fits"
    )
    assert "something fits" in person.window.sheet.text
    person.keys("Esc")
    person.hold("envelope")
    named = person.scene.pieces["advice"].art.text
    assert "These fit" in named and "clubs" not in named and "spades" not in named


def test_a_person_is_prophet_over_computer_players_and_the_round_is_debriefed_and_reported(person):
    seats = (Seat("Judge", True), Seat("Ruby"), Seat("One", True), Seat("Two", True, "novice"))
    person.sit(with_a_rule("new-eleusis", seats, "red cards", True))
    computer_moves(person)
    play_string(person, 2)
    computer_moves(person)
    assert "become the Prophet, or let One play" in person.prompt
    person.press("Be Prophet", "Be the Prophet")
    while not computer_moves(person).rule:
        red = [card for card in person.view.open_hand or person.view.offered if card[-3] in "DH"]
        if person.view.step is Step.CALL:
            person.keys("R" if len(red) == len(person.view.offered) else "W")
        elif red:
            person.drag(person.scene.pieces[f"card:{red[0]}"].rect.topLeft() + QPointF(15, 30), "slot:right")
        else:
            person.keys("A")
    assert "Ruby +" in (text := scores(person)) and "as Prophet" in text
    person.press("Look back")
    person.qtbot.waitUntil(lambda: person.window.page.review.debrief is not None, timeout=60_000)
    assert "Ruby became a true Prophet" in person.window.page.review.debrief.answers["fair"][0]
    gathered = report.gathered(person.match, person.match.moves)
    assert "(became the Prophet)" in read(as_pdf(lambda pages: report.write_up(gathered, pages), "A4"))[1]


def test_undo_takes_back_an_overthrow_and_a_declaration(person):
    match, prophet, _ = with_a_prophet()
    person.sit(string(match, 2, True, False)).keys("Ctrl+Z")
    assert person.view.held[prophet] == 13 and person.view.foretold
    person.keys("Ctrl+Z")
    person.press("Undo it")
    person.keys("Ctrl+Z", "Ctrl+Z")
    assert person.buttons("be Prophet") and not person.view.markers


@pytest.mark.parametrize("size", [(1024, 640), (1920, 1080)])
def test_a_hand_of_forty_and_a_layout_of_150_can_be_read_and_played(launch, size):
    person = launch(size).sit(crowded_felt())
    read_cards, held = set(), in_hand(person)
    while True:
        for piece in (shown := faces(person)):
            w = piece.art.width
            corner = QSizeF(w * 0.39, w * 0.67) if piece.art.in_hand else QSizeF(w * LAP, w * INDEX_STRIP - 1)
            index = QRectF(piece.rect.topLeft(), corner)
            assert w >= 36 and person.plan.room.united(person.plan.hand).adjusted(-2, -2, 2, 2).contains(
                index
            )
            assert not any(
                other.rect.intersects(index) for other in shown if other is not piece and other.z >= piece.z
            )
            read_cards.add(piece.key)
        if "earlier:line" not in person.scene.pieces:
            break
        person.click("earlier:line")
    assert len(held) >= 40 and len(read_cards) - len(held) > 150
    person.drag(person.scene.pieces[held[5]].rect.topLeft() + QPointF(8, 12), person.plan.room)
    person.click("play-string")
    assert [f"card:{card}" for card in person.view.offered] == [held[5]]


def test_the_menu_has_only_the_game_s_own_moves(person):
    for match, wanted in (
        (new_match("eleusis"), {"guess"}),
        (express(), {"guess", "no-play"}),
        (new_eleusis(), {"no-play", "declare"}),
    ):
        actions = person.sit(match).window.menus.actions
        assert {name for name in ("guess", "no-play", "declare") if actions[name].isVisible()} == wanted
