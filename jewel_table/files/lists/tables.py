"""A file or a text as rows of cells. Where that can be done in several ways, each is offered."""

import csv
import io
import re
from collections.abc import Iterable
from pathlib import Path

from jewel_table.core import limits
from jewel_table.files.disk import FileProblem, encoding_of, quoted, read_file
from jewel_table.files.lists import workbooks
from jewel_table.files.lists.rows import ListProblem, Table, rows_of

_WHOLE_LINES = "\x1f"
_NOT_UNICODE = "This file does not say which alphabet it uses, so check these words"
_SPLIT = {"\t": "tabs", ";": "semicolons", "|": "bars", ",": "commas"}
_SPREADSHEETS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_BINARY = re.compile("[\0-\x08\x0e-\x1f]")
_MARKUP = re.compile(r"\s*(<(\?xml|!doctype|html|head|meta|style|table)\b|%PDF|\{\\rtf)", re.IGNORECASE)
_GARBLED = re.compile("\ufffd|[ÃÅÐ][\x80-\xbf]")


def from_file(path: Path, encoding: str = "") -> list[Table]:
    """Raises FileProblem or ListProblem. What a file is goes by its content, not by its name."""
    data = read_file(path, limits.IMPORT_BYTES)
    if data.startswith(_SPREADSHEETS):
        return workbooks.sheets(data)
    text = data.decode(used := encoding or encoding_of(data), errors="replace")
    if 20 * len(_BINARY.findall(text[:4000])) > len(text[:4000]) + 20 or _MARKUP.match(text.lstrip("\ufeff")):
        raise FileProblem(f"{quoted(path)} is not a csv, tsv, txt, xlsx, xls or ods file.")
    unsure = encoding or not used.startswith("utf") or _GARBLED.search(text)
    words = re.findall(r'[^\s,;|"]+', text) if unsure and not text.isascii() else []
    accented = [*dict.fromkeys(word[:30] for word in words if re.search("[^\0-\x7f•–—‘’“”…]", word))]
    doubts = (f"{_NOT_UNICODE}: {', '.join(accented[:12])}.",) * bool(accented)
    return [table._replace(doubts=doubts, encoding=used * bool(doubts)) for table in from_text(text)]


def from_text(text: str) -> list[Table]:
    """Split by each separator that occurs, the likeliest first, and last not at all."""
    if len(text) > limits.IMPORT_BYTES:
        raise ListProblem(f"It is larger than the limit of {limits.IMPORT_BYTES // 1_000_000} MB.")
    text = re.sub("\r+\n|[\r\x0b\x0c\x85\u2028\u2029]", "\n", text.lstrip("\ufeff").rstrip("\x1a"))
    # What is copied from a chat may be in a code fence, and flash cards begin with lines of settings.
    text = re.sub(r"(?m)^(```\w*|#[a-z ]{1,20}:\S+)$", "", text.replace("\0", "")).rstrip("\n")
    if declared := re.match(r'"?sep=([^"\n\\])"?[ \t]*\n', text, re.IGNORECASE):
        return [_split("\n" + text[declared.end() :], declared[1])]
    lines = [line for line in re.sub(r'"[^"\n]*"', "x", text[:200_000]).split("\n") if line.strip()]
    used = {separator: sum(separator in line for line in lines) for separator in _SPLIT}
    # Commas also occur within cells, so another separator wins if it is at all regular.
    order = sorted(filter(used.get, used), key=lambda each: -used[each] * (1 if each == "," else 2))
    if order and order[0] != "," and 2 * used[order[0]] > len(lines):
        order = order[:1]
    return [_split(text, separator) for separator in (*order, _WHOLE_LINES)]


def _split(text: str, separator: str) -> Table:
    def parsed(lines: Iterable[str]) -> list[list[str]]:
        return list(csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True))

    # Spaces after a closing quote would make the whole file look malformed.
    text = re.sub(f'" +(?=[{re.escape(separator)}\n]|$)', '"', text)
    try:
        cells = parsed(io.StringIO(text))
    except csv.Error:
        # A stray quote would swallow the rows after it, so each line is then taken by itself.
        cells = []
        for line in text.split("\n"):
            try:
                cells.append(next(iter(parsed([line])), []))
            except csv.Error:
                cells.append(line.split(separator))
    if not (rows := rows_of(enumerate(cells, 1))):
        raise ListProblem("It is empty.")
    name = "Each line whole" if separator == _WHOLE_LINES else f"Split at {_SPLIT.get(separator, separator)}"
    return Table(rows, name, separator)
