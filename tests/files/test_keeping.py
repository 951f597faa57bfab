"""Autosaves, settings and the log."""

from pathlib import Path

import pytest

from jewel_table.files import autosave, folders, listing, log, saves, settings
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
