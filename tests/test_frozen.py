"""Whatever users stored with a release has to open whole. The files in saves/ are never edited."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from jewel_table import Card
from jewel_table.bots.registry import BOTS
from jewel_table.core.album import Album
from jewel_table.files import folders, lessons, listing, own_box, saves, settings
from jewel_table.games import SAVED_GAMES
from jewel_table.rules.box import BoxedRule
from jewel_table.rules.stored import rule_of

FROZEN = Path(__file__).parent / "saves"
SAVES = sorted(FROZEN.glob("*.jewel"))
EACH_SAVE = pytest.mark.parametrize("file", SAVES, ids=lambda path: path.stem)

WITHOUT_RULES_OR_BOTS = """
import sys
from pathlib import Path

sys.modules.update(dict.fromkeys(["jewel_table.rules", "jewel_table.bots", "numpy", "PySide6"]))
from jewel_table.cli import main
from jewel_table.files import course, saves, summary

for match in course.so_far(saves.read(Path(sys.argv[1])).match):
    assert match.history()
    for cursor in reversed(range(match.cursor)):
        if match.rewind(cursor):
            assert summary.as_text(match)
sys.exit(main(["show", sys.argv[1], "--json"]))
"""


def expected(file, ending=".json"):
    return json.loads(file.with_suffix(ending).read_bytes())


def holds(whole, part):
    """Later versions may add keys."""
    if isinstance(part, dict):
        return all(key in whole and holds(whole[key], value) for key, value in part.items())
    if isinstance(part, list):
        return len(whole) == len(part) and all(map(holds, whole, part))
    return whole == part


def as_json(value):
    """A picture is given by its key, which is a hash of all its bytes."""
    return json.loads(Album().json(value))


def put(file, where):
    where.parent.mkdir(parents=True)
    shutil.copy(file, where)


def test_each_game_is_there_both_finished_and_mid_turn():
    matches = [saves.read(file).match for file in SAVES]
    kinds = {(match.game.key, match.view().finished) for match in matches}
    assert kinds == {(key, finished) for key in SAVED_GAMES for finished in (True, False)}


@EACH_SAVE
def test_a_save_is_replayed_and_shown_with_no_rules_and_no_bots(file):
    shown = subprocess.check_output([sys.executable, "-c", WITHOUT_RULES_OR_BOTS, file])
    assert holds(json.loads(shown), expected(file))


@EACH_SAVE
def test_a_save_keeps_what_is_covered(file):
    save = saves.read(file)
    secrets = [move.secret for move in save.match.moves if hasattr(move, "secret")]
    found = {
        "moves": len(save.match.moves),
        "secrets": [each.wording for each in secrets],
        "layout": save.layout,
        "in full": save.match.moves,
    }
    assert holds(as_json(found), expected(file, ".covered.json"))
    assert all(rule_of(each.meaning) for each in secrets if each.meaning and each.meaning.version)


def test_a_drawing_of_version_1_becomes_a_face_and_is_saved_as_one():
    file = FROZEN / "jewels-finished.jewel"
    [old] = [move for move in json.loads(file.read_bytes())["moves"] if "drawing" in move]
    save = saves.read(file)
    [new] = [move for move in json.loads(saves.encode(save))["moves"] if isinstance(move.get("face"), dict)]
    assert new["face"] == {"face": "drawn", "caption": old["text"], "strokes": old["drawing"]}
    assert saves.decode(saves.encode(save), "It").match.moves == save.match.moves


def test_an_autosave_is_listed_with_its_file():
    put(FROZEN / "eleusis-autosave.jewel", folders.autosaves() / "0123456789abcdef.jewel")
    [label] = [entry.label for entry in listing.entries()]
    assert (label.title, label.players) == ("Eleusis · round 1 of 3", "Ruby, Jade and Amber")
    assert label.named.file == "games/7B.jewel"


def in_full(lesson):
    rounds = [
        {
            "game": each.game,
            "options": each.options,
            "aim": " ".join(lessons.unveiled(each.aim)),
            "mistakes": lessons.unveiled(each.mistakes),
            "talk": lessons.unveiled(each.talk),
            "secret": (secret := each.sealing.secret).wording,
            "hints": secret.hints,
            "examples": len(secret.examples),
            "listed": secret.examples,
            "parts": [*map(len, secret.parts)],
        }
        for each in lesson.rounds
    ]
    about = {"ages": lesson.ages, "subject": lesson.subject, "wordless": lesson.wordless}
    private = {"objective": lessons.unveiled(lesson.objective), "notes": lessons.unveiled(lesson.notes)}
    return {"title": lesson.title, "rounds": rounds} | about | private


@pytest.mark.parametrize("file", sorted(FROZEN.glob("*.jewel-lesson")), ids=lambda path: path.stem)
def test_a_lesson(file):
    assert holds(as_json(in_full(lessons.read(file))), expected(file))


@pytest.mark.parametrize("file", sorted(FROZEN.glob("*.box")), ids=lambda path: path.stem)
def test_a_box(file):
    put(file, folders.own_box())
    found = {"jewels": own_box.rules(cards=False), "cards": own_box.rules(cards=True)}
    stored = json.loads(file.read_bytes())
    assert found["jewels"] and holds(as_json(found), {kind: stored[kind] for kind in found})


def test_a_box_of_version_1_keeps_everything_when_it_is_added_to():
    put(FROZEN / "own.box", folders.own_box())
    before, added = own_box.rules(cards=False), BoxedRule("is new", "easy", (), by_hand=True)
    own_box.change(cards=False, adding=[added])
    assert own_box.rules(cards=False) == [*before, added]
    assert json.loads(folders.own_box().read_bytes())["version"] == own_box.VERSION


def test_a_box_gives_the_meanings_that_it_kept_whatever_the_reader_makes_of_the_words():
    put(FROZEN / "answered.box", folders.own_box())
    (twins, by_hand), (higher, waiting) = own_box.rules(cards=False), own_box.rules(cards=True)
    assert (twins.meant().holds("glass"), twins.meant().holds("lamp")) == (True, False)
    red, black = [Card.parse("7H")], [Card.parse("7S")]
    assert [higher.meant().allows(line, Card.parse("2D")) for line in (red, black)] == [False, True]
    assert [rule.sealing(0).delegated for rule in (twins, by_hand, higher, waiting)] == [True, False] * 2


@pytest.mark.parametrize("file", sorted(FROZEN.glob("*.settings")), ids=lambda path: path.stem)
def test_settings(file):
    put(file, folders.settings_file())
    assert holds(as_json(settings.load()), json.loads(file.read_bytes()))


@EACH_SAVE
def test_a_kept_meaning_still_gives_the_verdicts_that_the_computer_gave(file):
    match = saves.read(file).match
    own, bots = match.view(match.view().judge), BOTS[match.game.key]
    record = bots.record_of(own)
    if own.computer_judges and (secret := bots.secret_of(own)):
        assert not record.against(secret)
