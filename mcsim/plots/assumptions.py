"""How a result spreads over the plausible rule sets, and which assumptions move it."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
import pandas as pd
from matplotlib.axes import Axes

from mcsim.display.wording import amount, percent, written
from mcsim.plots.style import INK, NEUTRAL, SPARE_COLOURS, caption, panels_for, round_ticks, tidy, words
from mcsim.plots.whiskers import as_percent, change_label, whiskers

BARS = 20
_NOTE = (
    "The dice's share of the spread has been taken out. Lines are 95% intervals. Those of the effects hold "
    "for all assumptions at once, and a grey one may be chance."
)


class Spread(NamedTuple):
    """Each rule set's result."""

    results: Any
    threshold: float | None
    metric: str
    is_rate: bool
    is_difference: bool


def _histogram(ax: Axes, spread: Spread) -> None:
    results, threshold = spread.results, spread.threshold
    width, origin = np.ptp(results) / BARS or 0.01, threshold or 0
    edges = origin + width * np.arange(
        (results.min() - origin) // width, (results.max() - origin) // width + 2
    )
    sides = [(results, NEUTRAL, "")]
    if threshold is not None:
        mark = amount(threshold, rate=spread.is_rate) if threshold else "zero"
        sides = [
            (results[results < threshold], SPARE_COLOURS[1], f"Below {mark}"),
            (results[results > threshold], SPARE_COLOURS[0], f"Above {mark}"),
        ]
        if ties := np.count_nonzero(results == threshold):
            label = f"At {mark}: {percent(ties / len(results))}"
            ax.bar(threshold, ties / len(results), width / 3, color=NEUTRAL, label=label, zorder=3)
        ax.axvline(threshold, ymax=0.86, color=INK, linewidth=0.9)
    for own, colour, label in sides:
        label = f"{label}: {percent(len(own) / len(results))}"
        ax.hist(
            own,
            list(edges),
            weights=np.full(len(own), 1 / len(results)),
            color=colour,
            rwidth=0.9,
            label=label,
        )
    if threshold is not None:
        ax.legend(frameon=False, fontsize=9, loc="upper left", ncols=3, columnspacing=1, handlelength=1)
    ax.set(xlabel=words(spread.metric), ylabel="Share of rule sets", ylim=(0, ax.get_ylim()[1] * 1.2))
    if spread.is_difference:
        change_label(ax.xaxis, f"Difference in {words(spread.metric)}", spread.is_rate)
    elif spread.is_rate:
        as_percent(ax.xaxis)
    round_ticks(ax.yaxis, 5, whole=False)
    as_percent(ax.yaxis)
    tidy(ax, "The result under each rule set")


def _groups(ax: Axes, groups: pd.DataFrame) -> None:
    places = np.arange(len(groups))
    ax.barh(places, groups["share"].fillna(0), 0.7, color=NEUTRAL)
    ax.hlines(places, groups["low"], groups["high"], color=INK, linewidth=1.2)
    ax.set_yticks(places, groups["group"], fontsize=9)
    ax.set(xlabel="Share of the variance", xlim=(0, None), ylim=(max(len(groups), 1) - 0.4, -0.6))
    as_percent(ax.xaxis)
    tidy(ax, "Groups of assumptions", grid="x")


def _drivers(ax: Axes, leaders: pd.DataFrame, rate: bool) -> Axes:
    ranges = leaders[["parameter", "from", "to"]].to_numpy()
    labels = [f"{name}\n{written(low)} to {written(high)}" for name, low, high in ranges]
    whiskers(ax, leaders, labels, [INK if clear else "0.7" for clear in leaders["clear"]])
    change_label(ax.xaxis, "Effect, low to high", rate)
    return ax


def robustness_figure(
    spread: Spread,
    groups: pd.DataFrame,
    leaders: pd.DataFrame,
    title: str,
    notes: Sequence[str],
    ax: Axes | None,
) -> Axes:
    if ax is not None:
        return _drivers(ax, leaders, spread.is_rate)
    results, singles, by_group = panels_for(3, 2, (11, 7.4))
    singles.set_subplotspec(results.get_gridspec()[:, 1])  # type: ignore[index]
    _histogram(results, spread)
    _groups(by_group, groups)
    tidy(_drivers(singles, leaders, spread.is_rate), "Single assumptions")
    return caption(results, title, [_NOTE, *notes])
