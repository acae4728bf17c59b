"""Saved results: a folder with a manifest and numbered parts."""

import hashlib
import json
from collections.abc import Iterable, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from mcsim.core.arguments import MAX_TRIALS, whole_number
from mcsim.core.errors import McsimError
from mcsim.core.ledger import Ledger
from mcsim.storage.folders import check_free, claimed, read_index, write_index, writing
from mcsim.storage.parts import Facts, decode, encode, in_blocks, is_sealed
from mcsim.storage.recipe import Recipe

MANIFEST = "_manifest.json"
PART_TRIALS = 50_000
# Part numbers have six digits, so that every reader sorts them rightly.
MAX_SAVED_TRIALS = PART_TRIALS * 10**6
FINISH = "Make the same run into the same folder to finish it."


class PartError(McsimError):
    """A part that is missing or damaged. Playing its trials again would mend it."""

    def __init__(self, problem: str) -> None:
        super().__init__(f"{problem}. {FINISH}")
        self.problem = problem


@dataclass(frozen=True)
class SavedRun:
    """A folder as its manifest describes it. Parts are sealed to `run_id`, if it has one."""

    folder: Path
    recipe: Recipe
    trials: int
    conditions: tuple[str, ...]
    facts: Facts
    part_trials: int
    run_id: str

    @classmethod
    def at(cls, folder: Path) -> "SavedRun":
        """Today's rules are not consulted, and no part is opened."""
        manifest = read_index(folder / MANIFEST)
        try:
            return cls(
                folder.absolute(),
                Recipe.from_json(manifest),
                whole_number("trials", manifest["trials"], 0, MAX_SAVED_TRIALS),
                tuple(manifest["conditions"]),
                dict(manifest["facts"]),
                whole_number("part_trials", manifest["part_trials"], 1, MAX_TRIALS),
                manifest.get("run_id", ""),
            )
        except (AttributeError, KeyError, TypeError, ValueError, McsimError) as error:
            raise McsimError(f"{folder / MANIFEST} is damaged: {error!r:.200}.") from None

    @property
    def parts(self) -> range:
        return range(max(1, -(-self.trials // self.part_trials)))

    def rows(self, number: int) -> range:
        return range(self.trials)[number * self.part_trials : (number + 1) * self.part_trials]

    def path(self, number: int) -> Path:
        return self.folder / f"part-{number:06d}.parquet"

    def _content(self, number: int) -> bytes:
        path = self.path(number)
        try:
            content = path.read_bytes()
        except FileNotFoundError:
            raise PartError(f"{path} is missing, so the run is unfinished") from None
        except OSError as error:
            raise McsimError(f"cannot read {path}: {error.strerror}.") from None
        if self.run_id and not is_sealed(content, f"{self.run_id}:{number}"):
            raise PartError(f"{path} is damaged, or is not the part that this run wrote")
        return content

    def read(self, number: int) -> Ledger:
        expected = len(self.rows(number))
        try:
            ledger = decode(self._content(number), self.recipe.definition, self.facts)
            if len(ledger) != expected:
                raise ValueError(f"it has {len(ledger):,} trials, not {expected:,}")
        except ValueError as error:
            raise PartError(f"{self.path(number)} is damaged ({error})") from None
        return ledger

    def check(self, number: int) -> None:
        """Raise unless a part is sound. One with no seal has to be decoded to find out."""
        (self._content if self.run_id else self.read)(number)

    def write(self, numbers: Iterable[int], ledgers: Iterable[Ledger]) -> None:
        """Fill these parts from their trials, which come in order and in pieces of any size."""
        for number, ledger in zip(numbers, in_blocks(ledgers, self.part_trials), strict=True):
            content = encode(self.recipe.definition, ledger, f"{self.run_id}:{number}")
            with writing(self.path(number)) as draft:
                draft.write_bytes(content)


def _identity(recipe: Recipe, trials: int, conditions: Sequence[str]) -> dict[str, Any]:
    return {"trials": trials, "conditions": conditions, **recipe.to_json()}


def check_folder(folder: Path, recipe: Recipe, trials: int, conditions: Sequence[str] = ()) -> None:
    """Raise unless this run may be saved here."""
    check_free(folder / MANIFEST, _identity(recipe, trials, conditions))


def claim(
    folder: Path, recipe: Recipe, trials: int, conditions: Sequence[str]
) -> AbstractContextManager[None]:
    """Hold a folder for this run alone."""
    return claimed(folder / MANIFEST, _identity(recipe, trials, conditions))


def begin(folder: Path, recipe: Recipe, trials: int, conditions: Sequence[str], facts: Facts) -> SavedRun:
    """Write the manifest of a claimed folder, unless an earlier attempt at the same run did."""
    identity = {"facts": facts} | _identity(recipe, trials, conditions)
    check_free(folder / MANIFEST, identity)
    if not (folder / MANIFEST).exists():
        run_id = hashlib.sha256(json.dumps(identity, sort_keys=True).encode()).hexdigest()[:32]
        write_index(folder / MANIFEST, {"run_id": run_id, "part_trials": PART_TRIALS} | identity)
    return SavedRun.at(folder)
