"""The results of one scenario's trials."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import replace
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np
import pandas as pd

from mcsim.core.arguments import MAX_TRIALS, whole_number
from mcsim.core.errors import McsimError
from mcsim.core.ledger import Ledger
from mcsim.display.text import paragraphs, summary_table
from mcsim.results.battles import TOO_MANY, Battles, InMemory, battles_in
from mcsim.results.conditions import matching
from mcsim.results.frame import fate_column, fates_of, frame_of
from mcsim.results.memory import FRAME_BYTES, check_fits
from mcsim.results.metrics import WINS, rates_of, summarise
from mcsim.results.pages import results_page
from mcsim.results.replay import Replay
from mcsim.results.scoring import with_points
from mcsim.scenario.model import Scenario, Values
from mcsim.scenario.schema import BASE
from mcsim.storage import runs as storage
from mcsim.storage.folders import PathLike, as_path
from mcsim.storage.parts import facts_of
from mcsim.storage.recipe import Recipe

if TYPE_CHECKING:
    from matplotlib.axes import Axes


class Results:
    """Many battles of one scenario. Get them from `mcsim.run` or `mcsim.read_results`."""

    def __init__(self, recipe: Recipe, ledger: Ledger | Battles, conditions: tuple[str, ...] = ()) -> None:
        self._recipe, self._conditions = recipe, conditions
        self._battles = InMemory(ledger) if isinstance(ledger, Ledger) else ledger

    @property
    def _ledger(self) -> Ledger:
        return self._battles.whole

    @property
    def scenario(self) -> Scenario:
        """What was played. For saved results, this needs the rules that they were played under."""
        return Scenario(self._recipe.playable()[1])

    @property
    def seed(self) -> int:
        return self._recipe.seed

    def __len__(self) -> int:
        return len(self._battles)

    @cached_property
    def frame(self) -> pd.DataFrame:
        """A row per trial, indexed by its number."""
        if isinstance(self._battles, InMemory):
            return frame_of(self._recipe.definition, self._ledger)
        check_fits(len(self), FRAME_BYTES, TOO_MANY)
        return pd.concat(frames_of(self))

    @cached_property
    def fates(self) -> pd.DataFrame:
        """Trials by ships: absent, unharmed, damaged, crippled or sunk."""
        return fates_of(self._recipe.definition, self._ledger)

    def summary(self) -> pd.DataFrame:
        """A row per metric: mean, low and high (the mean's 95% interval), sd, trials."""
        return self._summary.copy()

    @cached_property
    def _summary(self) -> pd.DataFrame:
        return summarise(frames_of(self))

    def given(self, condition: str) -> "Results":
        """The trials that meet a condition, such as `"margin > 0 and Yorktown == 'sunk'"`."""
        return filtered(self, condition, ship_names(self))

    def rescore(self, values: Values) -> "Results":
        """The same battles under other `vp.*` values, from a mapping or a file. No dice are rolled."""
        recipe = replace(self._recipe, definition=with_points(self._recipe.definition, values))
        return Results(recipe, self._battles, self._conditions)

    def replay(self, trial: int) -> Replay:
        """Play one of these trials again, by its number, with a log of all that happened."""
        recorded = self._battles.find(whole_number("trial", trial, 0, MAX_TRIALS))
        if not len(recorded):
            raise McsimError(f"trial {trial} is not among these {len(self):,}. Trials are numbered from 0.")
        return Replay(self._recipe, trial, recorded=recorded)

    def plot(
        self,
        metric: str | None = None,
        *,
        kind: str = "histogram",
        ships: str | Iterable[str] | None = None,
        ax: "Axes | None" = None,
    ) -> "Axes":
        """A `histogram` or `cumulative` curve of one column of the frame, which is `margin` by default.

        `losses` sets one side's losses against the other's. `fates` shows what becomes of each ship: those
        most at risk, or `ships` by name, type or side, or "all".
        """
        from mcsim.results.figures import KINDS, check_kind, figure_of

        kind, notes = check_kind(kind, KINDS, metric, ships), [self._recipe.caveat]
        return figure_of({"": self}, kind, metric, ships=ships, title=self._heading(), notes=notes, ax=ax)

    def save(self, path: PathLike) -> None:
        """Write a folder that `mcsim.read_results` and `pandas.read_parquet` read."""
        folder, about = as_path(path), (self._recipe, len(self), self._conditions)
        with storage.claim(folder, *about):
            run = storage.begin(folder, *about, facts_of(self._battles.empty))
            run.write(run.parts, self._battles.blocks())

    def _heading(self) -> str:
        given = "".join(f", given {condition}" for condition in self._conditions)
        return f"{self._recipe.name}: {len(self):,} trial{'s' * (len(self) != 1)}, seed {self.seed}{given}"

    def __repr__(self) -> str:
        parts = [paragraphs([self._heading()]), summary_table(self.summary(), rates_of(empty_frame(self)))]
        return "\n\n".join([*parts, paragraphs([self._recipe.caveat])]).rstrip()

    def _repr_html_(self) -> str:
        return results_page(self._heading(), self.summary(), rates_of(empty_frame(self)), self._recipe.caveat)


def parts_of(results: Results) -> tuple[Recipe, Ledger, tuple[str, ...]]:
    """The inside of results, for the rest of mcsim: their recipe, ledger and conditions.

    This loads the whole ledger. The functions below leave results on disk where they are.
    """
    return results._recipe, results._ledger, results._conditions


def recipe_of(results: Results) -> Recipe:
    return results._recipe


def conditions_of(results: Results) -> tuple[str, ...]:
    return results._conditions


def _is_one_block(results: Results) -> bool:
    """Then its frame is scored once and kept, rather than each time that it is read."""
    return isinstance(results._battles, InMemory) and len(results) <= storage.PART_TRIALS


def empty_frame(results: Results) -> pd.DataFrame:
    """The frame's columns, with no rows."""
    if _is_one_block(results):
        return results.frame.iloc[:0]
    return frame_of(results._recipe.definition, results._battles.empty)


def blocks_of(results: Results) -> Iterator[Ledger]:
    """The ledger, a block of rows at a time."""
    return results._battles.blocks()


def frames_of(results: Results) -> Iterator[pd.DataFrame]:
    """The frame, a block of rows at a time."""
    if _is_one_block(results):
        return iter([results.frame])
    return (frame_of(results._recipe.definition, block) for block in results._battles.blocks())


def columns_of(results: Results, names: Iterable[str]) -> pd.DataFrame:
    """Some columns of the frame, without loading the rest."""
    wanted = list(dict.fromkeys(names))
    if isinstance(results._battles, InMemory):
        return results.frame[wanted]
    return pd.concat(frame[wanted].copy() for frame in frames_of(results))


def read_folder(folder: Path) -> Results:
    """One scenario's saved results. Every part is checked now, and decoded when it is needed."""
    run = storage.SavedRun.at(folder)
    for number in run.parts:
        run.check(number)
    return Results(run.recipe, battles_in(run), run.conditions)


def ship_names(results: Results) -> list[str]:
    """Every ship that the scenario knows, present or not."""
    return [ship.name for ship in results._recipe.definition.roster if ship.type != BASE]


def _meeting(condition: str, ledger: Ledger, frame: pd.DataFrame, ships: Mapping[str, int | None]) -> Any:
    """`ships` gives each ship's column of the ledger, or None if it took no part."""

    def outcome(name: str) -> Any:
        return (frame["winner"] == WINS[name] if name in WINS else frame[name]).values

    def fate(column: int | None) -> Any:
        return fate_column(np.zeros(len(ledger), int) if column is None else ledger.fates[:, column])

    columns: dict[str, Callable[[], Any]] = {name: partial(fate, column) for name, column in ships.items()}
    columns |= {name: partial(outcome, name) for name in (*frame.columns, *WINS)}
    return matching(condition, columns, len(ledger))


def filtered(results: Results, condition: str, ships: Iterable[str]) -> Results:
    """As `Results.given`. Those of `ships` that took no part are 'absent'."""
    recipe, battles = results._recipe, results._battles
    present = {ship.name: i for i, ship in enumerate(recipe.definition.counters)}
    columns = {name: present.get(name) for name in ships}

    def test(ledger: Ledger) -> Any:
        frame = results.frame if isinstance(battles, InMemory) else frame_of(recipe.definition, ledger)
        return _meeting(condition, ledger, frame, columns)

    return Results(recipe, battles.where(test), (*results._conditions, condition))
