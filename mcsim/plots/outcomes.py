"""How an outcome is spread over the battles of one run."""

from math import ceil
from typing import Any

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.ticker import MaxNLocator, PercentFormatter

from mcsim.plots.style import axes_for, colour_of, literal, tidy, words

MOST_BARS = 50
WINNERS = {"allies": "Allies win", "draw": "Draw", "japan": "Japan wins"}


def bar_edges(values: Any) -> Any:
    """Every bar spans the same count of whole numbers, so that the binning adds no teeth."""
    least, most = values.min(), values.max()
    if most - least < 10 and (values != values.round()).any():
        return np.histogram_bin_edges(values, MOST_BARS // 2)
    if most - least + 1 <= MOST_BARS:
        return np.arange(np.floor(least) - 0.5, most + 1.5)
    # Values may go in steps, as aircraft do by the unit. An edge just under 0 parts wins from losses.
    is_whole = (values == values.round()).all()
    step = np.gcd.reduce(values.astype(int)) if is_whole else 1
    width = step * ceil((most - least + step) / step / MOST_BARS)
    return np.arange(least // width, most // width + 2) * width - (step / 2 if is_whole else 1e-9)


def histogram(
    frame: pd.DataFrame, column: str, *, title: str = "", edges: Any = None, ax: Axes | None = None
) -> Axes:
    """The share of battles at each value of a column, stacked by winner."""
    ax = axes_for(ax, 8, 4.5)
    series = frame[column]
    if series.dtype.kind in "iuf":
        values = series.to_numpy(float)
        edges = bar_edges(values) if edges is None else edges
        ax.xaxis.set_major_locator(MaxNLocator("auto", integer=True, steps=[1, 2, 5, 10]))
    else:
        labelled = series.astype("category").cat
        values, edges = labelled.codes.to_numpy(), np.arange(len(labelled.categories) + 1) - 0.5
        ax.set_xticks(edges[1:] - 0.5, [literal(words(str(label)), 12) for label in labelled.categories])
    below = np.zeros(len(edges) - 1)
    for winner, label in WINNERS.items():
        share = np.histogram(values[(frame["winner"] == winner).to_numpy()], edges)[0] / len(frame)
        if share.any():
            centres, widths = (edges[:-1] + edges[1:]) / 2, np.diff(edges) * 0.92
            ax.bar(centres, share, widths, bottom=below, color=colour_of(winner), label=label)
            below = below + share
    ax.set_xlabel("Margin (Allied VP minus Japanese)" if column == "margin" else words(column))
    ax.set(ylabel="Share of battles", ylim=(0, below.max() * 1.08))
    ax.yaxis.set_major_locator(MaxNLocator(6, steps=[1, 2, 5, 10]))
    ax.yaxis.set_major_formatter(PercentFormatter(1, 0))
    ax.grid(axis="y", color="0.9")
    ax.legend(frameon=False)
    return tidy(ax, title)
