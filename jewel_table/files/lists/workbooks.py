"""The sheets of an xlsx, xls or ods file."""

import datetime
import io
import re
import zipfile
import zlib

from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from jewel_table.core import limits
from jewel_table.core.text import tidy
from jewel_table.files.lists.rows import TOO_MANY_ROWS, Dated, ListProblem, Table, rows_of

_MOST_CELLS = 10_000_000
_XLSX_CELL = re.compile(rb'<(?:\w+:)?c [^>]*?\br="([A-Z]{1,3})(\d{1,7})"[^>]*(?<!/)>')
_ODS_REPEAT = re.compile(rb'number-(rows|columns)-repeated="(\d{1,12})"')
_HIDDEN = "The spreadsheet hides some rows, which are read like the rest. Untick any that do not belong."
_FORMATS = "Numbers come without their format, so 50% and 1/2 are both 0.5. Change any that should not be."
_SIGNS = (
    ("content.xml", rb'<table:table-row [^>]*visibility="(filter|collapse)"', _HIDDEN),
    # A record for a row, with its flag for having no height.
    ("xls", rb"(?s)\x08\x02\x10\x00.{12}[\x20-\x3f\x60-\x7f\xa0-\xbf\xe0-\xff]\x01", _HIDDEN),
    ("content.xml", rb"number:(percentage-style|fraction)", _FORMATS),
    ("xl/styles.xml", rb'<xf [^>]*numFmtId="(9|10|12|13)"|formatCode="[^"]*(%|\?/)', _FORMATS),
)
_UNREADABLE = "It is damaged, locked with a password, or not a spreadsheet."


def sheets(data: bytes) -> list[Table]:
    """Those that are visible and have something on them."""
    parts = _unpacked(data) if data.startswith(b"PK") else {"xls": data}
    try:
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        worksheets = [each for each in book.sheets_metadata if each.typ == SheetTypeEnum.WorkSheet]
        shown = [each.name for each in worksheets if each.visible == SheetVisibleEnum.Visible]
        found = [(name, book.get_sheet_by_name(name, load_merged_cells=False)) for name in shown]
        for _, sheet in found:
            _check_extent(sheet.height, sheet.width)
        grids = [(name, sheet.start[0], sheet.to_python()) for name, sheet in found if sheet.start]
    except (KeyboardInterrupt, SystemExit, ListProblem):
        raise
    # A panic in the reader is not an Exception.
    except BaseException as error:
        raise ListProblem(_UNREADABLE) from error
    tables, order = [], [each.name for each in worksheets]
    doubts = [text for part, sign, text in _SIGNS if re.search(sign, parts.get(part, b""))]
    for name, top, grid in grids:
        rows = ((at, [*map(_text, row)]) for at, row in enumerate(grid, top + 1) if row.count("") < len(row))
        fractional = any(isinstance(value, float) and value % 1 for row in grid for value in row)
        own = tuple(text for text in doubts if fractional or text != _FORMATS)
        tables.append(Table(rows_of(rows, _hidden_rows(parts, order.index(name))), tidy(name), doubts=own))
    if not any(table.rows for table in tables):
        raise ListProblem("It is empty.")
    return [table for table in tables if table.rows]


def _text(value: object) -> str:
    if isinstance(value, datetime.date | datetime.time | datetime.timedelta):
        return Dated(value)
    if isinstance(value, bool):
        return str(value).upper()
    return f"{value:.15g}" if isinstance(value, float) else str(value)


def _hidden_rows(parts: dict[str, bytes], place: int) -> set[int]:
    """Of an xlsx file's sheet, which the reader does not give. Sheets' files are numbered in their order."""
    files = sorted(
        filter(re.compile(r"xl/worksheets/\w+\.xml").fullmatch, parts), key=lambda at: (len(at), at)
    )
    sheet = parts[files[place]] if place < len(files) else b""
    return set(map(int, re.findall(rb'row (?=[^>]*hidden="(?:1|true)")(?:[^>]* )?r="(\d{1,7})"', sheet)))


def _unpacked(data: bytes) -> dict[str, bytes]:
    """Checked first, as the reader makes room for every cell from the first to the last, filled or not."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if sum(part.file_size for part in archive.infolist()) > limits.IMPORT_UNPACKED_BYTES:
                megabytes = limits.IMPORT_UNPACKED_BYTES // 1_000_000
                raise ListProblem(f"Unpacked, it is larger than the limit of {megabytes} MB.")
            parts = {
                name: archive.read(name) for name in archive.namelist() if name.endswith((".xml", ".rels"))
            }
    except (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, RuntimeError, ValueError) as error:
        raise ListProblem(_UNREADABLE) from error
    for sheet in (part for name, part in parts.items() if "worksheets/" in name):
        _check_extent(*_xlsx_extent(sheet))
    for sheet in parts.get("content.xml", b"").split(b"<table:table ")[1:]:
        _check_extent(*_ods_extent(sheet))
    return parts


def _check_extent(rows: int, columns: int) -> None:
    if rows * columns > _MOST_CELLS:
        raise ListProblem(TOO_MANY_ROWS if rows > limits.IMPORT_ROWS else "Its cells are too far apart.")


def _xlsx_extent(sheet: bytes) -> tuple[int, int]:
    rows, widest = 0, b""
    for cell in _XLSX_CELL.finditer(sheet):
        rows = max(rows, int(cell[2]))
        widest = max(widest, cell[1], key=lambda letters: (len(letters), letters))
    return rows, sum((letter - 64) * 26**place for place, letter in enumerate(reversed(widest)))


def _ods_extent(sheet: bytes) -> tuple[int, int]:
    def repeats(tag: bytes) -> int:
        found = _ODS_REPEAT.search(tag.partition(b">")[0])
        return int(found[2]) if found else 1

    rows = columns = reached = 0
    for row in sheet.split(b"<table:table-row")[1:]:
        reached, across = reached + repeats(row), 0
        for cell in row.split(b"<table:table-cell")[1:]:
            across += repeats(cell)
            if b"value-type" in cell:
                rows, columns = reached, max(columns, across)
    return rows, columns
