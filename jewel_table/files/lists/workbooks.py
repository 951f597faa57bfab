"""The sheets of an xlsx, xls or ods file."""

import datetime
import io
import re
import zipfile
import zlib

from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from jewel_table.core import limits
from jewel_table.core.text import tidy
from jewel_table.files.lists.rows import Dated, ListProblem, Table, table_of, too_many_rows

_MOST_CELLS = 10_000_000
_XLSX_CELL = re.compile(rb'<(?:\w+:)?c [^>]*?\br="([A-Z]{1,3})(\d{1,7})"[^>]*(?<!/)>')
_ODS_REPEAT = re.compile(rb'number-(rows|columns)-repeated="(\d{1,12})"')
_UNREADABLE = "It is damaged, locked with a password, or not a spreadsheet."


def sheets(data: bytes) -> list[Table]:
    """Those that are visible and have something on them."""
    if data.startswith(b"PK"):
        _check_size(data)
    try:
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        worksheets = (each for each in book.sheets_metadata if each.typ == SheetTypeEnum.WorkSheet)
        shown = [each.name for each in worksheets if each.visible == SheetVisibleEnum.Visible]
        found = [(name, book.get_sheet_by_name(name)) for name in shown]
        for _, sheet in found:
            _check_extent(sheet.height, sheet.width)
        grids = [(name, sheet.start[0], sheet.to_python()) for name, sheet in found if sheet.start]
    except (KeyboardInterrupt, SystemExit, ListProblem):
        raise
    # A panic in the reader is not an Exception.
    except BaseException as error:
        raise ListProblem(_UNREADABLE) from error
    tables = []
    for name, top, grid in grids:
        rows = ((number, row) for number, row in enumerate(grid, top + 1) if row.count("") < len(row))
        note = f"Only the sheet “{tidy(name)}” was read." if len(grids) > 1 else ""
        tables.append(table_of(((number, [*map(_text, row)]) for number, row in rows), note=note))
    if not any(table.rows for table in tables):
        raise ListProblem("It is empty.")
    return [table for table in tables if table.rows]


def _text(value: object) -> str:
    if isinstance(value, datetime.date | datetime.time | datetime.timedelta):
        return Dated(value)
    if isinstance(value, bool):
        return str(value).upper()
    return f"{value:.15g}" if isinstance(value, float) else str(value)


def _check_size(data: bytes) -> None:
    """The reader makes room for every cell between the first and the last, however few are filled."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if sum(part.file_size for part in archive.infolist()) > limits.IMPORT_UNPACKED_BYTES:
                megabytes = limits.IMPORT_UNPACKED_BYTES // 1_000_000
                raise ListProblem(f"Unpacked, it is larger than the limit of {megabytes} MB.")
            for name in archive.namelist():
                if name.endswith(".xml") and "worksheets/" in name:
                    _check_extent(*_xlsx_extent(archive.read(name)))
                elif name == "content.xml":
                    for sheet in archive.read(name).split(b"<table:table ")[1:]:
                        _check_extent(*_ods_extent(sheet))
    except (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, RuntimeError, ValueError) as error:
        raise ListProblem(_UNREADABLE) from error


def _check_extent(rows: int, columns: int) -> None:
    if rows * columns > _MOST_CELLS:
        if rows > limits.IMPORT_ROWS:
            raise too_many_rows()
        raise ListProblem("Its cells are spread too far apart.")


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
