"""Saved results: a manifest, and Parquet parts that hold the frame and the ledger side by side."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from mcsim.core.ledger import FATES, Ledger
from mcsim.errors import McsimError
from mcsim.results.folders import check_free, read_index, write_index, writing
from mcsim.results.frame import fates_of, frame_of
from mcsim.results.recipe import Recipe
from mcsim.scenario.model import Definition

MANIFEST = "_manifest.json"
PART_TRIALS = 50_000


def part_path(folder: Path, number: int) -> Path:
    return folder / f"part-{number:06d}.parquet"


def _ledger_columns(definition: Definition) -> tuple[list[str], list[str], list[str]]:
    return (
        [f"fate:{ship.name}" for ship in definition.counters],
        [f"hits:{ship.name}" for ship in definition.counters],
        [f"air_lost:{group.base}:{group.type}" for group in definition.groups],
    )


def _identity(recipe: Recipe, trials: int, conditions: Sequence[str]) -> dict[str, Any]:
    return {"trials": trials, "conditions": conditions, **recipe.to_json()}


def check_folder(folder: Path, recipe: Recipe, trials: int, conditions: Sequence[str] = ()) -> None:
    """Raise unless this run may be saved here."""
    check_free(folder / MANIFEST, _identity(recipe, trials, conditions))


def write_part(path: Path, definition: Definition, ledger: Ledger) -> None:
    fates, hits, air_lost = _ledger_columns(definition)
    tables = [
        frame_of(definition, ledger),
        fates_of(definition, ledger).set_axis(fates, axis=1),
        pd.DataFrame(ledger.hits, ledger.trial, hits),
        pd.DataFrame(ledger.air_lost, ledger.trial, air_lost),
    ]
    with writing(path) as draft, draft.open("wb") as file:
        pd.concat(tables, axis=1).to_parquet(file, index=False, write_page_checksum=True)


def save(folder: Path, recipe: Recipe, ledger: Ledger, conditions: Sequence[str]) -> None:
    """The manifest goes first, so that a save cut short can be made again in the same folder."""
    check_folder(folder, recipe, len(ledger), conditions)
    facts = {name: ledger.labels.get(name) for name in ledger.facts}
    layout = {"part_trials": PART_TRIALS, "facts": facts}
    write_index(folder / MANIFEST, layout | _identity(recipe, len(ledger), conditions))
    for number, start in enumerate(range(0, max(len(ledger), 1), PART_TRIALS)):
        write_part(
            part_path(folder, number), recipe.definition, ledger.take(slice(start, start + PART_TRIALS))
        )


def _codes(column: pd.Series, labels: Sequence[str]) -> Any:
    codes = column.astype("category").cat.set_categories(labels).cat.codes.to_numpy()
    if (codes < 0).any():
        raise ValueError(f"{column.name} has an unknown label")
    return codes


def read_part(path: Path, definition: Definition, facts: dict[str, Any], trials: int) -> Ledger:
    """`facts` maps each fact to its labels, or to None if it has none."""
    from pyarrow import ArrowException, parquet

    fates, hits, air_lost = _ledger_columns(definition)
    labels = {name: tuple(names) for name, names in facts.items() if names}
    try:
        with path.open("rb") as file:
            table = parquet.ParquetFile(file, page_checksum_verification=True).read().to_pandas()
        if len(table) != trials:
            raise ValueError(f"it has {len(table):,} trials, not {trials:,}")
        return Ledger(
            table["trial"].to_numpy(),
            np.array([_codes(table[name], FATES) for name in fates], np.int8).reshape(len(fates), trials).T,
            table[hits].to_numpy(np.int8),
            table[air_lost].to_numpy(np.int16),
            {n: _codes(table[n], labels[n]) if n in labels else table[n].to_numpy() for n in facts},
            labels,
        )
    except FileNotFoundError:
        raise McsimError(f"{path} is missing. Make the same run into this folder to restore it.") from None
    except (OSError, ArrowException, KeyError, ValueError) as error:
        raise McsimError(f"{path} is damaged ({error}). Make the same run here to restore it.") from None


def read(folder: Path) -> tuple[Recipe, Ledger, tuple[str, ...]]:
    """A saved run's recipe, ledger and conditions. Today's rules are not consulted."""
    manifest = read_index(folder / MANIFEST)
    try:
        recipe, facts = Recipe.from_json(manifest), dict(manifest["facts"])
        trials, step, conditions = manifest["trials"], manifest["part_trials"], tuple(manifest["conditions"])
        starts = range(0, max(trials, 1), step)
    except (AttributeError, KeyError, TypeError, ValueError) as error:
        raise McsimError(f"{folder / MANIFEST} is damaged: {error!r:.200}.") from None
    parts = [
        read_part(part_path(folder, number), recipe.definition, facts, min(step, trials - start))
        for number, start in enumerate(starts)
    ]
    return recipe, Ledger.join(parts), conditions
