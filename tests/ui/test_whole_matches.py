"""From the start screen to the results by drags and keys alone, closing the lid on the way."""

from jewel_table.core.notes import Zone
from jewel_table.files import summary
from jewel_table.ui.pages.secret.curtain import Curtain

SIEVE, DESERT = Zone.SIEVE, Zone.DESERT


def write_note(person, pad, text, zone, across):
    person.click(f"pad:{pad}")
    person.type(text)
    person.drag(person.plan.desk, person.in_zone(zone, across))


def test_a_match_of_jewels(launch, tmp_path):
    person = launch()
    person.press("New game of Jewels")
    person.enter("Ruby")
    person.type("Jade")
    person.window.page.rounds.setFocus()
    person.keys("Down", "Down")
    person.press("Start the game")
    person.seal("has a double letter")

    write_note(person, "jewel", "glass", DESERT, 0.3)
    person.drag("pad:sand", person.in_zone(DESERT, 0.55))
    person.enter("window")
    assert person.prompt.startswith("Jade, a jewel is lost")
    person.enter("five letters")
    person.drag(person.note("glass"), person.in_zone(SIEVE, 0.3))
    write_note(person, "jewel", "moon", DESERT, 0.8)
    write_note(person, "sand", "table", SIEVE, 0.8)
    assert person.scene.pieces["score"].art.large == "2 jewels × 5 + 2 sand × 1 = 12"
    person.type("two of a ")

    left = person.picture()
    person.keys("Ctrl+S")
    person.choose_file(tmp_path / "lesson")
    person.window.close()
    person = launch()
    person.keys("Ctrl+O")
    person.choose_file(tmp_path / "lesson.jewel")
    assert person.picture() == left

    person.type("letter")
    person.drag(person.note("moon"), person.in_zone(SIEVE, 0.55))
    person.drag(person.note("table"), person.in_zone(DESERT, 0.8))
    person.press("That is my rule", "Yes, show the rule")
    assert person.scene.pieces["rule"].art.text == "has a double letter"
    person.keys("Return")

    person.seal("is even")
    person.keys("Ctrl+1")
    person.enter("4")
    person.keys("Ctrl+2")
    person.enter("7")
    person.enter("below 5")
    person.press("Sift")
    write_note(person, "jewel", "10", DESERT, 0.9)
    person.press("I can’t think of one", "Do it anyway", "Give up", "Yes, show the rule", "See the results")

    assert person.window.page.headline.text() == "Jade wins!"
    assert "Jade +24 (given up early: 4 sieves short of five × 6)" in person.window.page.awards.toPlainText()
    data = summary.as_data(person.match)
    assert [seat["points"] for seat in data["seats"]] == [12, 35]
    assert data["rounds"][0]["sieves"] == ["five letters", "two of a letter"]
    person.press("Rematch")
    assert isinstance(person.window.page, Curtain) and person.match.setup.names == ("Ruby", "Jade")


def play_card(person):
    person.drag(person.hand()[-1], "slot:right")
    [card] = person.view.offered
    return f"card:{card}"


def test_a_match_of_eleusis(launch):
    person = launch()
    person.press("New game of Eleusis")
    person.enter("Ruby")
    person.type("Jade")
    person.press("Add a player")
    person.enter("Amber")
    person.keys("Return")

    person.seal("whatever I fancy")
    person.press("No, turn up another", "Give a hint")
    person.enter("keep it simple")
    person.press("Yes, begin")
    person.drag(play_card(person), "slot:wrong")
    person.drag(play_card(person), "slot:right")
    person.press("Amber: guess")
    person.enter("red cards")
    person.keys("W")
    assert person.view.held == (0, 7, 7)
    person.drag(person.hand()[0], person.hand()[4])
    play_card(person)

    left = person.picture()
    person.window.close()
    person = launch()
    person.press("Eleusis · round 1 of 3")
    assert person.picture() == left

    person.press("Right")
    person.keys("G")
    person.enter("any card")
    person.press("Right", "Yes, show the rule")
    while not person.view.ended:
        play_card(person)
        person.keys("R")
    assert "results" in person.scene.pieces

    for first_is_right in (True, False):
        person.press("Next rule")
        person.seal("still a whim")
        person.keys("Return")
        right = first_is_right
        while not person.view.ended:
            play_card(person)
            person.keys("R" if right else "W")
            right = not right
        person.press("Open the envelope", "Yes, show the rule")
    person.keys("Return")

    rounds = summary.as_data(person.match)["rounds"]
    assert [played["cards_left"] for played in rounds] == [[None, 0, 1], [7, None, 0], [7, 0, None]]
    assert [played["discoverer"] for played in rounds] == [1, None, None]
    assert person.window.page.headline.text() == "Jade wins!"
