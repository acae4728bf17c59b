"""A robustness study: the result at each point, and the assumptions that drive it."""

import numpy as np
import pandas as pd
from matplotlib.axes import Axes

from mcsim.plots.style import INK, NEUTRAL, caption, panels_for, tidy, words
from mcsim.plots.whiskers import as_percent, change_label, whiskers
from mcsim.scenario.parameters import written

_VERDICTS = {
    "positive": ("#009E73", "b clearly above a"),
    "undecided": (NEUTRAL, "Within dice noise"),
    "negative": ("#CC79A7", "b clearly below a"),
}
_NOTE = (
    "Lines are 95% intervals. On the left they show dice noise at each point. On the right they hold for all "
    "assumptions at once, and a grey effect may be chance."
)


def _points(ax: Axes, frame: pd.DataFrame, metric: str, rate: bool) -> None:
    paired = "difference" in frame
    value = "difference" if paired else "mean"
    frame = frame.sort_values(value).assign(rank=(np.arange(len(frame)) + 0.5) / len(frame))
    groups = (
        [(frame[frame["verdict"] == x], *_VERDICTS[x]) for x in _VERDICTS] if paired else [(frame, INK, "")]
    )
    for rows, colour, label in groups:
        ax.vlines(rows["rank"], rows["low"], rows["high"], color=colour, alpha=0.3, linewidth=1)
        ax.plot(
            rows["rank"], rows[value], ".", color=colour, ms=4, label=f"{label}: {len(rows) / len(frame):.0%}"
        )
    if paired:
        ax.axhline(0, color=INK, linewidth=0.8)
        ax.legend(frameon=False, fontsize=9, loc="upper left", markerscale=2.5)
        change_label(ax.yaxis, f"{words(metric)}, b minus a", rate)
    else:
        ax.set_ylabel(words(metric))
        if rate:
            as_percent(ax.yaxis)
    ax.set(xlabel="Sets of assumptions, lowest result first", xlim=(0, 1))
    as_percent(ax.xaxis)
    tidy(ax, "")


def _drivers(ax: Axes, leaders: pd.DataFrame, rate: bool) -> Axes:
    ranges = leaders[["parameter", "from", "to"]].to_numpy()
    labels = [f"{name}\n{written(low)} to {written(high)}" for name, low, high in ranges]
    whiskers(ax, leaders, "effect", labels, [INK if clear else "0.7" for clear in leaders["clear"]])
    change_label(ax.xaxis, "Effect, low to high", rate)
    return ax


def robustness_figure(
    frame: pd.DataFrame, leaders: pd.DataFrame, metric: str, *, rate: bool, title: str, ax: Axes | None
) -> Axes:
    if ax is not None:
        return _drivers(ax, leaders, rate)
    left, right = panels_for(2, 2, (11, max(5, 1.8 + 0.38 * len(leaders))))
    _points(left, frame, metric, rate)
    _drivers(right, leaders, rate)
    return caption(left, title, [_NOTE])
