"""How an outcome is spread over the battles, as bars or cumulative curves, and where history falls."""

from collections.abc import Mapping
from itertools import cycle
from math import ceil
from typing import Any

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.ticker import MaxNLocator, PercentFormatter

from mcsim.core.errors import McsimError
from mcsim.display.wording import MARGIN
from mcsim.plots.style import (
    INK,
    SPARE_COLOURS,
    axes_for,
    caption,
    colour_of,
    literal,
    panels_for,
    tidy,
    words,
    wrapped_name,
)
from mcsim.scenario.parameters import written

MOST_BARS = 50
WINNERS = {"allies": "Allies win", "draw": "Draw", "japan": "Japan wins"}
# Scenarios take the colours of the palette that no side has, and a dash each for print.
COLOURS = (INK, *SPARE_COLOURS)
DASHES = ("-", "--", "-.", ":")
ACROSS = 3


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


def histogram(frame: pd.DataFrame, column: str, *, edges: Any = None, ax: Axes | None = None) -> Axes:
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
    ax.set_xlabel(MARGIN if column == "margin" else words(column))
    ax.set(ylabel="Share of battles", ylim=(0, below.max() * 1.08))
    ax.yaxis.set_major_locator(MaxNLocator(6, steps=[1, 2, 5, 10]))
    ax.yaxis.set_major_formatter(PercentFormatter(1, 0))
    ax.grid(axis="y", color="0.9")
    ax.legend(frameon=False)
    return tidy(ax, "")


def cumulative(outcomes: Mapping[str, pd.Series], *, ax: Axes | None = None) -> Axes:
    """For each labelled column, the share of battles at or below each value."""
    column = str(next(iter(outcomes.values())).name)
    if any(series.dtype.kind not in "iuf" for series in outcomes.values()):
        raise McsimError(f"{column} is not a number, so it has no cumulative curve. Use kind='histogram'.")
    ax = axes_for(ax, 8, 4.5)
    least, most = min(map(np.min, outcomes.values())), max(map(np.max, outcomes.values()))
    room = 0.04 * float(most - least) or 1
    colours = cycle(COLOURS if len(outcomes) > 1 else [colour_of(column, INK)])
    for series, colour, dash in zip(outcomes.values(), colours, cycle(DASHES), strict=False):
        values, counts = np.unique(series.to_numpy(float), return_counts=True)
        x, y = [least - room, *values, most + room], [0, *counts.cumsum() / len(series), 1]
        ax.step(x, y, dash, where="post", color=colour, linewidth=1.7)
    if column == "margin" and least < 0 < most:
        ax.axvline(0, color=INK, linewidth=0.7, zorder=1)
    ax.set(xlabel=MARGIN if column == "margin" else words(column), ylabel="Share of battles at or below")
    ax.set(xlim=(least - room, most + room), ylim=(-0.01, 1.01), yticks=np.linspace(0, 1, 5))
    ax.xaxis.set_major_locator(MaxNLocator("auto", integer=True, steps=[1, 2, 5, 10]))
    ax.yaxis.set_major_formatter(PercentFormatter(1))
    ax.grid(color="0.9")
    if len(outcomes) > 1:
        ax.legend(
            ax.lines[: len(outcomes)], [wrapped_name(x, 40) for x in outcomes], frameon=False, fontsize=9
        )
    return tidy(ax, "")


def mark_history(ax: Axes, column: pd.Series, actual: Any) -> Axes:
    """Draw the real value on a histogram of `column`, where labels and flags stand at 0, 1, 2 and so on."""
    is_number = column.dtype.kind in "iuf"
    labels = [] if is_number else list(column.astype("category").cat.categories)
    text = literal(f"History: {written(actual)}")
    if actual is None or (is_number and isinstance(actual, str)):
        return ax
    if not is_number and actual not in labels:
        ax.set_xlabel(f"{ax.get_xlabel()}\n{text}, which never happened here")
        return ax
    place = actual if is_number else labels.index(actual)
    ax.axvline(place, color=INK, linestyle="--", linewidth=1.3, zorder=5)
    left, right = ax.get_xlim()
    ax.set_xlim(min(left, place - 0.02 * (right - left)), max(right, place + 0.02 * (right - left)))
    ax.set_ylim(top=ax.get_ylim()[1] * 1.06)
    side, gap = ("right", -4) if place > (left + right) / 2 else ("left", 4)
    where = {"xycoords": ("data", "axes fraction"), "textcoords": "offset points", "ha": side, "va": "top"}
    ax.annotate(text, (place, 1), (gap, -2), color=INK, fontsize=9, **where)  # type: ignore[arg-type]
    return ax


def history_figure(
    frame: pd.DataFrame, outcome: Mapping[str, Any], title: str, footer: str, ax: Axes | None
) -> Axes:
    """A panel for each recorded column. Given `ax`, only the first is drawn."""
    across = min(len(outcome), ACROSS)
    size = (5 + 2.3 * across, 1.6 + 2.8 * -(-len(outcome) // across))
    panels = [ax] if ax else panels_for(len(outcome), across, size)
    for number, (panel, (name, actual)) in enumerate(zip(panels, outcome.items(), strict=False)):
        mark_history(histogram(frame, name, ax=panel), frame[name], actual)
        if number and (legend := panel.get_legend()):
            legend.remove()
    return ax or caption(panels[0], title, [footer])
