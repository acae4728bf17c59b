"""Scenarios side by side: means as bars, or differences as a forest plot, with their sampling error."""

from collections.abc import Sequence
from itertools import cycle
from typing import Any

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.ticker import PercentFormatter

from mcsim.display.wording import BARS, MINUS, percent
from mcsim.plots import style
from mcsim.plots.style import INK, NEUTRAL, SPARE_COLOURS, colour_of, tidy, words

PAIRED = "Dots are paired differences, and whiskers their 95% intervals. A hollow dot may be chance."


def _errors(value: Any, low: Any, high: Any) -> Any:
    return np.nan_to_num([value - low, high - value], posinf=0).clip(0)


def _digits(errors: Any) -> int:
    return 2 if errors.max() < 0.3 else 1 if errors.max() < 3 else 0


def _colours(metrics: Sequence[str]) -> list[str]:
    """A side's first metric takes its colour, and the rest take colours that no side has."""
    spare, colours = cycle((NEUTRAL, *SPARE_COLOURS)), []
    for own in (colour_of(metric, "") for metric in metrics):
        colours.append(own if own and own not in colours else next(spare))
    return colours


def _bars(ax: Axes, label: str, colour: str, y: Any, height: float, estimates: Any, is_rate: bool) -> None:
    mean, errors = estimates[0], _errors(*estimates)
    whisker = {"ecolor": INK, "elinewidth": 1, "capsize": 2}
    bars = ax.barh(y, mean, height * 0.9, xerr=errors, error_kw=whisker, color=colour, label=label)
    texts = [percent(x) if is_rate else f"{x:z.{_digits(errors)}f}" for x in mean]
    ax.bar_label(bars, [text.replace("-", MINUS) for text in texts], padding=3, fontsize=9)


def _dots(ax: Axes, label: str, colour: str, y: Any, estimates: Any, is_rate: bool) -> None:
    change, low, high = estimates * (100 if is_rate else 1)
    errors, unclear = _errors(change, low, high), (low <= 0) & (high >= 0)
    ax.errorbar(change, y, xerr=errors, fmt="none", ecolor=colour, elinewidth=1.2, capsize=3)
    ax.plot(change, y, "o", color=colour, ms=4.5, label=label)
    ax.plot(change[unclear], y[unclear], "o", color=colour, markerfacecolor="white", ms=4.5)
    for x, level, below, above in zip(change, y, *errors, strict=True):
        text = f"{x:+z.{1 if is_rate else _digits(errors)}f}".replace("-", MINUS)
        end, gap, align = (x - below, -6, "right") if x < 0 else (x + above, 6, "left")
        ax.annotate(text, (end, level), (gap, 0), textcoords="offset points", ha=align, va="center", size=9)


def _scale(ax: Axes, is_change: bool, is_rate: bool) -> None:
    style.round_ticks(ax.xaxis, 5, whole=False)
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


def _panel(ax: Axes, estimates: pd.DataFrame, metrics: Sequence[str]) -> Axes:
    is_rate = estimates["rate"][estimates["metric"] == metrics[0]].any()
    labels, is_change = list(estimates["scenario"].unique()), "difference" in estimates
    height = (0.6 if is_change else 0.76) / max(len(metrics), 2)
    for number, (metric, colour) in enumerate(zip(metrics, _colours(metrics), strict=True)):
        rows = estimates[estimates["metric"] == metric]
        numbers = rows[["difference" if is_change else "mean", "low", "high"]].to_numpy(float).T
        y = np.array([labels.index(x) for x in rows["scenario"]]) + (number - (len(metrics) - 1) / 2) * height
        if is_change:
            _dots(ax, words(metric, explained=True), colour, y, numbers, is_rate)
        else:
            _bars(ax, words(metric, explained=True), colour, y, height, numbers, is_rate)
    ax.set_yticks(range(len(labels)), [style.wrapped_name(label) for label in labels])
    ax.set_ylim(len(labels) - 0.5, -0.5)
    for line in range(1, len(labels) * is_change):
        ax.axhline(line - 0.5, color="0.9", linewidth=0.8)
    _scale(ax, is_change, is_rate)
    ax.legend(loc="lower left", bbox_to_anchor=(0, 1), frameon=False, borderaxespad=0, handlelength=1)
    return tidy(ax, grid="x")


def estimate_panels(
    estimates: pd.DataFrame, panels: list[list[str]], title: str, notes: list[str], ax: Axes | None
) -> Axes:
    """A panel for each group of metrics, or on `ax` the first. The estimates' column `rate` marks shares."""
    if ax is not None:
        return _panel(ax, estimates, panels[0])
    lines = max(2, *map(len, panels))
    height = 1.8 + 0.15 * len(notes) + lines * (0.2 + 0.3 * estimates["scenario"].nunique())
    size = 4 + 2.2 * len(panels), height
    axes = style.panels_for(len(panels), len(panels), size, sharey=True)
    for panel, metrics in zip(axes, panels, strict=True):
        _panel(panel, estimates, metrics)
    return style.caption(axes[0], title, [PAIRED if "difference" in estimates else BARS, *notes])
