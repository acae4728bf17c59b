"""A saved comparison: a folder of results for each scenario, and an index of their labels."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path

from mcsim.core.errors import McsimError, fold
from mcsim.results.model import Results, conditions_of, read_folder, recipe_of
from mcsim.storage import runs as storage
from mcsim.storage.folders import check_free, claimed, read_index, write_index
from mcsim.storage.recipe import Recipe

INDEX = "_comparison.json"
# By label, each run's recipe, trials and conditions.
Runs = Mapping[str, tuple[Recipe, int, Sequence[str]]]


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


def check_folder(folder: Path, runs: Runs) -> None:
    """Raise unless all these runs may be saved here."""
    folders = _folders(list(runs))
    check_free(folder / INDEX, {"scenarios": folders})
    for label, run in runs.items():
        storage.check_folder(folder / folders[label], *run)


@contextmanager
def claim(folder: Path, runs: Runs) -> Iterator[dict[str, Path]]:
    """Hold a folder for these runs alone, and give each one's folder inside it."""
    check_folder(folder, runs)
    index = {"scenarios": _folders(list(runs))}
    with claimed(folder / INDEX, index):
        write_index(folder / INDEX, index)
        yield {label: folder / name for label, name in index["scenarios"].items()}


def save_all(folder: Path, results: Mapping[str, Results]) -> None:
    runs = {label: (recipe_of(one), len(one), conditions_of(one)) for label, one in results.items()}
    with claim(folder, runs) as folders:
        for label, one in results.items():
            one.save(folders[label])


def read_all(folder: Path) -> dict[str, Results]:
    folders = read_index(folder / INDEX).get("scenarios")
    if not isinstance(folders, dict) or not folders:
        raise McsimError(f"{folder / INDEX} is damaged: it lists no scenarios.")
    inside = {label: folder / Path(str(name)).name for label, name in folders.items()}
    for label, path in inside.items():
        if not is_saved(path):
            raise McsimError(f"{folder} is unfinished: it has no results for {label}. {storage.FINISH}")
    return {label: read_folder(path) for label, path in inside.items()}
