"""Scenarios side by side: each mean as a bar, with its sampling error as a whisker."""

from collections.abc import Collection, Sequence

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.ticker import PercentFormatter

from mcsim.plots.style import INK, colour_of, literal, tidy, words

WHISKERS = "Bars are means. Whiskers are their 95% intervals, not the spread of battles."


def _percent(share: float) -> str:
    """Only never and always read as 0% and 100%."""
    return "<1%" if 0 < share < 0.01 else ">99%" if 0.99 < share < 1 else f"{share:.0%}"


def _panel(ax: Axes, summary: pd.DataFrame, metrics: Sequence[str], is_rate: bool) -> None:
    labels = list(summary["scenario"].unique())
    height = 0.76 / max(len(metrics), 2)
    for number, metric in enumerate(metrics):
        rows = summary[summary["metric"] == metric]
        mean, low, high = (rows[column].to_numpy(float) for column in ("mean", "low", "high"))
        y = np.array([labels.index(x) for x in rows["scenario"]]) + (number - (len(metrics) - 1) / 2) * height
        errors = np.nan_to_num([mean - low, high - mean], posinf=0)
        style = {"ecolor": INK, "elinewidth": 1, "capsize": 2}
        bars = ax.barh(y, mean, height * 0.9, xerr=errors, error_kw=style, color=colour_of(metric))
        bars.set_label(words(metric))
        digits = 2 if errors.max() < 0.3 else 1 if errors.max() < 3 else 0
        ax.bar_label(
            bars, [_percent(x) if is_rate else f"{x:.{digits}f}" for x in mean], padding=3, fontsize=9
        )
    ax.set_yticks(range(len(labels)), [literal(label, 34) for label in labels])
    ax.set_ylim(len(labels) - 0.5, -0.5)
    ax.tick_params(axis="y", length=0)
    ax.margins(x=0.18)
    if is_rate:
        ax.set(xlim=(0, 1.15), xticks=np.linspace(0, 1, 5))
        ax.xaxis.set_major_formatter(PercentFormatter(1))
    ax.set_xlabel("Share of battles" if is_rate else "Mean per battle")
    ax.grid(axis="x", color="0.9")
    ax.legend(loc="lower left", bbox_to_anchor=(0, 1), frameon=False, borderaxespad=0, handlelength=1)
    tidy(ax, "")


def estimate_panels(
    summary: pd.DataFrame,
    panels: Sequence[Sequence[str]],
    rates: Collection[str],
    *,
    title: str = "",
    notes: Sequence[str] = (),
    ax: Axes | None = None,
) -> Axes:
    """A panel for each group of metrics in a comparison's summary. Given `ax`, only the first is drawn."""
    if ax is not None:
        _panel(ax, summary, panels[0], panels[0][0] in rates)
        return ax
    width, height = 4 + 2.5 * len(panels), 2.2 + 0.6 * summary["scenario"].nunique()
    figure, axes = plt.subplots(
        1, len(panels), figsize=(width, height), sharey=True, squeeze=False, layout="constrained"
    )
    for panel, metrics in zip(axes[0], panels, strict=True):
        _panel(panel, summary, metrics, metrics[0] in rates)
    figure.suptitle(literal(title, int(width * 10)), x=0.01, ha="left", fontsize=12)
    footer = literal("\n".join([WHISKERS, *notes]), int(width * 16))
    figure.supxlabel(footer, x=0.01, ha="left", fontsize=8, color=INK)
    return axes[0, 0]
