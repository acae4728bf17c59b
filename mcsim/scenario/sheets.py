"""The one reader of tables: finds the header in a CSV or Excel file, and says where each value stood."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from mcsim.core.errors import McsimError, find, fold
from mcsim.scenario.document import Scalar
from mcsim.scenario.files import read_bytes
from mcsim.scenario.grids import MAX_BYTES, Cells, Grid, IsHeader, text_grid
from mcsim.scenario.numerals import Notation, notation_of
from mcsim.scenario.reading import Origin
from mcsim.scenario.workbooks import Uncalculated, workbook_grids

_SHEET = re.compile(r"(.*\.(?:csv|tsv|txt|xlsx|xlsm|xls|ods|numbers))(?:#(.+))?", re.IGNORECASE)
_ERROR = re.compile(r"#(N/A|NAME\?|(NULL|DIV/0|VALUE|REF|NUM|SPILL|CALC)!)")
# The columns that mark the header, each with the titles that it may have.
Required = Mapping[str, Sequence[str]]
IsTitle = Callable[[str], bool] | None
REMARKS = ("note", "notes", "comment", "comments", "remark", "remarks", "description", "source")


@dataclass(frozen=True)
class Field:
    value: Scalar
    origin: Origin


Row = dict[str, Field]


def is_sheet(path: Path) -> bool:
    return bool(_SHEET.fullmatch(path.name))


def file_of(path: Path) -> Path:
    """Without the `#Cases` that names one sheet of a workbook."""
    named = _SHEET.fullmatch(path.name)
    return path.with_name(named[1]) if named else path


def _address(line: int, column: int) -> str:
    from openpyxl.utils import get_column_letter

    return f"{get_column_letter(column)}{line}"


def _grids(path: Path, is_header: IsHeader) -> list[Grid]:
    """A workbook's visible sheets, or a text file's one. The content decides, not the name."""
    raw = read_bytes(path, MAX_BYTES)
    if raw.startswith(b"\xd0\xcf\x11\xe0") or path.suffix.lower() in (".ods", ".numbers"):
        raise McsimError(f"{path} is in another format, or has a password. Save it as plain .xlsx or CSV.")
    return workbook_grids(path, raw) if raw.startswith(b"PK\x03\x04") else [text_grid(path, is_header)]


def _is_header(required: Required, is_title: IsTitle, cells: Cells) -> bool:
    words = {fold(str(cell)) for cell in cells.values()}
    has_required = all(words.intersection(titles) for titles in required.values())
    return has_required and (is_title is None or any(map(is_title, words)))


def _header_line(grid: Grid, required: Required, is_title: IsTitle) -> int:
    """The first line with every required title, or 0. A lone word above a fuller header is a heading."""
    lines = [line for line, cells in grid.rows.items() if _is_header(required, is_title, cells)]
    if is_title:  # If no title is known, the likeliest line is taken, so that its titles can be named.
        lines = lines or list(grid.rows)
    # A header may have been commented out, or may title its row numbers with #.
    lines = [line for line in lines if not re.match("#.", str(grid.rows[line].get(1)))] or lines
    return next((line for line in lines if len(grid.rows[line]) > 1), lines[0] if lines else 0)


def _with_header(grid: Grid, required: Required) -> Grid:
    """A grid of just the required columns, with their titles put above it."""
    full = {line: row for line, row in grid.rows.items() if len(row) > 1}
    if not full:
        return replace(grid, rows={})
    first = min(full.keys() - grid.hashed or full)
    header: Cells = dict(enumerate(required, min(full[first])))
    return replace(grid, rows={0: header} | {n: row for n, row in grid.rows.items() if n >= first})


def _choose(
    path: Path, grids: Sequence[Grid], required: Required, bare: bool, is_title: IsTitle
) -> tuple[Grid, int]:
    """The grid that holds the table, and the line of its header."""
    headed = [(grid, line) for grid in grids if (line := _header_line(grid, required, is_title))]
    known = [(grid, line) for grid, line in headed if _is_header(required, is_title, grid.rows[line])]
    headed = known or headed  # A sheet of notes has a likeliest line too.
    if not headed and bare:
        headed = [(grid, 0) for grid in (_with_header(one, required) for one in grids) if grid.rows]
    if not headed and not required:
        raise McsimError(f"{path} is empty.")
    if not headed:
        titles = " and ".join(map(repr, required))
        raise McsimError(f"{path} has no header: no row has {titles} among its column titles.")
    if len(tabs := [grid.tab for grid, _ in headed]) > 1:
        example = f"{path.name}#{tabs[0]}"
        raise McsimError(f"{path} has such a table in {', '.join(map(repr, tabs))}. Name one: {example!r}.")
    return headed[0]


def _titles(header: Cells, required: Required, file: str, line: int) -> dict[int, str]:
    usual = {title: name for name, titles in required.items() for title in titles}
    titles = {column: usual.get(fold(str(title)), str(title)) for column, title in header.items()}
    seen: dict[str, int] = {}
    for column, title in titles.items():
        if (first := seen.setdefault(fold(title), column)) != column:
            problem = f"given twice; the first is cell {_address(line, first)}."
            raise Origin(file, line, _address(line, column)).error(title, problem)
    return titles


def _is_comment(cells: Cells, hashed: bool, first_is_played: bool) -> bool:
    """#REF! is a spreadsheet's error, and #1 may number or label a row."""
    first = str(cells.get(1))
    if not first.startswith("#") or _ERROR.fullmatch(first):
        return False
    return len(cells) == 1 or (hashed and (first_is_played or not first[1:2].isdigit()))


