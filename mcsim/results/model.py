"""The results of one scenario's trials."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import cached_property, partial
from typing import TYPE_CHECKING, Any

import numpy as np
import pandas as pd

from mcsim.core.ledger import Ledger
from mcsim.errors import McsimError, find
from mcsim.results import storage
from mcsim.results.conditions import matching
from mcsim.results.folders import PathLike, as_path
from mcsim.results.frame import fate_column, fates_of, frame_of
from mcsim.results.metrics import WINS, rates_of, summarise
from mcsim.results.recipe import MAX_TRIALS, Recipe, whole_number
from mcsim.results.replay import Replay
from mcsim.results.scoring import by_column, with_points
from mcsim.results.text import paragraphs, summary_table
from mcsim.scenario.model import Scenario, Values
from mcsim.scenario.schema import BASE

if TYPE_CHECKING:
    from matplotlib.axes import Axes


class Results:
    """Many battles of one scenario. Get them from `mcsim.run` or `mcsim.read_results`."""

    def __init__(self, recipe: Recipe, ledger: Ledger, conditions: tuple[str, ...] = ()) -> None:
        self._recipe, self._ledger, self._conditions = recipe, by_column(ledger), conditions

    @property
    def scenario(self) -> Scenario:
        """What was played. For saved results, this needs the rules that they were played under."""
        return Scenario(self._recipe.playable()[1])

    @property
    def seed(self) -> int:
        return self._recipe.seed

    def __len__(self) -> int:
        return len(self._ledger)

    @cached_property
    def frame(self) -> pd.DataFrame:
        """A row per trial, indexed by its number."""
        return frame_of(self._recipe.definition, self._ledger)

    @cached_property
    def fates(self) -> pd.DataFrame:
        """Trials by ships: absent, unharmed, damaged, crippled or sunk."""
        return fates_of(self._recipe.definition, self._ledger)

    def summary(self) -> pd.DataFrame:
        """A row per metric: mean, low and high (the mean's 95% interval), sd, trials."""
        return summarise(self.frame)

    def given(self, condition: str) -> "Results":
        """The trials that meet a condition, such as `"margin > 0 and Yorktown == 'sunk'"`."""
        return filtered(self, condition, ship_names(self))

    def rescore(self, values: Values) -> "Results":
        """The same battles under other `vp.*` values, from a mapping or a file. No dice are rolled."""
        recipe = replace(self._recipe, definition=with_points(self._recipe.definition, values))
        return Results(recipe, self._ledger, self._conditions)

    def replay(self, trial: int) -> Replay:
        """Play one of these trials again, by its number, with a log of all that happened."""
        rows = np.flatnonzero(self._ledger.trial == whole_number("trial", trial, 0, MAX_TRIALS))
        if not len(rows):
            raise McsimError(f"trial {trial} is not among these {len(self):,}. Trials are numbered from 0.")
        replay = Replay(self._recipe, trial)
        recorded = Results(self._recipe, self._ledger.take(rows))
        outcome, fates = recorded.frame.iloc[0], recorded.fates.iloc[0]
        if not (outcome.equals(replay.outcome.reindex(outcome.index)) and fates.equals(replay.fates)):
            raise McsimError(
                f"trial {trial} no longer ends as recorded: the rules or the saved files have been edited "
                "since it was played. Run the scenario again."
            )
        return replay

    def plot(self, metric: str = "margin", *, ax: "Axes | None" = None) -> "Axes":
        """How one column of the frame is distributed over the battles, coloured by who won."""
        from mcsim.plots.outcomes import histogram

        if not len(self):
            raise McsimError("there are no trials to plot.")
        column = find("column", str(metric), self.frame.columns)
        return histogram(self.frame, column, title=self._heading(), ax=ax)

    def save(self, path: PathLike) -> None:
        """Write a folder that `mcsim.read_results` and `pandas.read_parquet` read."""
        storage.save(as_path(path), self._recipe, self._ledger, self._conditions)

    def _heading(self) -> str:
        given = "".join(f", given {condition}" for condition in self._conditions)
        return f"{self._recipe.name}: {len(self):,} trial{'s' * (len(self) != 1)}, seed {self.seed}{given}"

    def __repr__(self) -> str:
        parts = [paragraphs([self._heading()]), summary_table(self.summary(), rates_of(self.frame))]
        return "\n\n".join([*parts, paragraphs([self._recipe.caveat])]).rstrip()


def parts_of(results: Results) -> tuple[Recipe, Ledger, tuple[str, ...]]:
    """The inside of results, for the rest of mcsim: their recipe, ledger and conditions."""
    return results._recipe, results._ledger, results._conditions


def ship_names(results: Results) -> list[str]:
    """Every ship that the scenario knows, present or not."""
    return [ship.name for ship in results._recipe.definition.roster if ship.type != BASE]


def filtered(results: Results, condition: str, ships: Iterable[str]) -> Results:
    """As `Results.given`. Those of `ships` that took no part are 'absent'."""
    recipe, ledger, conditions = parts_of(results)
    frame = results.frame
    present = {ship.name: i for i, ship in enumerate(recipe.definition.counters)}

    def outcome(name: str) -> Any:
        return (frame["winner"] == WINS[name] if name in WINS else frame[name]).values

    def fate(name: str) -> Any:
        return fate_column(ledger.fates[:, present[name]] if name in present else np.zeros(len(ledger), int))

    columns: dict[str, Callable[[], Any]] = {name: partial(fate, name) for name in ships}
    columns |= {name: partial(outcome, name) for name in (*frame.columns, *WINS)}
    return Results(recipe, ledger.take(matching(condition, columns, len(ledger))), (*conditions, condition))
