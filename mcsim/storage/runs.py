"""Saved results: a folder with a manifest and numbered parts."""

import hashlib
import json
from contextlib import AbstractContextManager
from dataclasses import dataclass, field, replace
from pathlib import Path

import pandas as pd

from mcsim.core.errors import MAX_TRIALS, McsimError, whole_number
from mcsim.core.ledger import Ledger
from mcsim.scenario.saving import writing
from mcsim.storage.folders import FIRST_FORMAT, Index, check_free, claimed, read_index, write_index
from mcsim.storage.parts import Facts, decode, encode, has_seal, is_sealed, row_count
from mcsim.storage.recipe import Recipe

MANIFEST = "_manifest.json"
PART_TRIALS = 50_000
# Part numbers have six digits, so that every reader sorts them rightly.
MAX_SAVED_TRIALS = PART_TRIALS * 10**6
FINISH = "Make the same run into the same folder to finish it."
CAUSES_FORMAT = 2
_ONLY_SAID = ("caveat", "own_caveat", "edits", "label", "question", "own_files", "set_by_presets")
_UNDIGESTED = ("format", "run_id", "part_trials")


class PartError(McsimError):
    """A part that is missing or damaged. Playing its trials again would mend it."""

    def __init__(self, problem: str) -> None:
        super().__init__(problem)
        self.problem = problem

    def __str__(self) -> str:
        return f"{self.problem}. {FINISH}"


def _digest(manifest: Index) -> str:
    identity = {key: value for key, value in manifest.items() if key not in _UNDIGESTED}
    return hashlib.sha256(json.dumps(identity, sort_keys=True).encode()).hexdigest()[:32]


def _damaged(manifest: Path, problem: str) -> McsimError:
    return McsimError(f"{manifest} is damaged: {problem}. Restore it, or play the run into a new folder.")


def _read_manifest(path: Path) -> Index:
    manifest = read_index(path)
    if "run_id" in manifest and manifest["run_id"] != _digest(manifest):
        raise _damaged(path, "it has been changed since it was written")
    return manifest


def _battles_of(manifest: Index) -> Index:
    """Without what is only said of them, which a later release may word otherwise."""
    scenario = {key: value for key, value in manifest["scenario"].items() if key not in _ONLY_SAID}
    scenario["parameters"] = {name: one["value"] for name, one in scenario["parameters"].items()}
    return manifest | {"scenario": scenario, "mcsim_version": None}


def _saved_battles(path: Path) -> Index:
    try:
        return _battles_of(_read_manifest(path))
    except (AttributeError, KeyError, TypeError) as error:
        raise _damaged(path, f"{error!r:.200}") from None