def _check_cell(value: Scalar, origin: Origin, *, alone: bool, is_played: bool) -> None:
    if alone and _ERROR.fullmatch(str(value)):
        raise origin.error("", f"this row is the spreadsheet error {value}. Mend it, or delete the row.")
    if is_played and isinstance(value, Uncalculated):
        advice = "Open the workbook in a spreadsheet program, recalculate it and save it."
        raise origin.error("", f"the formula {value:.40} has no saved result. {advice}")


def read_sheet(
    path: Path,
    required: Required,
    is_played: Callable[[str], bool],
    *,
    bare: bool = False,
    is_title: IsTitle = None,
) -> list[Row]:
    """The filled cells of each row below the header, by column title. With `bare`, there need be no header.

    `is_played` tells by its folded title whether a column decides battles, or only labels or remarks on them.
    With `is_title`, the header is known by any one title, and rows have their empty cells too.
    `book.xlsx#Cases` names one sheet of a workbook. Pass the rows through `with_decimal_mark`.
    """
    named = _SHEET.fullmatch(path.name)
    path, tab = file_of(path), named and named[2]
    grids = _grids(path, partial(_is_header, required, is_title))
    if tab:
        tab = find("sheet", tab, [grid.tab for grid in grids if grid.tab])
        grids = [grid for grid in grids if grid.tab == tab]
    grid, top = _choose(path, grids, required, bare, is_title)
    titles = _titles(grid.rows[top], required, str(path), top)
    played = {column for column, title in titles.items() if is_played(fold(title))}
    notation = Notation.COMMA_SEPARATED if grid.delimiter == "," else Notation.UNKNOWN
    rows = []
    for line, cells in grid.rows.items():
        if line <= top or cells == grid.rows[top] or _is_comment(cells, line in grid.hashed, 1 in played):
            continue
        row = {}
        blanks = dict.fromkeys(titles, "") if is_title and titles.keys() & cells else {}
        for column, value in (blanks | cells).items():
            origin = Origin(str(path), line, _address(line, column), notation)
            _check_cell(value, origin, alone=len(cells) == 1, is_played=column in played)
            if column in titles:
                row[titles[column]] = Field(value, origin)
            elif column > min(titles):  # Cells to the left of the table only number its rows.
                hint = " Put a value that holds a comma in quotes." if grid.delimiter == "," else ""
                raise origin.error("", f"{str(value)[:40]!r} is in a column with no title.{hint}")
        rows += [row] if row else []
    return rows


def with_decimal_mark(rows: Sequence[Row], numbers: Iterable[Field]) -> list[Row]:
    """The rows, to be read by the decimal mark that a sheet's `numbers` prove. Free text has no say."""
    notation = notation_of({field.value for field in numbers if isinstance(field.value, str)})

    def marked(field: Field) -> Field:
        if notation is None or not field.origin.cell:
            return field
        return Field(field.value, replace(field.origin, notation=notation))

    return [{title: marked(field) for title, field in row.items()} for row in rows]
