"""Spoilt files and wordings, each read under a cap on time and memory.

python -m tests.endurance.fuzz CASES [READER ...] [--first N]
"""

import argparse
import contextlib
import functools
import io
import json
import os
import re
import resource
import signal
import sys
import tempfile
import traceback
import zipfile
from collections import Counter
from pathlib import Path
from random import Random

from PySide6.QtCore import qInstallMessageHandler
from PySide6.QtWidgets import QApplication

from jewel_table.bots import puzzles
from jewel_table.core.moves import Meaning
from jewel_table.files import (
    folders,
    lessons,
    listing,
    obscure,
    own_box,
    preview,
    progress,
    results,
    saves,
    settings,
    summary,
)
from jewel_table.files.disk import FileProblem
from jewel_table.files.lists.rows import ListProblem
from jewel_table.rules import UnreadableRule, box, explanation, read_card_rule, read_jewel_rule, stored
from jewel_table.rules.jewels.domains import DOMAINS, topic
from jewel_table.rules.puzzles import codes
from jewel_table.ui.app import dress
from jewel_table.ui.widgets.photos import photo_of
from jewel_table.ui.window import MainWindow
from tests import pictures
from tests.files.test_lists import AS_SCHOOLS_HAVE_THEM, EXPECTED, KINDS, WRITERS
from tests.ui.person import Person

SECONDS, BYTES = 10, 1_500_000_000
SAMPLES = Path(__file__).parent.parent / "saves"
ODD = [
    None,
    True,
    -1,
    0,
    1,
    2,
    13,
    2001,
    10**9,
    2**64,
    1.5,
    "",
    " ",
    "\ud800",
    "\0",
    "é" * 700,
    "AS.1",
    [],
    {},
]
NUMBERS = [b"0", b"-1", b"65536", b"1048576", b"4294967295", b"9" * 30, b"1e308"]


def spoilt(data, random):
    data = bytearray(data)
    for _ in range(random.choice([1, 1, 2, 8])):
        at, span, way = random.randrange(len(data) + 1), random.choice([1, 2, 4, 40]), random.randrange(6)
        numbers = list(re.finditer(rb"\d+", bytes(data)))
        if way == 0:
            del data[at : at + random.choice([span, len(data)])]
        elif way == 1:
            data[at:at] = data[at : at + span] * random.choice([1, 3, 3000])
        elif way == 2 and numbers:
            data[slice(*random.choice(numbers).span())] = random.choice(NUMBERS)
        else:
            data[at : at + span] = random.choice([random.randbytes(span), b"\xff" * span, b"\0" * span])
    return bytes(data)


def twisted(value, random):
    """The JSON with one part changed, even if that part is obscured."""
    if isinstance(value, list | dict) and value and random.random() < 0.93:
        copy = value.copy()
        key, other = random.choices(list(copy) if isinstance(copy, dict) else range(len(copy)), k=2)
        if random.random() < 0.85:
            copy[key] = twisted(copy[key], random)
        elif random.random() < 0.5:
            copy[key] = copy[other]
        else:
            del copy[key]
        return copy
    with contextlib.suppress(ValueError, TypeError, AttributeError):
        return obscure.obscure(json.dumps(twisted(json.loads(obscure.recover(value)), random)).encode())
    if isinstance(value, int) and random.random() < 0.5:
        return value + random.choice([-2, -1, 1, 2])
    return random.choice(ODD)


def forged(save, random):
    """With sound checks, so that the change gets past them to the game."""
    part = random.choice(["setup", "layout", "moves", "moves", "moves", "cursor"])
    save = save | {part: twisted(save[part], random)}
    with contextlib.suppress(TypeError, UnicodeError, OverflowError):
        check = save["check"] = saves._check([save["game"], save["setup"]], "")
        save["length"] = len(save["moves"])
        save["tally"] = saves._check([save["length"], save["cursor"]], check)
        for move in filter(lambda move: isinstance(move, dict), save["moves"]):
            move.pop("check", None)
            check = move["check"] = saves._check(move, check)
    return save


def altered(file, random, change=twisted):
    data = file.read_bytes()
    if random.random() < 0.25:
        return spoilt(data, random)
    return json.dumps(change(json.loads(data), random)).encode()


