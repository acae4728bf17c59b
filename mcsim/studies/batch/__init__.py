"""`batch`: a table of what-ifs, one to a row."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Any

from mcsim.core.errors import McsimError, fold
from mcsim.core.records import Dial, Setting
from mcsim.display.wording import written
from mcsim.execution.cluster import Cluster
from mcsim.execution.experiment import Case
from mcsim.execution.runner import DEFAULT_TRIALS, checked_trials
from mcsim.library import load, load_beside
from mcsim.scenario.model import Scenario, definition_of, with_entries
from mcsim.scenario.parameters import convert, user_entry
from mcsim.scenario.saving import PathLike
from mcsim.scenario.sheets import REMARKS, Field, Row, with_decimal_mark
from mcsim.storage import runs as storage
from mcsim.storage.recipe import Recipe
from mcsim.studies.batch.case_tables import Cases, rows_of
from mcsim.studies.compare import compared
from mcsim.studies.compare.comparison import Comparison

MAX_CASES = 1_000
UNCHANGED = "as is"
_OWN_COLUMNS = ("scenario", "label", "options", "trials", "notes")
_TRIALS = Setting(int, Dial("Battles to play", 1, storage.MAX_SAVED_TRIALS))
# What the command line does to every scenario before a study's own changes.
Prepare = Callable[[Scenario], Scenario]


def listed_options(scenario: Scenario, text: str) -> Iterator[str]:
    """Options as people list them: joined by plus signs, commas, semicolons or spaces."""
    for part in map(fold, re.split("[+,;]", text)):
        if part not in ("-", "none", UNCHANGED) or part in scenario.options:
            yield from [part] if part in scenario.options else part.split()


def _own_fields(row: Row) -> tuple[Row, Row]:
    """A row's scenario, label, options and trials, and apart from them its parameters."""
    titles = {title: "notes" if fold(title) in REMARKS else fold(title) for title in row}
    own = {titles[title]: field for title, field in row.items() if titles[title] in _OWN_COLUMNS}
    return own, {title: field for title, field in row.items() if titles[title] not in _OWN_COLUMNS}


def _start(row: Row, base: Callable[[Any], Scenario]) -> Scenario:
    own = _own_fields(row)[0]
    if "scenario" not in own:
        raise next(iter(row.values())).origin.error("", "this case names no scenario.")
    with own["scenario"].origin.blamed("scenario"):
        return base(own["scenario"].value)


def _numbers(rows: Sequence[Row], starts: Sequence[Scenario]) -> Iterator[Field]:
    names = cache(lambda scenario: definition_of(scenario).names())
    for (own, values), start in zip(map(_own_fields, rows), starts, strict=True):
        yield from (field for name, field in values.items() if not names(start).takes_text(name))
        yield from filter(None, [own.get("trials")])


def _changed(scenario: Scenario, own: Row, values: Row) -> Scenario:
    if options := own.get("options"):
        with options.origin.blamed("options"):
            scenario = scenario.with_options(*listed_options(scenario, str(options.value)))
    entries = [user_entry(name, field.value, field.origin) for name, field in values.items()]
    return with_entries(scenario, entries) if entries else scenario


def _label(own: Row, scenario: Scenario, taken: Mapping[str, object]) -> str:
    """Without a label, a case is named for all its changes, so that no other row affects its name."""
    if "label" in own:
        label = written(own["label"].value)
        if label in taken:
            raise own["label"].origin.error("label", f"another case is already called {label[:80]!r}.")
        return label
    definition = definition_of(scenario)
    name = f"{definition.name} [{', '.join(definition.edits)}]" if definition.edits else definition.name
    copies = (name, *(f"{name} ({number})" for number in range(2, len(taken) + 2)))
    return next(label for label in copies if label not in taken)


def cases_in(cases: Cases, trials: int, seed: int, prepare: Prepare) -> list[Case]:
    """Every case checked, before any is played."""
    rows, folder = rows_of(cases)
    if len(rows) > MAX_CASES:
        raise McsimError(f"a batch holds at most {MAX_CASES:,} cases, not {len(rows):,}. Split it.")
    trials = checked_trials(trials, streamed=True)

    @cache
    def base(given: Any) -> Scenario:
        return prepare(load(given) if isinstance(given, Scenario | Path) else load_beside(folder, str(given)))

    rows = [row for row in rows if any(fold(title) not in REMARKS for title in row)]
    starts, runs = [_start(row, base) for row in rows], dict[str, Case]()
    for row, start in zip(with_decimal_mark(rows, _numbers(rows, starts)), starts, strict=True):
        own, values = _own_fields(row)
        scenario, count = _changed(start, own, values), trials
        if field := own.get("trials"):
            with field.origin.blamed("trials"):
                count = int(convert(field.value, _TRIALS, field.origin.notation))
        label = _label(own, scenario, runs)
        runs[label] = Case(label, Recipe.of(scenario, seed), count)
    if not runs:
        raise McsimError("the batch has no cases. Give a row for each, with at least its scenario.")
    return list(runs.values())


def batch(
    cases: Cases,
    *,
    trials: int = DEFAULT_TRIALS,
    seed: int = 0,
    workers: int | None = None,
    out: PathLike | None = None,
    cluster: Cluster | None = None,
) -> Comparison:
    """Play a table of what-ifs on the same dice, and return a `Comparison` of each with the first.

    `cases` is a DataFrame, a list of dicts, or a CSV, Excel or YAML file. Each row has a `scenario`, and may
    have a `label`, `options`, `trials`, `notes` and any parameters. An empty cell changes nothing.
    `trials` is the number of battles for a row that gives none. The same `seed` gives the same battles.
    `workers` is the number of threads, all cores by default. `cluster` is a Dask scheduler's address, or a
    client, to play on instead. `out` is a folder to stream the battles to, where the same call resumes.
    """
    return compared(cases_in(cases, trials, seed, load), workers, cluster, out)
