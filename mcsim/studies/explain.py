"""`explain`: what separates the battles that went one way from those that went the other."""

from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import islice
from typing import Any

import numpy as np
import pandas as pd

from mcsim.core.errors import McsimError, find
from mcsim.display.content import Content, Grid, verbatim
from mcsim.display.text import with_error
from mcsim.display.wording import listed, metric_words, written
from mcsim.plots import Axes
from mcsim.results.calls import recorded
from mcsim.results.dossier import USUAL_PLAY, Dossier, Reportable, one_figure
from mcsim.results.intervals import ROUNDING, Sample, estimate, unpaired
from mcsim.results.metrics import DEFAULT_METRIC, headline, names_in
from mcsim.results.model import Results, checked_results, metric_named
from mcsim.studies.pick import pick, telling_columns

COLUMNS = [
    *("factor", "level", "trials", "mean", "low", "high"),
    *("difference", "difference_low", "difference_high", "explained"),
]
MOST_LEVELS = 6
EXAMPLE_COLUMNS = 7
FACTORS_NAMED = 3
_TURNING_POINTS = "^first_|_first$|_caught_|_entry_turn$"
_VERDICTS = "^trial$|^winner$|^ended_by$|victory|_vp$|_lost$|_aircraft_lost_"
_CAUTION = "These go together; that does not show cause. To test a cause, change it and compare."


def _usual_factors(results: Results) -> list[str]:
    """Turning points, or in a game that records none, its facts that are not themselves the result."""
    columns = results._empty_frame.columns
    scored = {line.fact for line in results._recipe.definition.scoring.values()}
    others = [name for name in columns[~columns.str.contains(_VERDICTS)] if name not in scored]
    turning = list(columns[columns.str.contains(_TURNING_POINTS)])
    return turning or [name for name in others if name not in headline(others)]


def _groups(column: pd.Series) -> Iterator[tuple[str, Sample]]:
    """The trials at each value. A number with many values is cut near its quartiles."""
    if column.dtype.kind not in "iuf" or column.nunique() <= MOST_LEVELS:
        for value in column.drop_duplicates().sort_values().tolist():
            yield written(value), (column == value).to_numpy()
        return
    values = column.to_numpy()
    bands = np.searchsorted(np.quantile(values, [0.25, 0.5, 0.75], method="lower"), values)
    for band in np.unique(bands):
        least, most = values[bands == band].min(), values[bands == band].max()
        yield f"{least:.4g}" if least == most else f"{least:.4g} to {most:.4g}", bands == band


def _rows(name: str, column: pd.Series, outcome: Sample) -> list[tuple[Any, ...]]:
    groups = list(_groups(column))
    if len(groups) < 2:
        return []
    between = sum(rows.mean() * (outcome[rows].mean() - outcome.mean()) ** 2 for _, rows in groups)
    explained = between / outcome.var() if outcome.std() > ROUNDING else 0.0
    table = []
    for level, rows in groups:
        inside, outside = outcome[rows], outcome[~rows]
        table.append((name, level, len(inside), *estimate(inside), *unpaired(outside, inside), explained))
    return table