def read_save(random, file):
    file.write_bytes(altered(random.choice(sorted(SAMPLES.glob("*.jewel"))), random, forged))
    try:
        save = saves.read(file)
    except saves.DamagedSave as damage:
        save = damage.rescued
    summary.as_text(save.match), summary.as_data(save.match), results.as_csv(save.match), save.match.history()
    if random.random() < 0.1:
        results.as_xlsx(save.match)
    assert saves.decode(saves.encode(save), "It").match.state == save.match.state
    return save


def read_lesson(random, file):
    file.write_bytes(
        altered(
            random.choice([*sorted(SAMPLES.glob("*.jewel-lesson")), *(path for path, _ in shelf())]), random
        )
    )
    lesson = lessons.read(file)
    for each in lesson.rounds:
        assert each.outline(topic)
        if each.sealing:
            stored.rule_of(each.sealing.secret.meaning)
    assert lessons.decode(lessons.encode(lesson).decode(), "It") == lesson


shelf = functools.cache(lessons.shelf)


def read_box(random, file):
    folders.own_box().parent.mkdir(exist_ok=True)
    folders.own_box().write_bytes(altered(random.choice(sorted(SAMPLES.glob("*.box"))), random))
    own_box.change(False, own_box.rules(False))


def read_code(random, file):
    """Also one that was packed honestly around a meaning that was not."""
    code, data = random.choice(sorted(json.loads((SAMPLES / "friends.codes").read_bytes()).items()))
    about, _, tree = data.partition(" ")
    if random.random() < 0.7:
        code = codes.packed(Meaning(2, f"{about} {json.dumps(twisted(json.loads(tree), random))}"))
    else:
        code = spoilt(code.encode(), random).decode(errors="replace")
    try:
        assert puzzles.begun(puzzles.from_a_friend(codes.rule_in(code)), "Jade").view().sealed
    except codes.BadCode as problem:
        raise FileProblem(str(problem)) from problem


def read_progress(random, file):
    (folder := folders.progress() / "2752b88686847fa5").mkdir(parents=True, exist_ok=True)
    (folder / "a.json").write_bytes(altered(SAMPLES / "journey.progress", random))
    if trouble := progress.load("Zoë").trouble:
        raise FileProblem(trouble)
    assert progress.names()


def read_list(random, file):
    kind, rows, _ = KINDS[random.choice(sorted(KINDS))]
    WRITERS[random.choice([*WRITERS, *["xlsx", "xls", "ods"] * 4])](file, rows)
    data = file.read_bytes()
    if random.random() < 0.4:
        name = random.choice(sorted(EXPECTED))
        kind, data = EXPECTED[name]["kind"], (AS_SCHOOLS_HAVE_THEM / name).read_bytes()
    if data.startswith(b"PK") and random.random() < 0.8:
        with zipfile.ZipFile(io.BytesIO(data)) as old, zipfile.ZipFile(file, "w") as new:
            names = old.namelist()
            victim = random.choices(names, [8 if re.search("sheet1|content", each) else 1 for each in names])[
                0
            ]
            for name in names:
                new.writestr(name, spoilt(old.read(name), random) if name == victim else old.read(name))
    else:
        file.write_bytes(spoilt(data, random))
    preview.of_file(kind, file)


@functools.cache
def picture(kind):
    return pictures.encoded(pictures.image(size=(96, 64)), kind)


def read_picture(random, file):
    window()
    file.write_bytes(spoilt(picture(random.choice(["JPEG", "PNG", "WEBP"])), random))
    assert photo_of(file).picture


def read_shape(random, file):
    """Pegs in their notation, put to a rule about shapes."""
    shapes = DOMAINS["shapes"]
    text = spoilt(random.choice(shapes.items).text.encode(), random).decode(errors="replace")
    if not shapes.item_of(text):
        raise FileProblem("It is no shape.")
    rule = random.choice([each for each in box.jewel_rules() if each.domain == "shapes"])
    assert stored.rule_of(rule.secret().meaning).holds(text) in (True, False, None)


