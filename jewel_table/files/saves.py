"""The .jewel file: a set-up and its moves as JSON. docs/files.md gives the format."""

import functools
import hashlib
import json
import operator
import unicodedata
import zlib
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import msgspec

from jewel_table.core import limits
from jewel_table.core.album import Album
from jewel_table.core.errors import IllegalMove
from jewel_table.core.faces import face_of
from jewel_table.core.match import Match
from jewel_table.core.moves import Move
from jewel_table.core.text import count
from jewel_table.files.disk import FileProblem, decoded, quoted, read_file, write_file
from jewel_table.files.layout import Layout
from jewel_table.files.listing import Named
from jewel_table.files.obscure import obscure, recover
from jewel_table.files.salvage import salvage
from jewel_table.games import SAVED_GAMES

FORMAT = "jewel-table"
VERSION = 2

# What decoding can raise on text that anybody could have written.
_MALFORMED = (ValueError, TypeError, KeyError, OverflowError, RecursionError, msgspec.MsgspecError)


@dataclass
class Save:
    match: Match[Any, Any]
    layout: Layout = field(default_factory=Layout)


class DamagedSave(FileProblem):
    """A save whose moves are good up to some point."""

    def __init__(self, message: str, rescued: Save) -> None:
        super().__init__(message)
        self.rescued = rescued


class _Head(msgspec.Struct):
    format: str
    version: int
    game: str
    setup: dict[str, Any]
    check: str
    length: int
    cursor: int
    tally: str
    layout: str
    moves: list[Any]


def _check(value: object, previous: str) -> str:
    """Chained, and taken over values, so that re-indenting a file or changing its encoding does no harm."""
    text = unicodedata.normalize("NFC", msgspec.json.encode(value, order="sorted").decode())
    return f"{zlib.crc32((previous + text).encode()):08x}"


def encode(save: Save, autosave: msgspec.Struct | None = None, outer: Album | None = None) -> bytes:
    """A save that goes inside another leaves its pictures to the `outer` one's album."""
    match, moves, album = save.match, save.match.moves, outer or Album()
    setup = album.plain(match.setup)
    check = _check([match.game.key, setup], "")
    head = {
        "format": FORMAT,
        "version": VERSION,
        # Early, so that the start screen need not read past a large set-up.
        **({"autosave": autosave} if autosave else {}),
        "game": match.game.key,
        "setup": setup,
        "check": check,
        "length": len(moves),
        "cursor": match.cursor,
        "tally": _check([len(moves), match.cursor], check),
        "layout": obscure(album.json(save.layout)),
    }
    lines = []
    for move in moves:
        entry = {"hidden": obscure(album.json(move))} if move.hidden else album.plain(move)
        check = entry["check"] = _check(entry, check)
        lines.append(msgspec.json.encode(entry))
    pairs = [(key.encode(), msgspec.json.encode(value)) for key, value in head.items()]
    fields = b"".join(b'"%s": %s,\n' % pair for pair in pairs)
    pictures = '",\n"'.join(album.texts).encode() if album.pictures and not outer else None
    tail = b"" if pictures is None else b',\n"pictures": [\n"%s"\n]' % pictures
    # A file that is cut short loses its pictures first, and then its moves a line at a time.
    return b'{\n%s"moves": [\n%s\n]%s}\n' % (fields, b",\n".join(lines), tail)


def write(path: Path, save: Save) -> None:
    write_file(path, encode(save))


def named(path: Path) -> Named:
    """The file as it is just now."""
    try:
        return Named(str(path), hashlib.sha256(read_file(path, limits.SAVE_BYTES)).hexdigest())
    except FileProblem:
        return Named(str(path), "")


def read(path: Path) -> Save:
    """Raises FileProblem, or DamagedSave if part of the game can be had."""
    return decode(read_file(path, limits.SAVE_BYTES), quoted(path))


