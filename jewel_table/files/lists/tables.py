"""A file or a text as rows of cells. Where that can be done in several ways, each is offered."""

import csv
import io
import re
from collections.abc import Iterable
from pathlib import Path

from jewel_table.core import limits
from jewel_table.files.disk import FileProblem, quoted, read_file
from jewel_table.files.lists import workbooks
from jewel_table.files.lists.rows import ListProblem, Table, table_of

WHOLE_LINES = "\x1f"
_SPREADSHEETS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_BINARY = re.compile("[\0-\x08\x0e-\x1f]")


def from_file(path: Path) -> list[Table]:
    """Raises FileProblem or ListProblem. What a file is goes by its content, not by its name."""
    data = read_file(path, limits.IMPORT_BYTES)
    if data.startswith(_SPREADSHEETS):
        return workbooks.sheets(data)
    text = _decoded(data)
    binary = 20 * len(_BINARY.findall(text[:4000])) > len(text[:4000]) + 20
    markup = text.lstrip().lower().startswith(("<?xml", "<html", "<!doctype"))
    if binary or markup or text.startswith(("%PDF", "{\\rtf")):
        raise FileProblem(f"{quoted(path)} is not a csv, tsv, txt, xlsx, xls or ods file.")
    return from_text(text)


def _decoded(data: bytes) -> str:
    if data.startswith((b"\xff\xfe\0\0", b"\0\0\xfe\xff")):
        return data.decode("utf-32", errors="replace")
    if data.startswith((b"\xff\xfe", b"\xfe\xff")):
        return data.decode("utf-16", errors="replace")
    # With no mark, UTF-16 shows itself by the zero beside each plain letter and line end.
    head = data[:4000]
    even, odd = (head[start::2].count(0) for start in (0, 1))
    line_ends = 0 < head.count(b"\n") <= max(head.count(b"\n\0"), head.count(b"\0\n"))
    if (line_ends or 8 * max(even, odd) > len(head)) and max(even, odd) > 4 * min(even, odd):
        return data.decode("utf-16-be" if even > odd else "utf-16-le", errors="replace")
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        return data.decode("cp1252", errors="replace")


def from_text(text: str) -> list[Table]:
    """Split by each separator that occurs, the likeliest first, and last not at all."""
    if len(text) > limits.IMPORT_BYTES:
        raise ListProblem(f"It is larger than the limit of {limits.IMPORT_BYTES // 1_000_000} MB.")
    text = re.sub("\r+\n|[\r\x0b\x0c\x85\u2028\u2029]", "\n", text.lstrip("\ufeff").rstrip("\x1a"))
    # What is copied from a chat or a web page may be in a code fence.
    text = re.sub(r"(?m)^```\w*$", "", text.replace("\0", "")).rstrip("\n")
    if declared := re.match(r'"?sep=([^"\n\\])"?[ \t]*\n', text, re.IGNORECASE):
        return _filled([_split("\n" + text[declared.end() :], declared[1])])
    lines = [line for line in re.sub(r'"[^"\n]*"', "", text[:200_000]).split("\n") if line.strip()]
    used = {separator: sum(separator in line for line in lines) for separator in "\t;|,"}
    # Commas also occur within cells, so another separator wins if it is at all regular.
    order = sorted(filter(used.get, used), key=lambda each: -used[each] * (1 if each == "," else 2))
    if order and order[0] != "," and 2 * used[order[0]] > len(lines):
        order = order[:1]
    return _filled([_split(text, separator) for separator in (*order, WHOLE_LINES)])


def _filled(tables: list[Table]) -> list[Table]:
    if not all(table.rows for table in tables):
        raise ListProblem("It is empty.")
    return tables


def _split(text: str, separator: str) -> Table:
    def parsed(lines: Iterable[str], strict: bool) -> list[list[str]]:
        return list(csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=strict))

    # Spaces after a closing quote would make the whole file look malformed.
    text = re.sub(f'" +(?=[{re.escape(separator)}\n]|$)', '"', text)
    try:
        rows = parsed(io.StringIO(text), strict=True)
    except csv.Error:
        # A stray quote would swallow the rows after it, so each line is then taken by itself.
        rows = []
        for line in text.split("\n"):
            try:
                rows.append(next(iter(parsed([line], strict=True)), []))
            except csv.Error:
                rows.append(line.split(separator))
    return table_of(enumerate(rows, 1), separator)
