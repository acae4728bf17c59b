"""Several scenarios played on the same dice."""

from collections.abc import Iterable, Mapping
from functools import cached_property
from typing import TYPE_CHECKING

import pandas as pd

from mcsim.core.errors import McsimError, find
from mcsim.display.text import paragraphs
from mcsim.results import saved
from mcsim.results.comparison_pages import comparison_page
from mcsim.results.differences import changes, differences_between, margin_warning
from mcsim.results.metrics import rates_of
from mcsim.results.model import (
    Results,
    conditions_of,
    empty_frame,
    filtered,
    read_folder,
    recipe_of,
    ship_names,
)
from mcsim.results.sentences import differences_of
from mcsim.results.tables import short_labels, side_by_side
from mcsim.scenario.model import Values
from mcsim.storage.folders import PathLike, as_path

if TYPE_CHECKING:
    from matplotlib.axes import Axes


def _stacked(frames: Mapping[str, pd.DataFrame]) -> pd.DataFrame:
    """One frame above another, in the columns that all have, after a `scenario` column."""
    filled = {label: frame for label, frame in frames.items() if len(frame)} or frames
    stack = pd.concat(filled, names=["scenario"], join="inner")
    return stack.reset_index(level="scenario").reset_index(drop=True)


class Comparison:
    """`results` holds each scenario's `Results` by label. Get one from `mcsim.compare`."""

    def __init__(self, results: Mapping[str, Results]) -> None:
        self.results = dict(results)
        self._recipes = {label: recipe_of(one) for label, one in results.items()}

    @cached_property
    def frame(self) -> pd.DataFrame:
        """A row per scenario and trial, in the columns that every scenario has."""
        frame = _stacked({label: one.frame for label, one in self.results.items()})
        named = [name for name in frame if frame[name].dtype.kind == "O" and name != "scenario"]
        return frame.astype({"scenario": pd.CategoricalDtype(list(self.results))}).astype(
            dict.fromkeys(named, "category")
        )

    @property
    def notes(self) -> list[str]:
        """What to bear in mind: whether margins compare, and what the games' rules assume."""
        caveats = dict.fromkeys(recipe.caveat for recipe in self._recipes.values())
        return [note for note in (margin_warning(list(self._recipes.values())), *caveats) if note]

    @property
    def verdict(self) -> str:
        """How each other scenario differs from the first, in words. Empty if there is nothing to compare."""
        differences, first = self.differences(), next(iter(self.results))
        return "\n\n".join(
            paragraphs([f'"{label}", against "{first}":', *differences_of(self, label, differences)])
            for label in differences["scenario"].unique()
        )

    def summary(self) -> pd.DataFrame:
        """Each scenario's summary: scenario, metric, mean, low, high, sd, trials."""
        return _stacked({label: one.summary() for label, one in self.results.items()})

    def differences(self, baseline: str | None = None) -> pd.DataFrame:
        """Each other scenario minus the baseline (the first, by default), paired on trial."""
        base = next(iter(self.results)) if baseline is None else self._label(baseline)
        rows = [
            (label, metric, *estimate)
            for label, one in self.results.items()
            if label != base
            for metric, estimate in differences_between(self.results[base], one).items()
        ]
        return pd.DataFrame(rows, columns=["scenario", "metric", "difference", "low", "high"])

    def changes(self) -> pd.DataFrame:
        """The inputs in which the scenarios differ, by name, with a column for each scenario."""
        return changes({label: recipe.definition for label, recipe in self._recipes.items()})

    def given(self, condition: str) -> "Comparison":
        """In each scenario, the trials that meet the condition there. Differences allow for the overlap."""
        ships = [name for one in self.results.values() for name in ship_names(one)]
        kept = {}
        for label, one in self.results.items():
            try:
                kept[label] = filtered(one, condition, ships)
            except McsimError as error:
                raise McsimError(f"{label}: {error}") from None
        return Comparison(kept)

    def rescore(self, values: Values) -> "Comparison":
        """The same battles under other `vp.*` values."""
        return Comparison({label: one.rescore(values) for label, one in self.results.items()})

    def plot(
        self,
        metric: str | Iterable[str] | None = None,
        *,
        kind: str = "means",
        baseline: str | None = None,
        ships: str | Iterable[str] | None = None,
        ax: "Axes | None" = None,
    ) -> "Axes":
        """`means` as bars, `differences` from a baseline as a forest plot, or any kind of `Results.plot`.

        The first two draw the metrics named, or else panels of losses, objectives and wins.
        With several panels it returns the first; its `figure` holds them all. `ax` takes one panel.
        """
        from mcsim.results.comparison_figures import figure_of

        heading, rates = self._heading(), self._rates()
        return figure_of(
            self, kind, metric, baseline=baseline, ships=ships, heading=heading, rates=rates, ax=ax
        )

    def save(self, path: PathLike) -> None:
        """Write a folder for each scenario inside `path`. `mcsim.read_results` reads one or all."""
        saved.save_all(as_path(path), self.results)

    def _label(self, label: str) -> str:
        return label if label in list(self.results) else find("baseline", str(label), self.results)

    def _rates(self) -> set[str]:
        return {metric for one in self.results.values() for metric in rates_of(empty_frame(one))}

    def _heading(self) -> str:
        counts = [len(one) for one in self.results.values()]
        trials = f"{counts[0]:,}" if len(set(counts)) == 1 else f"{min(counts):,} to {max(counts):,}"
        first = next(iter(self.results.values()))
        given = "".join(f", given {condition}" for condition in conditions_of(first))
        return f"{trials} trials of each scenario on the same dice, seed {first.seed}{given}"

    def _repr_html_(self) -> str:
        return comparison_page(self, self._heading(), self._rates())

    def __repr__(self) -> str:
        names, rates, notes = short_labels(list(self.results)), self._rates(), self.notes
        flagged = bool(margin_warning(list(self._recipes.values())))
        titles = [f"{label}: {recipe.definition.title}" for label, recipe in self._recipes.items()]
        means = side_by_side(self.summary(), "mean", names, rates, flagged)
        moves = side_by_side(self.differences(), "difference", names, rates, flagged)
        against = paragraphs([f"Against {next(iter(self.results))}, paired on trial:"]) if moves else ""
        notes = [f"* {notes[0]}", *notes[1:]] if flagged else notes
        footer = paragraphs(["± is the 95% interval of the estimate, not the spread of battles.", *notes])
        return "\n\n".join(
            filter(None, [paragraphs([self._heading(), *titles]), means, against, moves, footer])
        )


def read_results(path: PathLike) -> Results | Comparison:
    """Open what `save` or `out=` wrote: one scenario's results, or a whole comparison."""
    folder = as_path(path)
    if saved.is_saved(folder, [saved.INDEX]):
        return Comparison(saved.read_all(folder))
    return read_folder(folder)
