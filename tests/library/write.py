"""Writes the lessons that come with the program from lessons.toml: `python -m tests.library.write`."""

import tomllib
from pathlib import Path

from msgspec.structs import replace

from jewel_table.core.moves import ANYTHING, Example
from jewel_table.core.resources import resource
from jewel_table.files import lessons
from jewel_table.files.lessons import Lesson, Round, veiled
from jewel_table.rules import box
from jewel_table.rules.box import BoxedRule
from jewel_table.ui.play.notes import face_typed

SOURCE = tomllib.loads(Path(__file__).with_name("lessons.toml").read_text(encoding="utf-8"))


def examples(text, domain):
    items = [item.strip() for item in text.split("|") if item.strip()]
    return [
        Example(face_typed(item.removeprefix("not "), domain), not item.startswith("not ")) for item in items
    ]


def round_of(source):
    cards = source["about"] == "cards"
    domain = ANYTHING if cards else source["about"]
    hints = source.get("hints") or box.by_wording()[domain, source["rule"]].hints
    sealing = BoxedRule(
        source["rule"], "medium", tuple(hints), domain, by_hand="jewels_match" in source
    ).sealing(0)
    parts = (examples(source.get(part, ""), domain) for part in ("opens", "then", "held"))
    options = {"predictions": 1, "minute_limit": source["minutes"], "play_limit": 2 * source["minutes"]}
    notes = {
        "aim": veiled([source["aim"]]),
        "mistakes": veiled(source["expect"]),
        "talk": veiled(source["talk"]),
    }
    sealing = replace(sealing, secret=sealing.secret.arranged(*parts), delegated=True)
    return Round("eleusis" if cards else "jewels", options, **notes).hiding(sealing)


def library():
    return {
        f"{number:02}-{name}{lessons.SUFFIX}": Lesson(
            each["title"],
            tuple(map(round_of, each["round"])),
            tuple(each["ages"]),
            each["subject"],
            each.get("wordless", False),
            veiled([each["objective"]]),
            veiled(lessons.lines_of(each.get("notes", ""))),
        )
        for number, (name, each) in enumerate(SOURCE.items(), 1)
    }


if __name__ == "__main__":
    written = library()
    for old in resource("lessons").iterdir():
        old.unlink()
    for name, lesson in written.items():
        resource("lessons", name).write_bytes(lessons.encode(lesson))
