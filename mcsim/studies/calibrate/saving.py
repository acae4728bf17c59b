"""A saved calibration: a folder with its rule sets as Parquet, and all else in an index."""

import hashlib
import io
import json
from pathlib import Path
from typing import Any, NamedTuple

import pandas as pd

from mcsim.assumptions.drawing import Fitted
from mcsim.core.errors import McsimError
from mcsim.results.calls import Recorded, Written
from mcsim.results.reproduction import Reproduction
from mcsim.scenario.files import read_bytes
from mcsim.scenario.saving import writing
from mcsim.storage.folders import MAX_INDEX_BYTES, check_free, claimed, read_index, write_index
from mcsim.storage.recipe import Recipe
from mcsim.storage.releases import __version__

INDEX, SETS = "_calibration.json", "sets.parquet"


class Found(NamedTuple):
    """All that a calibration is. `plausible` is the share of the `points` that were not ruled out."""

    fitted: Fitted
    recipes: dict[str, Recipe]
    table: pd.DataFrame
    facts: pd.DataFrame
    points: int
    trials: int
    plausible: float
    allowance: str
    method: str
    notes: list[str]


_PLAIN = Found._fields[4:]


def _digest(content: dict[str, Any], sets: bytes) -> str:
    return hashlib.sha256(json.dumps(content, sort_keys=True).encode() + sets).hexdigest()[:32]


def _as_saved(call: Recorded) -> dict[str, Any]:
    return (call if isinstance(call, Written) else Reproduction(call).written())._asdict()


def check_folder(folder: Path | None, call: Recorded) -> None:
    """Refuse one that holds anything but the result of this very call."""
    if folder is not None:
        check_free(folder / INDEX, {"call": _as_saved(call)})


def save(found: Found, folder: Path) -> None:
    fitted, sets = found.fitted, found.fitted.sets.to_parquet()
    content = {
        "mcsim_version": __version__,
        **{name: getattr(fitted, name) for name in ("game", "spans", "effective", "record")},
        **{name: getattr(found, name) for name in _PLAIN},
        "table": found.table.reset_index().to_dict("list"),
        "facts": found.facts.to_dict("list"),
        "call": _as_saved(fitted.call),
        "scenarios": {label: recipe.to_json() for label, recipe in found.recipes.items()},
    }
    with claimed(folder / INDEX, {"table": content["table"], "facts": content["facts"]}):
        write_index(folder / INDEX, {"digest": _digest(content, sets), **content})
        with writing(folder / SETS) as draft:
            draft.write_bytes(sets)


def read(folder: Path) -> Found:
    content, sets = read_index(folder / INDEX), read_bytes(folder / SETS, MAX_INDEX_BYTES)
    del content["format"]
    if content.pop("digest", None) != _digest(content, sets):
        raise McsimError(f"{folder} is damaged: it has been changed since it was written. Calibrate again.")
    spans, about = (
        {name: tuple(span) for name, span in content["spans"].items()},
        (content["effective"], content["record"]),
    )
    fitted = Fitted(
        content["game"], pd.read_parquet(io.BytesIO(sets)), spans, *about, Written(**content["call"])
    )
    recipes = {label: Recipe.from_json(one) for label, one in content["scenarios"].items()}
    table = pd.DataFrame(content["table"], dtype=object).astype({"shift": float, "moved": bool})
    plain = (content[name] for name in _PLAIN)
    return Found(fitted, recipes, table.set_index("parameter"), pd.DataFrame(content["facts"]), *plain)
