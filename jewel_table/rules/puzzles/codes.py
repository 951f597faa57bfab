"""A rule as a short code to send to a friend. docs/files.md gives the format.

It holds the meaning and not the words, so no change to the reader can alter it.
"""

import base64
import functools
import hashlib
import re
import unicodedata
import zlib

from jewel_table.core import limits
from jewel_table.core.moves import Meaning
from jewel_table.core.resources import resource
from jewel_table.rules import stored
from jewel_table.rules.readback import fairness
from jewel_table.rules.stored import Rule

KIND = "friend"
LONGEST = 1_000
_VERSION, _CHECK, _GROUP, _LARGEST_MEANING = 1, 3, 5, 20_000
_USUAL = "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567"
# With no I, L, O or U, it is hard to misread and spells little.
_SIGNS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_CODE = re.compile(r"(?<![A-Z0-9])JT([1-9])((?:\s*-\s*[A-Z0-9]+)+)")
_DAMAGED = "That code is not whole, or a letter in it has changed. Ask your friend to send it again."
_NEWER = "That code is from a newer Jewel Table, so update this one to play it."


class BadCode(Exception):
    """The message is a plain sentence."""


@functools.cache
def _common_parts() -> bytes:
    """What meanings are mostly made of. Codes depend on every byte, so the file is never changed."""
    return resource("puzzles", "code-parts.txt").read_bytes().strip()


def _check(data: bytes) -> bytes:
    return hashlib.sha256(data).digest()[:_CHECK]


def _masked(data: bytes, check: bytes) -> bytes:
    """So that rules which are alike have codes that are not."""
    stream = hashlib.shake_128(check).digest(len(data))
    return bytes(one ^ other for one, other in zip(data, stream, strict=True))


def _unplayable(rule: Rule) -> str:
    if len(rule.sentence) > limits.RULE:
        return "That rule is too long to make a puzzle of."
    return fairness(rule).refusal


def packed(meaning: Meaning) -> str:
    packer = zlib.compressobj(9, wbits=-15, zdict=_common_parts())
    data = packer.compress(f"{meaning.version} {meaning.data}".encode()) + packer.flush()
    signs = base64.b32encode(_check(data) + _masked(data, _check(data))).decode().rstrip("=")
    signs = signs.translate(str.maketrans(_USUAL, _SIGNS))
    return "-".join([f"JT{_VERSION}", *(signs[at : at + _GROUP] for at in range(0, len(signs), _GROUP))])


def code_of(rule: Rule) -> str:
    """Raises BadCode."""
    code = packed(stored.meaning_of(rule))
    if problem := "That rule is too long to make a code of." if len(code) > LONGEST else _unplayable(rule):
        raise BadCode(problem)
    return code


def rule_in(message: str) -> Rule:
    """The code may stand among other words, in any case, and be broken after a dash. Raises BadCode."""
    plain = "".join(
        "-" if unicodedata.category(sign) == "Pd" else sign
        for sign in unicodedata.normalize("NFKC", message[: limits.TYPING]).upper()
        if unicodedata.category(sign) != "Cf"
    )
    if not (found := _CODE.search(plain)):
        raise BadCode("There is no puzzle code in that. A code begins with JT1 and a dash.")
    if int(found[1]) != _VERSION:
        raise BadCode(_NEWER)
    groups = re.findall("[A-Z0-9]+", found[2][: 2 * LONGEST].translate(str.maketrans("OIL", "011")))
    # A message may go on with a dash of its own.
    unpacked = (_unpacked("".join(groups[:end])) for end in range(len(groups), 0, -1))
    version, _, data = next(filter(None, unpacked), "").partition(" ")
    if version not in tuple("123456789"):
        raise BadCode(_DAMAGED)
    if not (rule := stored.rule_of(Meaning(int(version), data))):
        raise BadCode(_NEWER)
    if problem := _unplayable(rule):
        raise BadCode(problem)
    return rule


def _unpacked(signs: str) -> str:
    """Empty if it is damaged."""
    try:
        data = base64.b32decode(
            signs.translate(str.maketrans(_SIGNS + "U", _USUAL + "?")) + "=" * (-len(signs) % 8)
        )
        check, body = data[:_CHECK], _masked(data[_CHECK:], data[:_CHECK])
        unpacker = zlib.decompressobj(-15, _common_parts())
        text = unpacker.decompress(body, _LARGEST_MEANING).decode()
    except (ValueError, zlib.error):
        return ""
    return text if unpacker.eof and check == _check(body) else ""
