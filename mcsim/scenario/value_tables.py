"""Tables of rule sets, a row for each and a column for each parameter, checked a column at a time."""

import os
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple, TypeAlias

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from mcsim.core.errors import McsimError, fold
from mcsim.core.records import Setting
from mcsim.scenario.arguments import several
from mcsim.scenario.definition import Definition
from mcsim.scenario.files import at_home
from mcsim.scenario.model import Values
from mcsim.scenario.names import Names
from mcsim.scenario.parameters import checked, user_entry
from mcsim.scenario.reading import Origin
from mcsim.scenario.schema import TABLES
from mcsim.scenario.sheets import REMARKS, read_sheet, with_decimal_mark

ValueTable: TypeAlias = pd.DataFrame | Values | Iterable[Mapping[str, Any]]
MOST_NAMED = 5
_OTHER_TABLES = ("vp", "air", "counters", "position", "report", "forced")
_DTYPES: dict[type, type] = {bool: bool, int: np.int64, float: float}


class Table(NamedTuple):
    """`origin` says where a cell was written, given its row's position and its column's title."""

    frame: pd.DataFrame
    origin: Callable[[int, Any], Origin]


def _from_sheet(path: str | os.PathLike[str], definition: Definition) -> Table:
    def is_name(text: str) -> bool:
        table, dot, _ = text.partition(".")
        is_dotted = bool(dot) and table in (*TABLES, *_OTHER_TABLES, *definition.schema.families)
        return is_dotted or text in definition.schema.settings

    def is_played(title: str) -> bool:
        return title not in ("point", "label", *REMARKS)

    rows, names = read_sheet(at_home(path), {}, is_played, is_title=is_name), definition.names()
    titles = [title for row in rows[:1] for title in row if is_played(fold(title))]
    numeric = [title for title in titles if not names.takes_text(title)]
    rows = with_decimal_mark(rows, (row[title] for row in rows for title in numeric))
    frame = pd.DataFrame([[row[title].value for title in titles] for row in rows], None, titles, object)
    return Table(frame, lambda row, title: rows[row][title].origin)


def table_from(values: Any, definition: Definition) -> Table:
    return (
        _from_sheet(values, definition)
        if isinstance(values, str | os.PathLike)
        else table_of(values, "values")
    )


def table_of(values: Any, argument: str) -> Table:
    """A table that was given in Python."""
    expected = f"{argument} must be a DataFrame, a sheet, a list of dicts or a dict of columns"
    if not isinstance(values, pd.DataFrame | Mapping):
        given, values = type(values).__name__, several(values)
        if not all(isinstance(row, Mapping) for row in values):
            raise McsimError(f"{expected}, not this {given}.")
    try:
        frame = values if isinstance(values, pd.DataFrame) else pd.DataFrame(values)
    except (ValueError, TypeError, OverflowError) as error:
        raise McsimError(f"{expected} that are lists of one length ({error}).") from None

    def origin(row: int, _: Any) -> Origin:
        label = str(frame.index[row])
        return Origin(f"row {label:.80}" + f" (point {row})" * (label != str(row) and argument == "values"))

    return Table(frame, origin)


def _plainly_fits(column: NDArray[Any], setting: Setting) -> bool:
    """True of nearly every column, which then needs no reading. NaN fails each comparison."""
    if setting.kind not in (int, float) or column.dtype.kind not in "iuf":
        return setting.kind is bool and column.dtype == bool
    within = setting.dial.least <= column.min().item() and column.max().item() <= setting.dial.most
    return within and (setting.kind is float or column.dtype.kind != "f" or (np.rint(column) == column).all())


def _distinct(given: pd.Series) -> tuple[NDArray[np.intp], list[Any]]:
    """Which distinct cell each row holds, and those cells. Type counts: True equals 1 but is no number."""
    keys = given.map(lambda cell: (type(cell), repr(cell))) if given.dtype == object else given
    _, firsts, codes = np.unique(pd.factorize(keys)[0], return_index=True, return_inverse=True)
    return codes, given.iloc[firsts].tolist()


def _cell(name: str, setting: Setting, names: Names, origin: Origin, given: Any) -> Any:
    """A cell's checked value, or what is wrong with it."""
    if pd.isna(given) is True or (isinstance(given, str) and not given.strip()):
        return McsimError("the cell is empty. Every rule set needs a value in every column.")
    try:
        return checked(name, setting, user_entry("", given).cell, origin, names).value
    except McsimError as error:
        return error


def refusal(problems: Sequence[McsimError], *, more: bool = False) -> McsimError:
    """One error for the first few problems."""
    rest = ["There are more besides."] * (more or len(problems) > MOST_NAMED)
    return McsimError("\n".join([*map(str, problems[:MOST_NAMED]), *rest]))


def _parameters_in(table: Table, names: Names) -> Iterator[tuple[Any, str, Setting, pd.Series]]:
    """Each column's title and cells, with each parameter that it sets. Patterns come first, to give way."""
    titles: dict[str, Any] = {}
    for title, given in sorted(table.frame.items(), key=lambda column: "*" not in str(column[0])):
        try:
            matched = names.matching(str(title))
            reached = [names.resolve(one) for one in matched or [str(title)]]
            if not matched and (first := titles.get(name := reached[0][0])) is not None:
                raise McsimError(f"column {first!r} already sets {name}.")
        except McsimError as error:
            origin = table.origin(0, title)
            raise Origin(origin.file * bool(origin.line)).error(f"column {title!r:.80}", error) from None
        titles |= {} if matched else {reached[0][0]: title}
        yield from ((title, name, setting, given) for name, setting in reached)


def checked_columns(table: Table, definition: Definition) -> tuple[dict[str, NDArray[Any]], dict[str, Any]]:
    """By each parameter's exact name, its values as `with_values` would read them, and its column's title."""
    if not len(table.frame):
        raise McsimError("there are no rule sets. Give a row for each, under the parameters' names.")
    columns: dict[str, NDArray[Any]] = {}
    titles: dict[str, Any] = {}
    names, faults = definition.names(), dict[tuple[int, Any], Any]()
    for title, name, setting, given in _parameters_in(table, names):
        titles[name] = title
        column = np.ascontiguousarray((given.infer_objects() if given.dtype == object else given).to_numpy())
        if not _plainly_fits(column, setting):
            codes, distinct = _distinct(given)
            cells = [_cell(name, setting, names, table.origin(0, title), cell) for cell in distinct]
            column, wrong = np.array(cells, object)[codes], [isinstance(one, McsimError) for one in cells]
            if any(wrong):
                rows = np.flatnonzero(np.array(wrong)[codes])[: MOST_NAMED + 1]
                faults |= {(row, title): column[row] for row in rows.tolist()}
                continue
        columns[name] = column.astype(_DTYPES.get(setting.kind, object), copy=False)
        if name.startswith("counters."):
            names.declare_counters(name, columns[name].max())
    if faults:
        by_row = sorted(faults.items(), key=lambda fault: fault[0][0])
        raise refusal([table.origin(row, title).error(str(title), error) for (row, title), error in by_row])
    return columns, titles


def at_fault(build: Callable[[list[str]], object], names: list[str], kept: Sequence[str] = ()) -> list[str]:
    """The names to leave out so that `build` takes the rest, found by halving. Earlier ones are favoured."""
    try:
        build([*kept, *names])
        return []
    except McsimError:
        if len(names) == 1:
            return names
    first, second = names[: len(names) // 2], names[len(names) // 2 :]
    refused = at_fault(build, first, kept)
    return refused + at_fault(build, second, [*kept, *(name for name in first if name not in refused)])