@dataclass(frozen=True)
class SavedRun:
    """A folder as its manifest describes it, or is to. Parts are sealed to `run_id`, if it has one.

    A run of many rule sets has a digest of them in `rule_sets`, and its parts hold only the frame.
    """

    folder: Path
    recipe: Recipe
    trials: int
    part_trials: int
    conditions: tuple[str, ...] = ()
    rule_sets: str | None = None
    facts: Facts = field(default_factory=dict)
    run_id: str = ""
    digest: str = ""  # Of a manifest that has no `run_id`, in case its parts were sealed to one.
    has_causes: bool = True  # Of air losses.

    @classmethod
    def at(cls, folder: Path, recipe: Recipe | None = None) -> "SavedRun":
        """Today's rules are not consulted, and no part is opened. A `recipe` stands in for the saved one."""
        manifest = _read_manifest(folder / MANIFEST)
        try:
            return cls(
                folder.absolute(),
                recipe or Recipe.from_json(manifest),
                whole_number("trials", manifest["trials"], 0, MAX_SAVED_TRIALS),
                whole_number("part_trials", manifest["part_trials"], 1, MAX_TRIALS),
                tuple(manifest["conditions"]),
                manifest.get("rule_sets"),
                dict(manifest["facts"]),
                manifest.get("run_id", ""),
                "" if "run_id" in manifest else _digest(manifest),
                manifest["format"] >= CAUSES_FORMAT,
            )
        except (AttributeError, KeyError, TypeError, ValueError, McsimError) as error:
            raise _damaged(folder / MANIFEST, f"{error!r:.200}") from None

    def _identity(self) -> Index:
        about = {"trials": self.trials, "conditions": self.conditions, "rule_sets": self.rule_sets}
        return about | self.recipe.to_json()

    def claimed(self) -> AbstractContextManager[None]:
        """Hold the folder for this run alone."""
        return claimed(self.folder / MANIFEST, _battles_of(self._identity()), _saved_battles)

    def found(self) -> "SavedRun":
        """This run as an earlier attempt began it, if one did. Raises if the folder holds anything else."""
        begun = (self.folder / MANIFEST).exists()
        check_free(self.folder / MANIFEST, _battles_of(self._identity()) if begun else {}, _saved_battles)
        return SavedRun.at(self.folder, self.recipe) if begun else self

    def begun(self, facts: Facts) -> "SavedRun":
        """Write the manifest, unless an earlier attempt at the same run did."""
        identity = {"facts": facts} | self._identity()
        check_free(self.folder / MANIFEST, _battles_of(identity), _saved_battles)
        if (self.folder / MANIFEST).exists():
            earlier = SavedRun.at(self.folder, self.recipe)
            if earlier.has_causes and not self.has_causes:
                raise McsimError(
                    f"{self.folder} holds a fuller record of these battles. Nothing was written."
                )
            return earlier
        identity = {key: value for key, value in identity.items() if value is not None}
        run_id = _digest(identity)
        form = CAUSES_FORMAT if self.has_causes else FIRST_FORMAT
        undigested = {"format": form, "run_id": run_id, "part_trials": self.part_trials}
        write_index(self.folder / MANIFEST, undigested | identity)
        return replace(self, folder=self.folder.absolute(), facts=facts, run_id=run_id)

    @property
    def parts(self) -> range:
        return range(max(1, -(-self.trials // self.part_trials)))

    def rows(self, number: int) -> range:
        return range(self.trials)[number * self.part_trials : (number + 1) * self.part_trials]

    def path(self, number: int) -> Path:
        return self.folder / f"part-{number:06d}.parquet"

    def content(self, number: int) -> bytes:
        path = self.path(number)
        try:
            content = path.read_bytes()
        except FileNotFoundError:
            raise PartError(f"{path} is missing, so the run is unfinished") from None
        except OSError as error:
            raise McsimError(f"cannot read {path}: {error.strerror}.") from None
        if self.run_id and not is_sealed(content, f"{self.run_id}:{number}"):
            raise PartError(f"{path} is damaged, or is not the part that this run wrote")
        ids = ("", self.digest) if not self.run_id and has_seal(content) else ()
        if ids and not any(is_sealed(content, f"{one}:{number}") for one in ids):
            raise PartError(f"{path} is damaged, or else {MANIFEST} is, which has no run_id")
        return content

    def read(self, number: int) -> Ledger:
        expected = len(self.rows(number))
        try:
            ledger = decode(
                self.content(number), self.recipe.definition, self.facts, has_causes=self.has_causes
            )
            if len(ledger) != expected:
                raise ValueError(f"it has {len(ledger):,} trials, not {expected:,}")
        except ValueError as error:
            raise PartError(f"{self.path(number)} is damaged ({error})") from None
        return ledger

    def check(self, number: int) -> None:
        """Raise unless a part is sound. One with no seal has to be decoded to find out."""
        if not self.run_id:
            self.read(number)
        elif row_count(self.content(number)) != len(self.rows(number)):
            raise _damaged(self.folder / MANIFEST, f"{self.path(number).name} does not fit its part_trials")

    def write(self, number: int, table: pd.DataFrame) -> None:
        content = encode(table, f"{self.run_id}:{number}")
        with writing(self.path(number)) as draft:
            draft.write_bytes(content)
