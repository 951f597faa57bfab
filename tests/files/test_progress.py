import shutil
import subprocess
import sys

from msgspec.structs import replace

from jewel_table.files import folders, progress
from tests.puzzles import COLOURS, begun
from tests.test_frozen import FROZEN


def tally(key, cost=1, found=True):
    begin = begun(COLOURS).view().tally
    return replace(begin, puzzle=replace(begin.puzzle, key=key, par=6), cost=cost, found=found)


def stars(name):
    return {key: each.stars for key, each in progress.load(name).results.items()}


def test_each_name_has_its_own_however_it_is_spelt():
    progress.record("Zoë", tally("a"))
    progress.record("../Jade", tally("b", 8))
    assert (stars("zoë"), stars("../Jade"), stars("Opal")) == ({"a": 3}, {"b": 2}, {})
    assert progress.names() == ["../Jade", "Zoë"]


def test_knowing_the_rule_cannot_improve_on_the_first_try_but_any_solution_is_a_star():
    for key, first in (("slow", tally("slow", 30)), ("given up", tally("given up", found=False))):
        progress.record("Jade", first)
        progress.record("Jade", tally(key))
    assert stars("Jade") == {"slow": 1, "given up": 1}


def test_windows_that_write_at_once_lose_nothing():
    script = """if True:
        import sys
        from jewel_table.core.puzzle import Puzzle, Tally
        from jewel_table.files import progress
        for number in range(40):
            progress.record("Jade", Tally(Puzzle(f"{sys.argv[1]} {number}", "It", 5), "note", 4, 0, 0, True))
        """
    windows = [subprocess.Popen([sys.executable, "-c", script, name]) for name in "abc"]
    assert [each.wait() for each in windows] == [0] * 3 and len(stars("Jade")) == 120


def test_a_damaged_or_newer_result_is_named_and_left_alone():
    for key in "abc":
        progress.record("Jade", tally(key))
    damaged, newer, _ = folders.progress().rglob("*.json")
    damaged.write_bytes(damaged.read_bytes()[:40])
    newer.write_bytes(later := newer.read_bytes().replace(b'"version": 1', b'"version": 2'))
    progress.record("Jade", tally("d"))
    assert len(stars("Jade")) == 2 and "2 results" in progress.load("Jade").trouble
    assert newer.read_bytes() == later


def test_a_result_that_cannot_be_written_holds_until_it_can(home):
    home.mkdir()
    folders.progress().write_text("in the way")
    progress.record("Jade", tally("a"))
    assert "could not save your stars" in progress.trouble() and stars("Jade") == {"a": 3}
    folders.progress().unlink()
    assert not progress.trouble() and len([*folders.progress().rglob("*.json")]) == 1


def test_stars_earned_before_a_name_was_given_can_go_to_it():
    progress.record(progress.NO_NAME, tally("a"))
    progress.record("Jade", tally("b"))
    progress.hand_over(progress.NO_NAME, "Jade")
    assert stars("Jade") == {"a": 3, "b": 3} and progress.names() == ["Jade"]


def test_progress_of_version_1_is_found():
    (folder := folders.progress() / "2752b88686847fa5").mkdir(parents=True)
    shutil.copy(FROZEN / "journey.progress", folder / "0123456789abcdef.json")
    assert stars("Zoë") == {"journey book-a": 3}
