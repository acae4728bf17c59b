"""Estimates as dots with their intervals."""

from typing import Any

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.axis import Axis
from matplotlib.ticker import FuncFormatter
from numpy.typing import NDArray

from mcsim.plots.style import INK, axes_for, caption, colour_of, literal, tidy, words


def as_percent(axis: Axis, unit: str = "%") -> None:
    axis.set_major_formatter(FuncFormatter(lambda value, _: f"{value * 100:zg}{unit}"))


def change_label(axis: Axis, text: str, rate: bool) -> None:
    """Name an axis of differences. Those of rates are in percentage points."""
    axis.set_label_text(f"{text} (percentage points)" if rate else text)
    if rate:
        as_percent(axis, "")


def whiskers(ax: Axes, rows: pd.DataFrame, labels: list[str], colours: list[str], line: float = 0) -> Axes:
    """A row for each effect or mean, from its low to its high. `line` is what to judge them against."""
    places = np.arange(len(rows))
    ax.axvline(line, color=INK, linewidth=0.8)
    ax.hlines(places, rows["low"], rows["high"], colors=colours, linewidth=1.6)
    ax.scatter(rows["effect" if "effect" in rows else "mean"], places, c=colours, s=26, zorder=3)
    ax.set_yticks(places, [literal(label, 44) for label in labels], fontsize=9)
    ax.set_ylim(max(len(rows), 1) - 0.4, -0.6)
    return tidy(ax, grid="x")


def explanation_figure(
    frame: pd.DataFrame, metric: str, outcome: NDArray[Any], title: str, caution: str, ax: Axes | None
) -> Axes:
    panel = axes_for(ax, 9, 1.9 + 0.27 * len(frame))
    labels = [f"{words(one.factor)}: {one.level} ({one.trials:,})" for one in frame.itertuples()]
    whiskers(panel, frame, labels, [colour_of(metric, INK)] * len(frame), float(outcome.mean()))
    for row in frame.index[~frame["factor"].duplicated()][1:]:
        panel.axhline(row - 0.5, color="0.8", linewidth=0.6)
    panel.set_xlabel(words(metric))
    if outcome.dtype == bool:
        as_percent(panel.xaxis)
    key = "The upright line is the mean of all battles. Whiskers are 95% intervals; trials are in brackets."
    return ax or caption(panel, title, [key, caution])
