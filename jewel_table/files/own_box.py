"""The teacher's own box: rules and lists of examples, kept between games."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Literal

import msgspec
from msgspec.structs import replace

from jewel_table.core import limits
from jewel_table.core.album import Album
from jewel_table.core.moves import ANYTHING
from jewel_table.files import folders
from jewel_table.files.disk import FileProblem, decoded, quoted, read_file, write_file
from jewel_table.files.lists.rules import ListedRule
from jewel_table.rules.box import BoxedRule
from jewel_table.rules.cards.rule import CardRule, is_deep
from jewel_table.rules.jewels import domains
from jewel_table.rules.jewels.rule import JewelRule
from jewel_table.rules.readback import fairness, reading_of
from jewel_table.rules.stored import Rule, meaning_of

VERSION = 2


class _Head(msgspec.Struct):
    format: Literal["jewel-table-box"]
    version: int
    pictures: list[str] = []


class _Box(_Head):
    jewels: list[BoxedRule] = []
    cards: list[BoxedRule] = []


def answered(rule: BoxedRule, meant: Rule | None) -> BoxedRule:
    """With that meaning for good. With none, or one that leaves nothing to find, a person judges it."""
    if not meant or fairness(meant).refusal:
        return BoxedRule(rule.wording, rule.level, rule.hints, by_hand=True)
    domain = meant.domain if isinstance(meant, JewelRule) else ANYTHING
    deep = isinstance(meant, CardRule) and is_deep(meant)
    return BoxedRule(rule.wording, rule.level, rule.hints, domain, deep, meaning=meaning_of(meant))


def boxed(listed: ListedRule, cards: bool, old: BoxedRule | None = None) -> BoxedRule:
    """`old` is in the box under the same words. Its owner is not asked about them a second time."""
    rule = BoxedRule(listed.text, listed.level, listed.hints, unsure=True)
    if old and old.meaning and (kept := old.meant()):
        return answered(rule, kept)
    read = reading_of(rule.wording, "cards" if cards else ANYTHING)
    return rule if read.candidates and not (read.sure or (old and old.by_hand)) else answered(rule, read.sure)


def reviewed(rule: BoxedRule) -> BoxedRule:
    """One that an earlier version kept as a wording gets its meaning, or else is marked to be asked about."""
    if rule.settled or rule.unsure:
        return rule
    return answered(rule, meant) if (meant := rule.meant()) else replace(rule, unsure=True)


def _load(other: Path | None = None) -> _Box:
    path = other or folders.own_box()
    if not path.exists():
        return _Box("jewel-table-box", VERSION)
    try:
        text = decoded(read_file(path, limits.SAVE_BYTES))
        if (head := msgspec.json.decode(text, type=_Head)).version > VERSION:
            raise FileProblem("Your box was saved by a newer Jewel Table, so update this one to open it.")
        box = (album := Album.from_texts(head.pictures)).decoder(_Box).decode(text)
        if not album.whole:
            raise ValueError("a picture is missing")
        if unknown := [rule.domain for rule in (*box.jewels, *box.cards) if not domains.knows(rule.domain)]:
            raise FileProblem(
                f"Your box has a rule about {unknown[0]}, which this Jewel Table does not know."
            )
        return box
    except (ValueError, RecursionError, msgspec.MsgspecError) as error:
        where = f"{quoted(path)} in {path.parent}"
        raise FileProblem(f"Your box, {where}, is damaged. It has been left as it is.") from error


def rules(cards: bool) -> list[BoxedRule]:
    """Raises FileProblem."""
    box = _load()
    return box.cards if cards else box.jewels


def _with_its_hints(rule: BoxedRule, old: BoxedRule | None) -> BoxedRule:
    """A rule that is added again keeps its hints and its level, unless it comes with others."""
    if not old:
        return rule
    # A list that gives no level is read as medium.
    level = old.level if rule.level == "medium" else rule.level
    return replace(rule, hints=rule.hints or old.hints, level=level)


def _staying(own: Sequence[BoxedRule], dropping: Sequence[BoxedRule]) -> dict[str, BoxedRule]:
    """One that another window has changed meanwhile is not the one that was to be dropped."""
    return {rule.wording: rule for rule in own if rule not in dropping}


def at_stake(cards: bool, adding: Sequence[BoxedRule], dropping: Sequence[BoxedRule] = ()) -> list[BoxedRule]:
    """What is in the box under the same words, and would lose its examples or hints. Raises FileProblem."""
    own = _staying(rules(cards), dropping)
    pairs = ((own[rule.wording], rule) for rule in adding if rule.wording in own)
    return [
        old
        for old, new in pairs
        if old.examples != new.examples or (new.hints and not {*old.hints} <= {*new.hints})
    ]


def change(cards: bool, adding: Sequence[BoxedRule] = (), dropping: Sequence[BoxedRule] = ()) -> None:
    """A rule or a title that is there already is replaced, so ask `at_stake` first. Raises FileProblem."""
    box = _load()
    own = box.cards if cards else box.jewels
    kept = _staying(own, dropping)
    added = [_with_its_hints(rule, kept.pop(rule.wording, None)) for rule in adding]
    own[:] = [*kept.values(), *added]
    _write(box)


def amend(cards: bool, changes: Mapping[BoxedRule, BoxedRule]) -> None:
    """Each in its place, unless another window has changed it meanwhile. Raises FileProblem."""
    box = _load()
    own = box.cards if cards else box.jewels
    if (amended := [changes.get(rule, rule) for rule in own]) != own:
        own[:] = amended
        _write(box)


def take_in(other: Path) -> None:
    """All that another box has, under titles that this one lacks. Raises FileProblem."""
    box, more = _load(), _load(other)
    for own, theirs in ((box.jewels, more.jewels), (box.cards, more.cards)):
        titles = {rule.wording for rule in own}
        own += [rule for rule in theirs if rule.wording not in titles]
    _write(box)


def _write(box: _Box) -> None:
    album = Album()
    whole = album.plain(box) | {"version": VERSION, "pictures": album.texts}
    if len(data := msgspec.json.encode(whole)) > limits.SAVE_BYTES:
        raise FileProblem(f"That would take your box past its limit of {limits.SAVE_BYTES // 1_000_000} MB.")
    write_file(folders.own_box(), data, make_folder=True)
