"""A saved comparison: a folder of results for each scenario, and an index of their labels."""

import re
from collections.abc import Mapping, Sequence
from pathlib import Path

from mcsim.errors import McsimError, fold
from mcsim.results import storage
from mcsim.results.folders import check_free, read_index, write_index
from mcsim.results.model import Results, parts_of
from mcsim.results.recipe import Recipe

INDEX = "_comparison.json"


def slug(label: str) -> str:
    """A label as a file name that any system accepts."""
    return re.sub(r"[^a-z0-9+]+", "-", fold(label))[:60].strip("-") or "scenario"


def is_saved(folder: Path, indexes: Sequence[str] = (INDEX, storage.MANIFEST)) -> bool:
    try:
        return any((folder / index).is_file() for index in indexes)
    except OSError:
        return False


def _folders(labels: Sequence[str]) -> dict[str, str]:
    return {label: f"{number}-{slug(label)}" for number, label in enumerate(labels, 1)}


def check_folder(folder: Path, runs: Mapping[str, tuple[Recipe, int, Sequence[str]]]) -> None:
    """Raise unless all these runs, each a recipe with its trials and conditions, may be saved here."""
    folders = _folders(list(runs))
    check_free(folder / INDEX, {"scenarios": folders})
    for label, run in runs.items():
        storage.check_folder(folder / folders[label], *run)


def save_all(folder: Path, results: Mapping[str, Results]) -> None:
    parts = {label: parts_of(one) for label, one in results.items()}
    check_folder(
        folder, {label: (recipe, len(ledger), given) for label, (recipe, ledger, given) in parts.items()}
    )
    folders = _folders(list(results))
    write_index(folder / INDEX, {"scenarios": folders})
    for label, one in results.items():
        one.save(folder / folders[label])


def read_all(folder: Path) -> dict[str, Results]:
    folders = read_index(folder / INDEX).get("scenarios")
    if not isinstance(folders, dict) or not folders:
        raise McsimError(f"{folder / INDEX} is damaged: it lists no scenarios.")
    return {label: Results(*storage.read(folder / Path(str(name)).name)) for label, name in folders.items()}
