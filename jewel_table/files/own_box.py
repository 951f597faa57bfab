"""The teacher's own box: rules and lists of examples, kept between games."""

from collections.abc import Sequence
from typing import Literal

import msgspec

from jewel_table.core import limits
from jewel_table.files import folders
from jewel_table.files.disk import FileProblem, decoded, quoted, read_file, write_file
from jewel_table.files.lists.rules import ListedRule
from jewel_table.rules.box import BoxedRule
from jewel_table.rules.cards.rule import CardRule, is_deep
from jewel_table.rules.jewels.rule import JewelRule
from jewel_table.rules.readback import fairness, reading_of

VERSION = 1


class _Head(msgspec.Struct):
    format: Literal["jewel-table-box"]
    version: int


class _Box(_Head):
    jewels: list[BoxedRule] = []
    cards: list[BoxedRule] = []


def boxed(rule: ListedRule, cards: bool) -> BoxedRule:
    """One that the computer cannot read in just one way, or that is no rule at all to it, is for a person to
    judge.
    """
    read = reading_of(rule.text, "cards" if cards else "anything").rules
    if len(read) != 1 or fairness(read[0]).refusal:
        return BoxedRule(rule.text, rule.level, rule.hints, by_hand=True)
    domain = read[0].domain if isinstance(read[0], JewelRule) else "anything"
    return msgspec.convert(
        {
            "wording": rule.text,
            "level": rule.level,
            "hints": rule.hints,
            "domain": domain,
            "deep": isinstance(read[0], CardRule) and is_deep(read[0]),
        },
        BoxedRule,
    )


def _load() -> _Box:
    path = folders.own_box()
    if not path.exists():
        return _Box("jewel-table-box", VERSION)
    try:
        text = decoded(read_file(path, limits.SAVE_BYTES))
        if msgspec.json.decode(text, type=_Head).version > VERSION:
            raise FileProblem("Your box was saved by a newer Jewel Table, so update this one to open it.")
        return msgspec.json.decode(text, type=_Box)
    except (ValueError, RecursionError, msgspec.MsgspecError) as error:
        raise FileProblem(
            f"Your box, {quoted(path)} in {path.parent}, is damaged. It has been left as it is."
        ) from error


def rules(cards: bool) -> list[BoxedRule]:
    """Raises FileProblem."""
    box = _load()
    return box.cards if cards else box.jewels


def change(cards: bool, adding: Sequence[BoxedRule] = (), dropping: Sequence[BoxedRule] = ()) -> None:
    """A rule or a title that is there already is replaced. Raises FileProblem."""
    box, gone = _load(), {rule.wording for rule in (*adding, *dropping)}
    own = box.cards if cards else box.jewels
    own[:] = [*(rule for rule in own if rule.wording not in gone), *adding]
    if len(data := msgspec.json.encode(box)) > limits.SAVE_BYTES:
        raise FileProblem(f"That would take your box past its limit of {limits.SAVE_BYTES // 1_000_000} MB.")
    write_file(folders.own_box(), data, make_folder=True)