def decode(data: bytes, name: str, outer: Album | None = None) -> Save:
    document, whole = _document(data, name)
    album = outer or Album.from_texts(document.get("pictures") if isinstance(document, dict) else None)
    head, match = _opening(document, name, album)
    fault = _replay(match, head, album)
    if not fault and not whole:
        fault = "it is cut short or garbled"
    elif not fault and len(head.moves) != head.length:
        fault = f"it has {count(len(head.moves), 'move')} where it should have {head.length}"
    elif not fault and not (
        head.tally == _check([head.length, head.cursor], head.check) and match.rewind(head.cursor)
    ):
        fault = "its place in the game was changed"
    layout = Layout()
    try:
        layout = album.decoder(Layout).decode(recover(head.layout))
    except _MALFORMED:
        fault = fault or "the places of its pieces are unreadable"
    if not (fault or album.whole or outer):
        fault = "a picture is missing or was changed"
    if not fault:
        return Save(match, layout)
    message = f"{name} is damaged: {fault}."
    if not match.cursor:
        raise FileProblem(message)
    # Half-written text and the clock belong to the end of the game, which may be missing.
    raise DamagedSave(message, Save(match, Layout(spots=layout.spots, hands=layout.hands)))


def _document(data: bytes, name: str) -> tuple[Any, bool]:
    """The file's JSON, and whether that is all of it."""
    text = unicodedata.normalize("NFC", decoded(data))
    if not text.strip():
        raise FileProblem(f"{name} is empty.")
    try:
        return json.loads(text), True
    except _MALFORMED:
        if f'"{FORMAT}"' not in text:
            return None, False
    blanks = {"layout": "", "length": 0, "cursor": 0, "tally": ""}
    remains = (
        blanks | salvage(text, _Head.__struct_fields__, "moves") | salvage(text, ["pictures"], "pictures")
    )
    if not remains.get("moves") and remains.get("version", VERSION) in range(1, VERSION + 1):
        raise FileProblem(f"{name} is damaged: it is cut short or garbled.")
    return remains, False


def _opening(document: Any, name: str, album: Album) -> tuple[_Head, Match[Any, Any]]:
    if not isinstance(document, dict) or document.get("format") != FORMAT:
        raise FileProblem(f"{name} is not a Jewel Table save.")
    version = document.get("version")
    if type(version) is not int or version < 1:
        raise FileProblem(f"{name} is damaged: it does not say which format version it is in.")
    if version > VERSION:
        raise FileProblem(f"{name} was saved by a newer Jewel Table, so update this one to open it.")
    try:
        head = msgspec.convert(document, _Head)
        if len(head.moves) > limits.SAVE_MOVES:
            raise FileProblem(f"{name} has more than the limit of {limits.SAVE_MOVES:,} moves.")
        if head.check != _check([head.game, head.setup], ""):
            raise FileProblem(f"{name} is damaged: its players or options were changed after it was saved.")
        if head.game not in SAVED_GAMES:
            raise FileProblem(f"{name} holds a game that only a newer Jewel Table can play.")
        game = SAVED_GAMES[head.game]
        return head, Match(game, album.converted(head.setup, game.setup_type))
    except _MALFORMED as error:
        raise FileProblem(f"{name} is damaged: its set-up is missing or impossible.") from error


def _give_a_face(fields: dict[str, Any]) -> None:
    """In version 1, a note or a test had its text and its drawing side by side."""
    if fields.get("move") in ("note", "test"):
        fields["face"] = face_of(fields.pop("text"), fields.pop("drawing", ()))


def _replay(match: Match[Any, Any], head: _Head, album: Album) -> str:
    """Make the moves for as long as they are good, and say what is wrong with the first that is not."""
    any_move = functools.reduce(operator.or_, match.game.move_types)
    decoder: msgspec.json.Decoder[Move] = album.decoder(any_move)
    check = head.check
    for number, entry in enumerate(head.moves, 1):
        try:
            fields = dict(entry)
            claimed = fields.pop("check")
            check = _check(fields, check)
            if check != claimed:
                return f"move {number} was changed after it was saved"
            if head.version == 1:
                _give_a_face(fields)
            data = recover(fields["hidden"]) if "hidden" in fields else msgspec.json.encode(fields)
            match.replay(decoder.decode(data))
        except IllegalMove:
            return f"move {number} is against the rules"
        except _MALFORMED:
            return f"move {number} is unreadable"
    return ""
