"""Autosaves, settings and the log."""

import json
import shutil
from pathlib import Path

import pytest

from jewel_table.files import autosave, folders, lessons, listing, log, moving_in, own_box, saves, settings
from jewel_table.rules.box import BoxedRule
from tests.tables import disprove, new_match, opened


def lengths():
    return sorted(saves.read(entry.path).match.cursor for entry in listing.entries())


def test_two_windows_on_one_game_never_overwrite_each_other():
    first, save = autosave.Autosave(), saves.Save(opened(new_match("jewels")))
    first.write(save, None)
    [entry] = listing.entries()
    other = saves.read(entry.path)
    second = autosave.Autosave(taking_over=entry.path)
    assert lengths() == [3]
    disprove(save.match, 1)
    disprove(other.match, 2)
    first.write(save, None)
    second.write(other, None)
    assert lengths() == [7, 11]


def test_a_damaged_autosave_is_still_listed():
    kept = autosave.Autosave()
    kept.write(saves.Save(opened(new_match("jewels"))), None)
    kept.path.write_bytes(kept.path.read_bytes()[:100])
    assert [entry.label.title for entry in listing.entries()] == ["A damaged game"]


def test_recent_files_are_newest_first_without_repeats():
    for name in "abcdefghijc":
        settings.remember_file(Path(name))
    assert "".join(settings.load().recent) == "cjihgfed"


def test_damaged_settings_are_set_aside():
    file = folders.settings_file()
    file.parent.mkdir(parents=True)
    file.write_text('{"names": 7')
    settings.remember_file(Path("a"))
    assert settings.load().recent == ["a"]
    assert [aside.read_text() for aside in file.parent.glob("*damaged*")] == ['{"names": 7']


@pytest.mark.parametrize("text", ['{"version": 2, "names": {}}', " " * 1_000_001], ids=["newer", "huge"])
def test_settings_that_cannot_be_used_are_never_overwritten(text):
    file = folders.settings_file()
    file.parent.mkdir(parents=True)
    file.write_text(text)
    settings.remember_file(Path("a"))
    assert text in [each.read_text() for each in file.parent.iterdir()]


def test_the_log_says_where_but_quotes_nothing():
    try:
        {}["zebra".upper()]
    except KeyError as error:
        text = log.record(error).read_text()
    assert "KeyError" in text and "test_keeping.py" in text and "ZEBRA" not in text


def test_what_the_first_release_left_on_a_windows_computer_is_brought_over_and_merged(tmp_path):
    frozen, old = Path(__file__).parent.parent / "saves", tmp_path / "local"
    files = {
        "eleusis-autosave.jewel": "autosaves/a.jewel",
        "spelling.jewel-lesson": "kit/lessons/b.jewel-lesson",
        "own.box": "kit/box.json",
    }
    for name, place in files.items():
        (old / place).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(frozen / name, old / place)
    shutil.copy(frozen / "remembered.settings", old / "settings.json")
    own_box.change(False, [BoxedRule("from another computer", "easy", (), by_hand=True)])
    with settings.changing() as remembered:
        remembered.classes = [settings.KnownClass("elsewhere")]
    moving_in.bring_over(old)
    assert (
        not folders.kept_in(old)
        and len(listing.entries()) == 1
        and lessons.shelf()[0][0].name == "b.jewel-lesson"
    )
    assert len(own_box.rules(False)) == 1 + len(json.loads((frozen / "own.box").read_bytes())["jewels"])
    assert len(settings.load().classes) == 1 + len(
        json.loads((frozen / "remembered.settings").read_bytes())["classes"]
    )
