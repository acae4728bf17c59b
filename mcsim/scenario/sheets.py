"""The one reader of tables: finds the header in a CSV or Excel file, and says where each value stood."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from mcsim.core.errors import McsimError, find, fold
from mcsim.scenario.document import Scalar
from mcsim.scenario.grids import Grid, read_grids
from mcsim.scenario.numerals import Notation, notation_of
from mcsim.scenario.reading import Origin

_SHEET = re.compile(r"(.*\.(?:csv|tsv|txt|xlsx|xlsm|xls|ods|numbers))(?:#(.+))?", re.IGNORECASE)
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


def _address(line: int, column: int) -> str:
    letters = ""
    while column:
        column, letter = divmod(column - 1, 26)
        letters = chr(ord("A") + letter) + letters
    return f"{letters}{line}"


def _header_line(grid: Grid, required: Required, is_title: IsTitle) -> int:
    """The first line with every required title, or 0. A lone word above a fuller header is a heading."""
    lines = [
        line
        for line, row in grid.rows.items()
        if all(any(fold(str(cell)) in titles for cell in row.values()) for titles in required.values())
    ]
    if is_title:  # If no title is known, the likeliest line is taken, so that its titles can be named.
        known = [n for n in lines if any(is_title(fold(str(cell))) for cell in grid.rows[n].values())]
        lines = known or lines
    return next((line for line in lines if len(grid.rows[line]) > 1), lines[0] if lines else 0)


def _with_header(grid: Grid, required: Required) -> Grid:
    """A grid of just the required columns, with their titles put above it."""
    full = {line: row for line, row in grid.rows.items() if len(row) > 1}
    if not full:
        return replace(grid, rows={})
    first = min(full)
    header: dict[int, Scalar] = dict(enumerate(required, min(full[first])))
    return replace(grid, rows={0: header} | {n: row for n, row in grid.rows.items() if n >= first})


def _choose(
    path: Path, grids: Sequence[Grid], required: Required, bare: bool, is_title: IsTitle
) -> tuple[Grid, int]:
    """The grid that holds the table, and the line of its header."""
    headed = [(grid, line) for grid in grids if (line := _header_line(grid, required, is_title))]
    if not headed and bare:
        headed = [(grid, 0) for grid in (_with_header(one, required) for one in grids) if grid.rows]
    if not headed and not required:
        raise McsimError(f"{path} is empty.")
    if not headed:
        titles = " and ".join(map(repr, required))
        raise McsimError(f"{path} has no header: no row has {titles} among its column titles.")
    if len(tabs := [grid.tab for grid, _ in headed if grid.tab]) > 1:
        example = f"{path.name}#{tabs[0]}"
        raise McsimError(f"{path} has such a table in {', '.join(map(repr, tabs))}. Name one: {example!r}.")
    return max(headed, key=lambda found: (len(found[0].rows[found[1]]), _rows_split(found[0])))


def _rows_split(grid: Grid) -> int:
    return sum(len(row) > 1 for row in grid.rows.values())


def _titles(header: Mapping[int, Scalar], required: Required, file: str, line: int) -> dict[int, str]:
    usual = {title: name for name, titles in required.items() for title in titles}
    titles = {column: usual.get(fold(str(title)), str(title)) for column, title in header.items()}
    seen: dict[str, int] = {}
    for column, title in titles.items():
        if (first := seen.setdefault(fold(title), column)) != column:
            problem = f"given twice; the first is cell {_address(line, first)}."
            raise Origin(file, line, _address(line, column)).error(title, problem)
    return titles


def read_sheet(path: Path, required: Required, *, bare: bool = False, is_title: IsTitle = None) -> list[Row]:
    """The filled cells of each row below the header, by column title. With `bare`, there need be no header.

    With `is_title`, the header is known by any one title, and rows have their empty cells too.
    `book.xlsx#Cases` names one sheet of a workbook.
    """
    named = _SHEET.fullmatch(path.name)
    path, tab = (path.with_name(named[1]), named[2]) if named else (path, None)
    grids = read_grids(path)
    if tab:
        tab = find("sheet", tab, [grid.tab for grid in grids if grid.tab])
    grid, top = _choose(path, [grid for grid in grids if tab in (None, grid.tab)], required, bare, is_title)
    if grid.fault:
        raise grid.fault
    titles = _titles(grid.rows[top], required, str(path), top)
    body = {line: row for line, row in grid.rows.items() if line > top and row != grid.rows[top]}
    texts = {cell for row in body.values() for cell in row.values() if isinstance(cell, str)}
    notation = notation_of(texts, Notation.COMMA_SEPARATED if grid.delimiter == "," else Notation.UNKNOWN)
    rows = []
    for line, cells in body.items():
        if len(cells) == 1 and str(cells.get(1)).startswith("#"):
            continue
        row = {}
        blanks = dict.fromkeys(titles, "") if is_title and titles.keys() & cells else {}
        for column, value in (blanks | cells).items():
            origin = Origin(str(path), line, _address(line, column), notation)
            if column in titles:
                row[titles[column]] = Field(value, origin)
            elif column > min(titles):  # Cells to the left of the table only number its rows.
                hint = " Put a value that holds a comma in quotes." if grid.delimiter == "," else ""
                raise origin.error("", f"{str(value)[:40]!r} is in a column with no title.{hint}")
        rows += [row] if row else []
    return rows
