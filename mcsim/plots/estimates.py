"""Scenarios side by side: means as bars, or differences as a forest plot, with their sampling error."""

from collections.abc import Collection, Sequence
from itertools import cycle
from typing import Any

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.ticker import MaxNLocator, PercentFormatter

from mcsim.display.wording import MARGIN, percent
from mcsim.plots.style import (
    INK,
    NEUTRAL,
    SPARE_COLOURS,
    caption,
    colour_of,
    panels_for,
    tidy,
    words,
    wrapped_name,
)

WHISKERS = "Bars are means. Whiskers are their 95% intervals, not the spread of battles."
PAIRED = "Dots are paired differences, and whiskers their 95% intervals. A hollow dot may be chance."


def _digits(errors: Any) -> int:
    return 2 if errors.max() < 0.3 else 1 if errors.max() < 3 else 0


def _colours(metrics: Sequence[str]) -> list[str]:
    """A side's first metric takes its colour, and the rest take colours that no side has."""
    spare, colours = cycle((NEUTRAL, *SPARE_COLOURS)), []
    for own in (colour_of(metric, "") for metric in metrics):
        colours.append(own if own and own not in colours else next(spare))
    return colours


def _bars(ax: Axes, metric: str, colour: str, y: Any, height: float, estimates: Any, is_rate: bool) -> None:
    mean, low, high = estimates
    errors = np.nan_to_num([mean - low, high - mean], posinf=0).clip(0)
    style = {"ecolor": INK, "elinewidth": 1, "capsize": 2}
    bars = ax.barh(y, mean, height * 0.9, xerr=errors, error_kw=style, color=colour)
    bars.set_label(MARGIN if metric == "margin" else words(metric))
    texts = [percent(x) if is_rate else f"{x:z.{_digits(errors)}f}" for x in mean]
    ax.bar_label(bars, [text.replace("-", "\N{MINUS SIGN}") for text in texts], padding=3, fontsize=9)


def _dots(ax: Axes, metric: str, colour: str, y: Any, estimates: Any, is_rate: bool) -> None:
    change, low, high = estimates * (100 if is_rate else 1)
    errors = np.nan_to_num([change - low, high - change], posinf=0).clip(0)
    ax.errorbar(change, y, xerr=errors, fmt="none", ecolor=colour, elinewidth=1.2, capsize=3)
    ax.plot(change, y, "o", color=colour, ms=4.5, label=MARGIN if metric == "margin" else words(metric))
    unclear = (low <= 0) & (high >= 0)
    ax.plot(change[unclear], y[unclear], "o", color=colour, markerfacecolor="white", ms=4.5)
    for x, level, below, above in zip(change, y, *errors, strict=True):
        text = f"{x:+z.{1 if is_rate else _digits(errors)}f}".replace("-", "\N{MINUS SIGN}")
        end, gap, align = (x - below, -6, "right") if x < 0 else (x + above, 6, "left")
        ax.annotate(text, (end, level), (gap, 0), textcoords="offset points", ha=align, va="center", size=9)


def _scale(ax: Axes, is_change: bool, is_rate: bool) -> None:
    ax.xaxis.set_major_locator(MaxNLocator(5, steps=[1, 2, 5, 10]))
    if is_change:
        left, right = min(ax.dataLim.x0, 0), max(ax.dataLim.x1, 0)
        room = 0.3 * (right - left) or 1
        ax.set_xlim(left - room * (1 if left < 0 else 0.2), right + room * (1 if right > 0 else 0.2))
        ax.axvline(0, color=INK, linewidth=0.9, zorder=1)
        ax.spines["left"].set_visible(False)
        ax.set_xlabel("Difference, in percentage points" if is_rate else "Difference in the mean")
    elif is_rate:
        ax.set(xlim=(0, 1.18), xticks=np.linspace(0, 1, 3), xlabel="Share of battles")
        ax.xaxis.set_major_formatter(PercentFormatter(1))
    else:
        ax.margins(x=0.22)
        ax.set_xlabel("Mean per battle")


def _panel(ax: Axes, estimates: pd.DataFrame, metrics: Sequence[str], is_rate: bool) -> None:
    labels, is_change = list(estimates["scenario"].unique()), "difference" in estimates
    height = (0.6 if is_change else 0.76) / max(len(metrics), 2)
    colours = _colours(metrics)
    for number, metric in enumerate(metrics):
        rows = estimates[estimates["metric"] == metric]
        numbers = rows[["difference" if is_change else "mean", "low", "high"]].to_numpy(float).T
        y = np.array([labels.index(x) for x in rows["scenario"]]) + (number - (len(metrics) - 1) / 2) * height
        colour = colours[number]
        if is_change:
            _dots(ax, metric, colour, y, numbers, is_rate)
        else:
            _bars(ax, metric, colour, y, height, numbers, is_rate)
    ax.set_yticks(range(len(labels)), [wrapped_name(label) for label in labels])
    ax.set_ylim(len(labels) - 0.5, -0.5)
    for line in range(1, len(labels) * is_change):
        ax.axhline(line - 0.5, color="0.9", linewidth=0.8)
    ax.tick_params(axis="y", length=0)
    _scale(ax, is_change, is_rate)
    ax.grid(axis="x", color="0.9")
    ax.legend(loc="lower left", bbox_to_anchor=(0, 1), frameon=False, borderaxespad=0, handlelength=1)
    tidy(ax, "")


def estimate_panels(
    estimates: pd.DataFrame,
    panels: Sequence[Sequence[str]],
    rates: Collection[str],
    *,
    title: str = "",
    notes: Sequence[str] = (),
    ax: Axes | None = None,
) -> Axes:
    """A panel for each group of metrics in a summary or in differences. `ax` takes the first group only."""
    if ax is not None:
        _panel(ax, estimates, panels[0], panels[0][0] in rates)
        return ax
    lines = max(2, *map(len, panels))
    height = 1.8 + 0.15 * len(notes) + lines * (0.2 + 0.3 * estimates["scenario"].nunique())
    size = 4 + 2.2 * len(panels), height
    axes = panels_for(len(panels), len(panels), size, sharey=True)
    for panel, metrics in zip(axes, panels, strict=True):
        _panel(panel, estimates, metrics, metrics[0] in rates)
    return caption(axes[0], title, [PAIRED if "difference" in estimates else WHISKERS, *notes])