def read_rule(random, file):
    cards = random.random() < 0.5
    wordings = [rule.wording for rule in (box.card_rules(True) if cards else box.jewel_rules())]
    words = random.choice(wordings).split()
    for _ in range(random.choice([1, 1, 2, 3, 12])):
        at, other = random.randrange(len(words) + 1), random.choice(wordings).split()
        words[at : at + random.randrange(2)] = random.choice(
            [
                [random.choice(other)],
                [random.choice(["and", "or", "unless", "if", "not", "then", ",", "("]), *other],
                [random.choice(NUMBERS).decode()],
                words[at : at + 2] * random.choice([2, 40]),
                [spoilt(random.choice(other).encode(), random).decode(errors="surrogateescape")],
            ]
        )
    text = " ".join(words)
    rule = read_card_rule(text) if cards else read_jewel_rule(text, None)
    assert explanation.explained(rule)


@functools.cache
def window():
    def fail(kind, error, trace):
        traceback.print_exception(error, limit=-3)
        os._exit(1)

    sys.excepthook, os.environ["QT_QPA_PLATFORM"] = fail, "offscreen"
    qInstallMessageHandler(lambda *said: None)
    dress(QApplication([]))
    made = MainWindow(Random(1))
    made.show()
    return made


def press(text):
    """The first button that says so, if one does."""
    person = Person(window(), None, None)
    for button in person.buttons(text)[:1]:
        button.click()
    person.pause()


def read_table(random, file):
    """A save that has been let in must also be fit to draw, and to take back."""
    saves.write(file, read_save(random, file))
    window().filing.open(file)
    for text in ("Open it", "Yes: keep", "Scores", "Undo", "Undo it"):
        press(text)
    window().dismiss()
    window().run("home")
    for entry in listing.entries():
        entry.path.unlink()


def read_settings(random, file):
    folders.settings_file().parent.mkdir(exist_ok=True)
    folders.settings_file().write_bytes(altered(random.choice(sorted(SAMPLES.glob("*.settings"))), random))
    sound = settings.load() != settings.Settings()
    for way in (
        ("New game of Eleusis", "Start the game"),
        ("Eleusis with a", "Yes"),
        ("Sand alone", "Cancel"),
    ):
        window().dismiss()
        window().run("home")
        for text in way:
            press(text)
    if not sound:
        raise FileProblem("It was set aside.")


READERS = {
    each.__name__.removeprefix("read_"): each
    for each in (
        read_save,
        read_lesson,
        read_box,
        read_list,
        read_picture,
        read_shape,
        read_rule,
        read_code,
        read_progress,
        read_table,
        read_settings,
    )
}


def attempt(name, case, folder):
    signal.alarm(SECONDS)
    try:
        READERS[name](Random(f"{name} {case}"), Path(folder, "file"))
    except (FileProblem, ListProblem, UnreadableRule) as refusal:
        return "refused" if str(refusal) and "\n" not in str(refusal) else "FAILED"
    except Exception:
        print(f"{name} {case}: {traceback.format_exc(-3)}", flush=True)
        return "FAILED"
    return "read"


def fuzz(name, cases, folder):
    """In a child, which a hang or an abort ends. Another then goes on from the next case."""
    tally = Counter()
    while left := cases[tally.total() :]:
        reading, writing = os.pipe()
        if not (child := os.fork()):
            resource.setrlimit(resource.RLIMIT_AS, (BYTES, BYTES))
            for case in left:
                os.write(writing, f"{attempt(name, case, folder)}\n".encode())
            os._exit(0)
        os.close(writing)
        with os.fdopen(reading) as outcomes:
            tally.update(outcomes.read().split())
        if status := os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]):
            print(f"{name} {cases[tally.total()]}: ended with status {status}", flush=True)
            tally["FAILED"] += 1
    return tally


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("cases", type=int)
    parser.add_argument("readers", nargs="*", default=READERS)
    parser.add_argument("--first", type=int, default=0)
    options, failed = parser.parse_args(), 0
    for reader in options.readers:
        with tempfile.TemporaryDirectory() as os.environ["JEWEL_TABLE_HOME"]:
            numbers = range(options.first, options.first + options.cases)
            counts = fuzz(reader, numbers, os.environ["JEWEL_TABLE_HOME"])
        print(reader, dict(counts), flush=True)
        failed += counts["FAILED"]
    sys.exit(bool(failed))
