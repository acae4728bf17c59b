"""Games that were really played, a row for each, read as rows of a run's frame."""

import os
import re
from collections.abc import Collection, Iterable, Mapping
from typing import Any, NamedTuple, TypeAlias

import numpy as np
import pandas as pd

from mcsim.core.errors import McsimError, find, fold
from mcsim.core.records import Dial, Setting
from mcsim.results.model import Results
from mcsim.scenario.files import at_home
from mcsim.scenario.parameters import convert, user_entry
from mcsim.scenario.reading import Origin
from mcsim.scenario.sheets import REMARKS, read_sheet, with_decimal_mark
from mcsim.scenario.value_tables import Table, refusal, table_of

Records: TypeAlias = pd.DataFrame | str | os.PathLike[str] | Mapping[str, Any] | Iterable[Mapping[str, Any]]
MOST_GAMES, LARGEST = 10_000, 1_000_000
SCENARIO = "scenario"
_IGNORED = (*REMARKS, "#", "no", "no.", "game", "label", "date", "player", "players", "trial", "point")
_UNRECORDED = ("", "na", "n/a", "nan", "?", "-")


class Games(NamedTuple):
    """Each scenario's games, with None for what was not recorded. `others` name the rest's scenarios."""

    by_label: dict[str, pd.DataFrame]
    others: list[str]

    @property
    def notes(self) -> list[str]:
        names = ", ".join(dict.fromkeys(self.others))
        return [f"Games of other scenarios were left out: {len(self.others):,}, of {names:.200}."] * bool(
            names
        )

    @property
    def plain(self) -> dict[str, list[Any]]:
        """As an argument that would give the same again."""
        table = pd.concat(self.by_label, names=[SCENARIO]).reset_index(SCENARIO, drop=len(self.by_label) == 1)
        return table.astype(object).where(table.notna(), None).to_dict("list")


def _column(title: object) -> str:
    return re.sub("[ -]", "_", fold(str(title)))


def _from_sheet(path: str | os.PathLike[str], kinds: Mapping[str, Any]) -> Table:
    rows = read_sheet(at_home(path), {}, lambda x: x not in _IGNORED, is_title=lambda x: _column(x) in kinds)
    titles = [title for row in rows[:1] for title in row]
    numeric = [title for title in titles if getattr(kinds.get(_column(title)), "kind", "O") in "iuf"]
    rows = with_decimal_mark(rows, (row[title] for row in rows for title in numeric))
    frame = pd.DataFrame([[row[title].value for title in titles] for row in rows], None, titles, object)
    return Table(frame, lambda row, title: rows[row][title].origin)


def _cell(given: Any, column: str, dtype: Any, origin: Origin) -> Any:
    if pd.isna(given) is True or (isinstance(given, str) and fold(given) in _UNRECORDED):
        return None
    if isinstance(dtype, pd.CategoricalDtype):
        return find("label", str(given), dtype.categories)
    kind = {"b": bool, "f": float}.get(dtype.kind, int)
    setting = Setting(kind, Dial(column, 0 if kind is int else -LARGEST, LARGEST))
    return convert(user_entry("", given).cell.value, setting, origin.notation)


def _games(table: Table, rows: list[int], titles: Mapping[str, Any], like: pd.DataFrame) -> pd.DataFrame:
    cells: dict[str, list[Any]] = {column: [] for column in titles}
    faults = []
    for column, title in titles.items():
        dtype = like.dtypes.get(column, np.dtype(float))
        for row, given in zip(rows, table.frame[title].iloc[rows].tolist(), strict=True):
            origin = table.origin(row, title)
            try:
                cells[column].append(value := _cell(given, column, dtype, origin))
                if value is not None and column not in like:
                    raise McsimError("this game's scenario has no such column. Leave the cell empty.")
            except McsimError as error:
                faults.append((row, origin.error(str(title), error)))
    if faults:
        raise refusal([error for _, error in sorted(faults, key=lambda fault: fault[0])])
    return (
        pd.DataFrame(cells, dtype=object).dropna(how="all").dropna(axis=1, how="all").reset_index(drop=True)
    )


def _titles(table: Table, known: Collection[str]) -> dict[str, Any]:
    """By column of the frame, its title among the records."""
    titles: dict[str, Any] = {}
    for title in (title for title in table.frame if fold(str(title)) not in _IGNORED):
        try:
            if (column := find("column", _column(title), [SCENARIO, *known])) in titles:
                raise McsimError(f"{titles[column]!r} is the same column.")
        except McsimError as error:
            origin = table.origin(0, title)
            raise Origin(origin.file * bool(origin.line)).error(f"column {title!r:.80}", error) from None
        titles[column] = title
    return {column: titles[column] for column in (SCENARIO, *known) if column in titles}


def games_in(records: Records, runs: Mapping[str, Results]) -> Games:
    """`runs` show each scenario's columns. Of several, a column `scenario` says which each game was."""
    likes = {label: one._empty_frame for label, one in runs.items()}
    kinds = {column: dtype for like in likes.values() for column, dtype in like.dtypes.items()}
    is_sheet = isinstance(records, str | os.PathLike)
    table = _from_sheet(records, kinds) if is_sheet else table_of(records, "records")  # type: ignore[arg-type]
    if not 0 < len(table.frame) <= MOST_GAMES:
        raise McsimError(f"records must have from 1 to {MOST_GAMES:,} games, not {len(table.frame):,}.")
    titles = _titles(table, kinds)
    if (named_in := titles.pop(SCENARIO, None)) is None and len(runs) > 1:
        raise McsimError("with several scenarios, records need a column 'scenario' that names each game's.")
    names = list(map(str, [*runs] * len(table.frame) if named_in is None else table.frame[named_in]))
    known = {fold(one._recipe.name): label for label, one in runs.items()} | {fold(x): x for x in runs}
    by_label = {}
    for label, like in likes.items():
        rows = [row for row, name in enumerate(names) if known.get(fold(name)) == label]
        by_label[label] = _games(table, rows, titles, like)
        if by_label[label].empty:
            raise McsimError(
                f"the records tell nothing of {label}. Give a row for each game of it, under columns of its "
                "results such as winner and margin."
            )
    return Games(by_label, [name.strip() or "no name" for name in names if fold(name) not in known])


def as_numbers(frame: pd.DataFrame, like: pd.DataFrame) -> pd.DataFrame:
    """The columns of `like`. One of labels becomes a share for each, such as `winner=japan`."""
    numbers = {}
    for name, dtype in like.dtypes.items():
        if isinstance(dtype, pd.CategoricalDtype):
            for label in dtype.categories:
                numbers[f"{name}={label}"] = frame[name].eq(label).astype(float).where(frame[name].notna())
        else:
            numbers[name] = frame[name].astype(float)
    return pd.DataFrame(numbers)
