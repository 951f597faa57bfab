"""saves/home-1 is what the first release kept after a lesson and a game. All of it is found in the window."""

import shutil

from jewel_table.files import listing, settings
from tests.test_frozen import FROZEN
from tests.ui.test_class import judged
from tests.ui.test_everyone import lines, put_up
from tests.ui.test_opponents import PATIENCE


def test_its_games_settings_class_box_and_lesson_are_all_there(launch, home):
    shutil.copytree(FROZEN / "home-1", home)
    person = launch()
    assert (
        settings.load().high_contrast and person.window.appearance.look.stark and len(listing.entries()) == 3
    )
    person.press("Jewels in the Sand · ")
    assert (
        person.page.sitting.layout.draft.text == "window"
        and person.match.view(0).secret.wording == "has a double letter"
    )

    person.keys("Ctrl+W")
    next(each for each in person.buttons("7B, ") if "rule 2 of 2" in each.accessibleName()).click()
    person.press("Yes: keep")
    assert [team.points for team in judged(person).teams] == [0, 15] and put_up(person).items

    person.menu("kit")
    kit = person.window.page
    assert lines(kit.shelf.list)[0] == "Living things"
    person.press("My box", "Only I can see it")
    assert all(
        map(str.__contains__, lines(kit.box.list), ["Mammals", "ends in a vowel", "things that I like"])
    )
    person.press("My classes")
    person.qtbot.waitUntil(lambda: bool(kit.classes.lessons.count()), timeout=PATIENCE)
    assert lines(kit.classes.lessons) == ["No date: Living things\nIt has reached rule 2 of 2."]
    assert lines(kit.classes.standings)[0] == "Team 2: 15 points" and "“bat”" in lines(kit.classes.hardest)[0]
    person.press("Lessons", "Edit")
    assert [len(tray.examples) for tray in kit.editor.part.trays.trays] == [0, 6, 0]
    person.press("Done", "Teach it")
    assert sorted(person.window.page.roll.pupils) == ["Amber", "Jade", "Opal", "Ruby"]
    person.press("Yes: it is on the projector", "OK", "Begin")
    assert [entry.item for entry in judged(person).entries] == ["whale", "shark"]
