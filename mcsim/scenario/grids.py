"""CSV and Excel files as grids of values. Formulas are never calculated, nor macros read."""

import csv
import io
import re
import warnings
import zipfile
from dataclasses import dataclass
from datetime import date, datetime, time
from pathlib import Path
from typing import Any

from mcsim.core.errors import McsimError
from mcsim.scenario.document import Scalar
from mcsim.scenario.reading import Origin, read_bytes, read_text

MAX_BYTES = 2_000_000
MAX_UNPACKED_BYTES = 10_000_000
MAX_CELLS = 200_000
DELIMITERS = "\t;,|"
# A terminal's colour codes, control characters, and marks that have no width.
_UNSEEN = re.compile(r"\x1b\[[\d;]*m|[\x00-\x08\x0e-\x1b\x7f\ufeff\u200b]")


@dataclass(frozen=True)
class Grid:
    """Filled cells by line and column, from 1. A workbook gives a `tab`, and a text file a `delimiter`."""

    rows: dict[int, dict[int, Scalar]]
    tab: str = ""
    delimiter: str = ""
    fault: McsimError | None = None


def tidy(value: Any) -> Scalar:
    """A cell's value without stray spaces, or the quote that keeps text from being a formula."""
    if isinstance(value, datetime) and value.time() == time():
        value = value.date()
    if isinstance(value, date | time):
        return value.isoformat()
    if isinstance(value, bool | int | float):
        return int(value) if isinstance(value, float) and value.is_integer() else value
    text = " ".join(_UNSEEN.sub("", "" if value is None else str(value)).split())
    if as_text := re.fullmatch(r"""'([-+=@\d].*)|="([^"]*)\"""", text):
        return as_text[1] or as_text[2]
    return text


def _filled(values: Any) -> dict[int, Scalar]:
    cells = ((column, tidy(value)) for column, value in enumerate(values, 1) if value not in (None, ""))
    return {column: value for column, value in cells if value != ""}


def _too_large(path: Path) -> McsimError:
    return McsimError(f"{path} is larger than the limit of {MAX_CELLS:,} cells.")


def _split(path: Path, text: str, delimiter: str) -> Grid:
    # Spaces after a closing quote are a slip, where anything else there is a quote left open.
    text = re.sub(rf'" +(?=[{delimiter}\r\n]|\Z)', '"', text)
    lines = io.StringIO(text, newline="")
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=True)
    rows, line, cells = {}, 1, 0
    try:
        for values in reader:
            if row := _filled(values):
                rows[line] = row
            line, cells = reader.line_num + 1, cells + len(row)
            if cells > MAX_CELLS:
                raise _too_large(path)
    except csv.Error as error:
        problem = f"a quotation mark is unmatched or a cell too long ({error})."
        return Grid(rows, delimiter=delimiter, fault=Origin(str(path), line).error("", problem))
    return Grid(rows, delimiter=delimiter)


def _text_grids(path: Path) -> list[Grid]:
    """The file as each likely delimiter would split it."""
    text = read_text(path, MAX_BYTES)
    if declared := re.match(r'"?sep=([\t;,|])"?(?=[\r\n])', text, re.IGNORECASE):
        return [_split(path, text[declared.end() :], declared[1])]
    return [_split(path, text, one) for one in [mark for mark in DELIMITERS if mark in text] or [";"]]


def _tab_grid(path: Path, results: Any, formulas: Any, xml: bytes) -> Grid:
    from openpyxl.utils import range_boundaries

    rows, cells = {}, 0
    results.reset_dimensions()
    formulas.reset_dimensions()
    for line, (shown, written) in enumerate(zip(results.rows, formulas.values, strict=True), 1):
        # A formula with no saved result stays as its text, so that it is not taken for an empty cell.
        values = [
            formula if cell.value is None and cell.data_type != "str" else cell.value
            for cell, formula in zip(shown, written, strict=True)
        ]
        if row := _filled(values):
            rows[line] = row
        cells += len(row)
        if cells > MAX_CELLS or line > 2**20:
            raise _too_large(path)
    # A streamed workbook does not list its merged ranges.
    for span in re.findall(rb'mergeCell ref="([A-Z]+\d+:[A-Z]+\d+)"', xml):
        column, top, _, bottom = range_boundaries(span.decode())
        for line in range(top + 1, min(bottom, top + len(rows)) + 1):
            if line in rows and column in rows.get(top, {}):
                rows[line][column] = rows[top][column]
    return Grid(rows, tab=results.title)


def _workbook_grids(path: Path, raw: bytes) -> list[Grid]:
    from openpyxl import load_workbook

    try:
        archive = zipfile.ZipFile(io.BytesIO(raw))
        if sum(part.file_size for part in archive.infolist()) > MAX_UNPACKED_BYTES:
            raise McsimError(f"{path} unpacks to more than the limit of {MAX_UNPACKED_BYTES:,} bytes.")
        with warnings.catch_warnings(action="ignore"):
            results, formulas = (
                load_workbook(io.BytesIO(raw), read_only=True, data_only=saved) for saved in (True, False)
            )
            return [
                _tab_grid(path, tab, formulas[tab.title], archive.read(tab._worksheet_path))
                for tab in results.worksheets
                if tab.sheet_state == "visible"
            ]
    except McsimError:
        raise
    except Exception as error:  # openpyxl lets through whatever its zip and XML readers raise.
        raise McsimError(f"{path} is damaged, or is no .xlsx workbook ({error!s:.80}).") from None


def read_grids(path: Path) -> list[Grid]:
    """A workbook's visible sheets, or the ways to split a text file. The content decides, not the name."""
    raw = read_bytes(path, MAX_BYTES)
    if raw.startswith(b"\xd0\xcf\x11\xe0") or path.suffix.lower() in (".ods", ".numbers"):
        raise McsimError(f"{path} is in another format, or has a password. Save it as plain .xlsx or CSV.")
    return _workbook_grids(path, raw) if raw.startswith(b"PK\x03\x04") else _text_grids(path)
