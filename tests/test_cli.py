import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from jewel_table import __version__

SAMPLES = Path(__file__).parent / "saves"
NO_DISPLAY = pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
POSIX = pytest.mark.skipif(sys.platform == "win32", reason="Windows does not allow it")


def run(*arguments, **environment):
    unset = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    environment = {name: value for name, value in os.environ.items() if name not in unset} | environment
    command = [sys.executable, "-m", "jewel_table", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, encoding="utf-8", env=environment, timeout=60)


def refusal(done):
    assert (done.returncode, done.stdout, len(done.stderr.splitlines())) == (2, "", 1), done
    return done.stderr


def test_show_prints_the_public_table():
    text = run("show", SAMPLES / "jewels-mid-turn.jewel").stdout
    assert "Rule: sealed" in text and "“glass”, “moon”" in text and "double letter" not in text


@pytest.mark.parametrize("encoding", ["ascii", "cp1252"])
def test_piped_output_is_utf_8_whatever_the_console_has(encoding):
    assert "“glass”" in run("show", SAMPLES / "jewels-mid-turn.jewel", PYTHONIOENCODING=encoding).stdout


def test_a_reader_that_has_seen_enough_is_no_error():
    command = [sys.executable, "-m", "jewel_table", "show", SAMPLES / "jewels-finished.jewel"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as shown:
        shown.stdout.close()
        assert (shown.stderr.read(), shown.wait()) == (b"", 0)


def test_version_and_help():
    assert run("--version").stdout == f"jewel-table {__version__}\n"
    assert "show FILE" in run("--help").stdout


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["show"], "FILE"),
        (["show", "nowhere.jewel"], "does not exist"),
        (["show", "."], "a folder"),
        (["show", __file__], "not a Jewel Table save"),
        (["nowhere.jewel"], "does not exist"),
        pytest.param([__file__], "not a Jewel Table save", marks=NO_DISPLAY),
        (["--frobnicate"], "--frobnicate"),
    ],
)
def test_bad_input_exits_2_with_one_line(arguments, words):
    assert words in refusal(run(*arguments))


@NO_DISPLAY
def test_no_display_is_a_sentence():
    assert "no display" in refusal(run())
    assert "No window can be opened" in refusal(run(QT_QPA_PLATFORM="xcb"))


def test_show_loads_neither_qt_nor_the_guesser_of_encodings():
    imports = run("show", SAMPLES / "jewels-finished.jewel", PYTHONPROFILEIMPORTTIME="1").stderr
    assert "msgspec" in imports and "PySide6" not in imports and "chardet" not in imports


def test_rule_prints_the_reading_examples_and_warnings():
    assert (
        "Read as: It has a double letter.\nAbout: words\nJewels: "
        in run("rule", "jewels", "has a double letter").stdout
    )
    text = run("rule", "cards", "go higher").stdout
    assert (
        "After the starter QC, 4 of 52 fit: KC KD KH KS" in text and "Warning: The line can get stuck" in text
    )


@pytest.mark.parametrize(
    ("text", "words"), [("only diamants", "Did you mean diamonds"), ("if red, higher", "(2) If")]
)
def test_a_rule_that_is_not_read_exits_2(text, words):
    assert words in refusal(run("rule", "cards", text))


def test_an_unsure_rule_exits_2_with_its_candidates():
    said = refusal(run("rule", "cards", "shiny red cards"))
    assert "(1) Play a red card. That leaves out “shiny”." in said


def test_simulate_gives_the_same_match_for_a_seed_and_can_stop_early(tmp_path):
    files = [tmp_path / f"{name}.jewel" for name in "abc"]
    for file, seed, salt in zip(files, (3, 3, -3), "123", strict=True):
        done = run("simulate", "eleusis", "--seed", seed, "--save", file, "--moves", 15, PYTHONHASHSEED=salt)
        assert done.returncode == 0
    shown = json.loads(run("show", files[0], "--json").stdout)
    assert (shown["moves"], len(shown["seats"]), shown["finished"]) == (15, 4, False)
    assert files[0].read_bytes() == files[1].read_bytes() != files[2].read_bytes()


