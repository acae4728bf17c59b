"""A frame of odds summed up case by case, as data and as text."""

from collections.abc import Iterator
from typing import Any

import numpy as np
import pandas as pd

from mcsim.display.text import plus_minus, printable, table
from mcsim.engine.odds.grid import Array
from mcsim.results.intervals import estimate, spread

MOST_VALUES, BINS, BAR = 24, 12, 30
Summary = dict[str, Any]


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
    names = list(columns)
    inputs, outcomes = names[: names.index("trial")], names[names.index("trial") + 1 :]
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
