"""A frame of odds summed up case by case, as data, as text or as a figure."""

from collections.abc import Iterator, Mapping
from math import prod
from typing import TYPE_CHECKING, Any

import numpy as np
import pandas as pd

from mcsim.core.errors import McsimError, find
from mcsim.display.text import plus_minus, printable, table
from mcsim.engine.odds.grid import Array
from mcsim.results.intervals import estimate, spread

if TYPE_CHECKING:
    from matplotlib.axes import Axes

KINDS = ("curves", "heatmap")
MOST_CASES = 10_000
MOST_VALUES, BINS, BAR = 24, 12, 30
Summary = dict[str, Any]


def _inputs_and_outcomes(frame: pd.DataFrame) -> tuple[list[str], list[str]]:
    names = list(frame)
    return names[: names.index("trial")], names[names.index("trial") + 1 :]


def _shares(sample: Array) -> dict[str, float]:
    """The share of trials at each value, or in each of a few ranges if there are many values."""
    values, times = np.unique(sample, return_counts=True)
    if len(values) <= MOST_VALUES:
        names = [str(value).lower() if sample.dtype == bool else f"{value:.10g}" for value in values]
    elif sample.dtype.kind == "f":
        times, edges = np.histogram(sample, BINS)
        names = [f"{edges[i]:.4g} to {edges[i + 1]:.4g}" for i in range(BINS)]
    else:
        width = -(-(int(values[-1] - values[0]) + 1) // BINS)
        times = np.bincount((sample - values[0]) // width)
        names = [f"{low} to {low + width - 1}" for low in range(values[0], values[-1] + 1, width)]
    return {name: int(count) / len(sample) for name, count in zip(names, times, strict=True)}


def _outcome(sample: Array) -> Summary:
    mean, low, high = estimate(sample)
    return {"mean": mean, "low": low, "high": high, "sd": spread(sample), "distribution": _shares(sample)}


def summarise(frame: pd.DataFrame, trials: int) -> list[Summary]:
    """For each case, its varied `inputs` and the estimates and distribution of its `outcomes`."""
    columns = {name: frame[name].to_numpy().reshape(-1, trials) for name in frame}
    inputs, outcomes = _inputs_and_outcomes(frame)
    return [
        {
            "inputs": {name: columns[name][case, 0].item() for name in inputs},
            "outcomes": {name: _outcome(columns[name][case]) for name in outcomes},
        }
        for case in range(len(frame) // trials)
    ]


def _is_rate(outcome: Summary) -> bool:
    return set(outcome["distribution"]) <= {"true", "false"}


def _means(outcomes: list[Summary]) -> list[str]:
    """Each mean, and then the widest of their intervals, whose digits they share."""
    half = max(max(one["high"] - one["mean"], one["mean"] - one["low"]) for one in outcomes)
    estimates = [(one["mean"], one["mean"] - half, one["mean"] + half) for one in outcomes]
    cells = [cell.split() for cell in plus_minus(estimates, rate=_is_rate(outcomes[0]))]
    return [mean for mean, _ in cells] + [cells[0][1]]


def _histograms(case: Summary) -> Iterator[str]:
    for name, outcome in case["outcomes"].items():
        yield f"{printable(name)}: {' '.join(_means([outcome]))}"
        if not _is_rate(outcome):
            width = max(map(len, outcome["distribution"]))
            for value, share in outcome["distribution"].items():
                percent = f"{share:.1%}" if share == 0 or share >= 0.0005 else "<0.1%"
                yield f"  {value:>{width}}  {percent:>6}  {'#' * round(BAR * share)}".rstrip()
        yield ""


def as_text(cases: list[Summary], trials: int) -> str:
    """One case as histograms, or a grid as a row of means for each case."""
    if len(cases) == 1:
        return "\n".join([*_histograms(cases[0]), f"Means of {trials:,} trials, ± their 95% interval."])
    inputs, outcomes = list(cases[0]["inputs"]), list(cases[0]["outcomes"])
    columns = [[str(case["inputs"][name]).lower().removesuffix(".0") for case in cases] for name in inputs]
    columns = [[*column, ""] for column in columns]
    columns += [_means([case["outcomes"][name] for case in cases]) for name in outcomes]
    header = [name.replace("_", " ") for name in inputs + outcomes]
    footing = f"Means of {trials:,} trials a case. The last row is each column's widest 95% interval."
    return f"{table(header, zip(*columns, strict=True), right=range(len(header)))}\n\n{footing}"


def plot(
    frame: pd.DataFrame,
    outcome: str,
    *,
    kind: str | None = None,
    title: str = "",
    labels: Mapping[str, str] | None = None,
    ax: "Axes | None" = None,
) -> "Axes":
    """Draw the mean of `outcome`, a column of the `frame` that a question gave, over the inputs that vary.

    `kind` is "curves" or "heatmap", and by default suits the grid. `title` heads the figure, and `labels`
    gives other names for columns. Returns the axes, which are `ax` if that is given.
    """
    from mcsim.plots.style import MOST_PANELS
    from mcsim.plots.sweeps import sweep_figure

    if not isinstance(frame, pd.DataFrame) or "trial" not in frame or frame.empty:
        raise McsimError("odds.plot takes the frame that a question such as odds.strike returns.")
    columns, (inputs, outcomes) = list(frame), _inputs_and_outcomes(frame)
    outcome = find("outcome", str(outcome), outcomes)
    kind = None if kind is None else find("kind of plot", str(kind), KINDS)
    names = {name: name for name in columns}
    names |= {find("column", str(name), columns): str(label) for name, label in (labels or {}).items()}
    levels = {name: frame[name].drop_duplicates().sort_values().tolist() for name in inputs}
    varied = [name for name in inputs if len(levels[name]) > 1]
    factors = {names[name]: levels[name] for name in varied}
    if not varied:
        raise McsimError("there is only one case to plot. Give an input several values.")
    if len(factors) < len(varied):
        raise McsimError("each input needs a label of its own.")
    sizes, cases = sorted(map(len, factors.values())), frame.groupby(varied)[outcome]
    if cases.ngroups != prod(sizes):
        raise McsimError("a plot needs every combination of the inputs. Cross them with numpy.ix_.")
    if cases.ngroups > MOST_CASES or prod(sizes[:-2]) > (1 if ax else MOST_PANELS):
        most = "one panel" if ax else f"{MOST_PANELS} panels"
        raise McsimError(f"this plot holds {MOST_CASES:,} cases in {most}. Select fewer rows of the frame.")
    rows = pd.DataFrame([estimate(case.to_numpy()) for _, case in cases], columns=["mean", "low", "high"])
    is_rate = frame[outcome].dtype == bool
    return sweep_figure(rows.assign(metric=names[outcome]), factors, kind, rate=is_rate, title=title, ax=ax)