def test_simulate_plays_a_whole_match_and_refuses_bad_input(tmp_path):
    file = tmp_path / "match.jewel"
    assert run("simulate", "jewels", "--seed", 1, "--save", file).returncode == 0
    shown = json.loads(run("show", file, "--json").stdout)
    assert shown["finished"] and len(shown["rounds"]) == 6
    assert "chess" in refusal(run("simulate", "chess", "--seed", 1, "--save", file))
    assert "negative" in refusal(run("simulate", "jewels", "--seed", 1, "--save", file, "--moves", -1))
    assert "does not exist" in refusal(
        run("simulate", "jewels", "--seed", 1, "--save", tmp_path / "no/x", "--moves", 1)
    )


def test_rule_prints_a_difficulty():
    assert "Difficulty: Easy: a careful player needs about" in run("rule", "cards", "red cards").stdout


def test_preview_prints_json_or_names_the_row(tmp_path):
    file = tmp_path / "list.csv"
    file.write_text("cat;yes\ncod;no\n")
    assert json.loads(run("preview", "examples", file, "--json").stdout) == {
        "doubts": [],
        "examples": [{"text": "cat", "jewel": True}, {"text": "cod", "jewel": False}],
    }
    file.write_text("cat;yes\ncod;no\ncat;no\n")
    assert "“list.csv”: Row 3" in refusal(run("preview", "examples", file))


@pytest.mark.parametrize(
    "link",
    [None, pytest.param(os.symlink, marks=POSIX), os.link],
    ids=["same name", "symbolic link", "hard link"],
)
def test_export_never_overwrites_its_own_source(tmp_path, link):
    game, out = (SAMPLES / "jewels-finished.jewel").read_bytes(), tmp_path / "game.csv"
    source = tmp_path / "game.jewel" if link else out
    source.write_bytes(game)
    if link:
        link(source, out)
    assert "is the saved game itself" in refusal(run("export", source, out))
    assert source.read_bytes() == out.read_bytes() == game


def in_a_shell(line, folder):
    names = {"table": f"{sys.executable} -m jewel_table", "save": SAMPLES / "jewels-finished.jewel"}
    return subprocess.run(line.format(**names), shell=True, cwd=folder, capture_output=True, text=True)


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux has a device that is always full")
@pytest.mark.parametrize(
    "use", ["show {save}", "show {save} --json", "rule cards red", "--version", "--help"]
)
def test_output_that_cannot_be_written_is_refused_plainly(tmp_path, use):
    assert "the disk is full" in refusal(in_a_shell(f"{{table}} {use} >/dev/full", tmp_path))


@POSIX
@pytest.mark.parametrize("ending", ["csv", "png", "pdf"])
def test_exporting_from_a_folder_that_has_been_deleted(tmp_path, ending):
    line = "mkdir gone && cd gone && rmdir ../gone && {table} export {save} "
    assert "does not exist" in refusal(in_a_shell(f"{line} out.{ending}", tmp_path))
    done = in_a_shell(f"{line} {tmp_path}/out.{ending}", tmp_path)
    assert (done.returncode, done.stderr) == (0, "") and (tmp_path / f"out.{ending}").stat().st_size


@pytest.mark.skipif(sys.platform != "win32", reason="other systems replace a file that is open")
def test_a_file_that_another_program_has_open_is_named_and_kept(tmp_path):
    (out := tmp_path / "scores.csv").write_bytes(b"mine")
    with out.open():
        assert "may have it open" in refusal(run("export", SAMPLES / "jewels-finished.jewel", out))
    assert out.read_bytes() == b"mine"


@POSIX
def test_a_pipe_is_not_replaced_by_a_file(tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe.csv")
    assert "is not a file" in refusal(run("export", SAMPLES / "jewels-finished.jewel", pipe))
    assert pipe.is_fifo()