class Explanation(Reportable):
    """Get one from `mcsim.explain`.

    `frame` has a row per factor and level: the metric's mean there, its `difference` from all other trials,
    and the share of its variance that the factor `explained`. The strongest factor is first.
    """

    def __init__(self, results: Results, metric: str, factors: pd.DataFrame) -> None:
        self._results, self.metric, self._outcome = results, metric, results._sample(metric)
        self._by = list(factors)
        rows = [row for name, column in factors.items() for row in _rows(name, column, self._outcome)]
        frame = pd.DataFrame(rows, columns=COLUMNS)
        self.frame = frame.sort_values("explained", ascending=False, kind="stable", ignore_index=True)

    @cached_property
    def examples(self) -> pd.DataFrame:
        """Trials to replay: a typical one, the nearest to any history, and the highest and lowest margins."""
        results = self._results
        kinds = ["typical", *["historical"] * bool(results._recipe.definition.history), "highest", "lowest"]
        trials = [pick(results, kind=kind) for kind in kinds]
        rows = results._columns("trial", *telling_columns(results)).loc[trials]
        return rows.set_axis(pd.Index(kinds, name="kind")).reset_index()

    def plot(self, *, ax: "Axes | None" = None) -> Axes:
        """Draw the metric at each level of each factor, on `ax` if it is given, and return the axes."""
        from mcsim.plots.whiskers import explanation_figure

        if self.frame.empty:
            raise McsimError("there is nothing to plot: no factor varies between these battles.")
        return explanation_figure(self.frame, self.metric, self._outcome, self._heading(), _CAUTION, ax)

    def _heading(self) -> str:
        return f"What goes with {self.metric} in {self._results._heading()}"

    def _levels(self) -> Grid | str:
        rows, rate = [], self._outcome.dtype == bool
        for one, again in zip(self.frame.itertuples(), self.frame["factor"].duplicated(), strict=True):
            mean = with_error(one.mean, one.low, one.high, rate=rate)
            gap = with_error(one.difference, one.difference_low, one.difference_high, rate=rate, signed=True)
            factor, explained = ("", "") if again else (one.factor, f"{one.explained:.0%}")
            rows.append((factor, one.level, f"{one.trials:,}", mean, gap, explained))
        header = "factor", "level", "trials", verbatim(self.metric), "against the rest", "explains"
        return Grid(header, rows, range(2, 6)) if rows else "No factor varies between these battles."

    def _content(self) -> Content:
        shown = self.examples.iloc[:, :EXAMPLE_COLUMNS]
        header = ["to replay", *(name.replace("_", " ") for name in shown.columns[1:])]
        examples = Grid(header, [[written(cell) for cell in row] for row in shown.itertuples(index=False)])
        parts, caveats = [self._levels(), examples], [_CAUTION, self._results._recipe.caveat]
        return Content(self._heading(), parts=parts, legend=["± is the 95% interval."], caveats=caveats)

    def _findings(self) -> Iterator[str]:
        rate = self._outcome.dtype == bool
        for factor, own in islice(self.frame.groupby("factor", sort=False), FACTORS_NAMED):
            least, most = (
                f"{with_error(*one[['mean', 'low', 'high']], rate=rate)} at {one['level']}"
                for _, one in own.sort_values("mean").iloc[[0, -1]].iterrows()
            )
            yield (
                f"{metric_words(factor)} explains {own['explained'].iloc[0]:.0%} of the variance. "
                f"{metric_words(self.metric)}: from {least} to {most}."
            )
        yield f"Trial {self.examples['trial'].iloc[0]} is a typical battle to replay."

    def _dossier(self) -> Dossier:
        recipe, findings = self._results._recipe, {"": list(self._findings())}
        methods = [
            f"{len(self._results):,} battles{self._results._given} were split by each of "
            f"{listed(self._by) or 'no factors'}, and {self.metric} was averaged at each level. No factor "
            "was changed, so this shows no cause.",
            USUAL_PLAY,
        ]
        figures = [one_figure("factors", "Each level of each factor", self.plot)] if len(self.frame) else []
        frames = {"factors": self.frame, "examples": self.examples}
        return Dossier(
            f"what goes with {self.metric}", {recipe.name: recipe}, figures, frames, findings, methods
        )


@recorded
def explain(
    results: Results, *, metric: str = DEFAULT_METRIC, by: str | Iterable[str] | None = None
) -> Explanation:
    """What separates the battles in `results` that went one way from those that went the other.

    `metric` is any row of the summary. It is split `by` columns of the frame and ships' fates: by default the
    first sighting, the first strike and decks caught armed. The answer prints and plots. Its `frame` has a
    row per factor and level, and its `examples` name trials to replay.
    """
    results = checked_results(results)
    columns = list(results._empty_frame.columns)
    known = [*columns, *(ship.name for ship in results._recipe.definition.counters)]
    wanted = _usual_factors(results) if by is None else names_in(by)
    names = [find("column or ship", name, known) for name in wanted]
    factors = results._columns(*(name for name in names if name in columns))
    ships = {name: results.fates[name] for name in names if name not in columns}
    return Explanation(results, metric_named(metric, [results]), factors.assign(**ships))
