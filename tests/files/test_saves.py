import json
import os
import subprocess
import sys
import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from jewel_table.core import limits
from jewel_table.core.notes import Kind, Zone
from jewel_table.files import saves
from jewel_table.files.disk import FileProblem
from jewel_table.files.layout import Draft, Layout
from jewel_table.games.jewels import moves
from tests.tables import add, dealt, disprove, new_match, opened, play, sift

MATCH = sift(disprove(opened(new_match("jewels")), 2))
add(MATCH, Kind.JEWEL, "crème “brûlée”")
LAYOUT = Layout({Zone.SIEVE: {1: (0.25, 0.5)}}, Draft(Kind.SAND, "half-writ", ((1, 2),)), typing="a gue")
DATA = saves.encode(saves.Save(MATCH, LAYOUT))
TEXT = DATA.decode()


def edited(**changes):
    return json.dumps(json.loads(DATA) | changes).encode()


def refusal(data):
    with pytest.raises(FileProblem) as problem:
        saves.decode(data, "“it”")
    sentence = str(problem.value)
    assert sentence.startswith("“it” ") and sentence.endswith(".") and "\n" not in sentence
    return problem.value


@pytest.mark.parametrize(
    "data",
    [
        DATA,
        TEXT.encode("utf-8-sig"),
        TEXT.encode("utf-16"),
        TEXT.encode("cp1252"),
        TEXT.replace("\n", "\r\n").encode(),
        unicodedata.normalize("NFD", TEXT).encode(),
        json.dumps(json.loads(DATA), indent=4, sort_keys=True).encode(),
    ],
    ids=["as written", "BOM", "UTF-16", "Windows-1252", "CRLF", "decomposed", "re-indented"],
)
def test_a_save_reads_the_same_after_passing_through_an_editor(data):
    save = saves.decode(data, "it")
    assert (save.match.state, save.layout) == (MATCH.state, LAYOUT)


def test_undone_moves_can_be_redone_after_reopening():
    match = play(dealt(new_match("eleusis", 3)), 1, 0)
    end = match.state
    match.undo()
    loaded = saves.decode(saves.encode(saves.Save(match)), "it").match
    assert loaded.state == match.state
    loaded.redo()
    assert loaded.state == end


def test_the_layout_is_obscured_since_it_holds_hands_and_unshown_notes():
    assert "half-writ" not in TEXT


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (b"", "is empty"),
        (b"\x89PNG\r\n\x1a\n\x00\xff", "not a Jewel Table save"),
        (b'{"name": "package"}', "not a Jewel Table save"),
        (b"[" * 100_000, "not a Jewel Table save"),
        (edited(moves=[0] * limits.SAVE_MOVES), "move 1 is unreadable"),
        (DATA[:90], "damaged"),
        (edited(version=saves.VERSION + 1), "newer Jewel Table"),
        (edited(version="1"), "format version"),
        (edited(setup=None), "set-up"),
        (DATA.replace(b"Jade", b"Jude"), "players or options were changed"),
        (edited(moves=[0] * (limits.SAVE_MOVES + 1)), "50,000 moves"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_hopeless_files_get_one_sentence(data, words):
    problem = refusal(data)
    assert words in str(problem) and not isinstance(problem, saves.DamagedSave)


@pytest.mark.parametrize(
    ("data", "words", "good"),
    [
        (DATA[: DATA.index(b"five letters")], "cut short", 11),
        (DATA[:-3], "cut short", 14),
        (DATA.replace(b'"window"', b'"widow"'), "move 3 was changed", 2),
        (DATA.replace(b'"window"', b'"win"dow"'), "garbled", 2),
        (edited(moves=json.loads(DATA)["moves"][:5]), "5 moves where it should have 14", 5),
        (json.dumps(json.loads(DATA), indent=2).encode()[:-40], "cut short", 13),
        (DATA.replace(b'"layout": "', b'"layout": "\x01'), "garbled", 14),
        (edited(cursor=13), "place in the game", 14),
        (edited(layout="AAAA"), "places of its pieces", 14),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_the_good_beginning_is_rescued(data, words, good):
    damage = refusal(data)
    assert words in str(damage)
    assert damage.rescued.match.moves == MATCH.moves[:good]


def test_an_illegal_move_with_a_sound_check_is_still_refused():
    document = json.loads(DATA)
    entry = {"move": "sift", "seat": 0}
    document["moves"].append(entry | {"check": saves._check(entry, document["moves"][-1]["check"])})
    assert "move 15 is against the rules" in str(refusal(json.dumps(document).encode()))


@given(st.integers(0, len(DATA) - 1), st.integers(0, 30), st.binary(max_size=4))
def test_any_damage_gives_a_true_part_of_the_game_or_a_refusal(at, cut, put):
    try:
        match = saves.decode(DATA[:at] + put + DATA[at + cut :], "it").match
    except saves.DamagedSave as damage:
        match = damage.rescued.match
    except FileProblem:
        return
    assert match.moves == MATCH.moves[: len(match.moves)]


def test_both_sides_of_the_size_limit(tmp_path):
    file = tmp_path / "big.jewel"
    file.write_bytes(DATA.ljust(limits.SAVE_BYTES))
    assert saves.read(file).match.state == MATCH.state
    file.write_bytes(DATA.ljust(limits.SAVE_BYTES + 1))
    with pytest.raises(FileProblem, match="limit of 20 MB"):
        saves.read(file)


@pytest.mark.skipif(os.name == "nt", reason="needs a limit on file size")
def test_a_write_that_fails_part_way_leaves_the_old_file(tmp_path):
    file = tmp_path / "games" / "old.jewel"
    file.parent.mkdir()
    file.write_bytes(DATA)
    script = """if True:
        import pathlib, resource, sys
        from jewel_table.files import saves
        file = pathlib.Path(sys.argv[1])
        resource.setrlimit(resource.RLIMIT_FSIZE, (500, 500))
        saves.write(file, saves.read(file))"""
    done = subprocess.run([sys.executable, "-B", "-c", script, file], capture_output=True, encoding="utf-8")
    assert "could not be written, because the disk has no room" in done.stderr
    assert (file.read_bytes(), list(file.parent.iterdir())) == (DATA, [file])


@pytest.mark.skipif(os.name == "nt", reason="needs POSIX permissions")
@pytest.mark.parametrize(("folder_mode", "file_mode"), [(0o555, 0o666), (0o777, 0o444)])
def test_a_read_only_folder_or_file_is_reported(tmp_path, folder_mode, file_mode):
    folder = tmp_path / "games"
    folder.mkdir()
    (folder / "old.jewel").write_bytes(DATA)
    (folder / "old.jewel").chmod(file_mode)
    folder.chmod(folder_mode)
    # Root may write anywhere, so the child gives that up first.
    script = """if True:
        import os, pathlib
        from jewel_table.files import disk
        if os.geteuid() == 0:
            os.setuid(65534)
        try:
            disk.write_file(pathlib.Path("old.jewel"), b"new")
        except disk.FileProblem as problem:
            print(problem)"""
    done = subprocess.run([sys.executable, "-c", script], cwd=folder, capture_output=True, encoding="utf-8")
    assert done.stdout == "“old.jewel” could not be written, because you do not have permission.\n"
    assert (folder / "old.jewel").read_bytes() == DATA


def test_a_correction_reaches_the_file(tmp_path):
    match = opened(new_match("jewels"))
    match.play(moves.Correct(0, 1, "玻璃"))
    saves.write(tmp_path / "a.jewel", saves.Save(match))
    assert saves.read(tmp_path / "a.jewel").match.view().notes[0].text == "玻璃"
