"""Victory-point tables: what each line contributes, and how the share answers to one of them."""

from collections.abc import Sequence
from itertools import cycle

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.ticker import PercentFormatter

from mcsim.plots.style import COLOURS, INK, NEUTRAL, axes_for, caption, literal, panels_for, tidy

# The rest of Okabe and Ito's palette: blue and vermilion mean the sides.
SERIES = ("#009E73", "#CC79A7", "#E69F00", "#56B4E9", "#000000")
MOST_LINES = 25


def _earned(ax: Axes, lines: pd.DataFrame) -> None:
    y = np.arange(len(lines))
    ax.barh(y - 0.2, lines["allies"], 0.38, color=COLOURS["allies"], label="Allies")
    ax.barh(y + 0.2, lines["japan"], 0.38, color=COLOURS["japan"], label="Japan")
    ax.set_yticks(y, [literal(f"{name} = {value:g}", 40) for name, value in lines["value"].items()])
    ax.set_ylim(max(len(lines), 1) - 0.5, -0.5)
    ax.legend(frameon=False, loc="lower right", handlelength=1)


def point_sources(
    frame: pd.DataFrame, *, title: str = "", notes: Sequence[str] = (), ax: Axes | None = None
) -> Axes:
    """A row for each of the first lines of a breakdown. Given `ax`, only the points are drawn."""
    lines = frame.head(MOST_LINES)
    if ax is not None:
        _earned(ax, lines)
        return tidy(ax, "Mean points earned")
    axes = panels_for(3, 3, (11, 2 + 0.3 * len(lines)), sharey=True)
    _earned(axes[0], lines)
    for panel, column in zip(axes[1:], ("variance_share", "decides"), strict=True):
        bars = panel.barh(range(len(lines)), lines[column], 0.6, color=NEUTRAL)
        panel.bar_label(bars, [f"{x:z.1%}" if x else "none" for x in lines[column]], padding=3, fontsize=9)
        least, most = min([0, *lines[column]]), max([0.05, *lines[column]])
        panel.set_xlim(least - 0.25 * most * (least < 0), 1.2 * most)
        panel.xaxis.set_major_formatter(PercentFormatter(1, decimals=0))
    titles = ("Mean points earned", "Share of the margin's variance", "Battles that it decides")
    for panel, heading in zip(axes, titles, strict=True):
        tidy(panel, heading).tick_params(axis="y", length=0)
        panel.grid(axis="x", color="0.9")
    left_out = [f"{len(frame) - len(lines)} lesser lines are left out."] * (len(frame) > len(lines))
    return caption(axes[0], title, [*left_out, *notes])


def share_curves(
    curves: pd.DataFrame,
    line: pd.Series,
    shares: pd.DataFrame,
    target: float,
    *,
    notes: Sequence[str] = (),
    ax: Axes | None = None,
) -> Axes:
    """A curve for each scenario over one line's values. `line` has that line's `before` and `after`."""
    axes = axes_for(ax, 8, 5.5)
    for (label, curve), colour in zip(curves.items(), cycle(SERIES)):
        axes.plot(curve, color=colour, marker="." if len(curve) < 30 else "", label=literal(f" {label}", 50))
        checked, low, high = shares.loc[label, ["checked", "low", "high"]]
        error = [[checked - low], [high - checked]]
        axes.errorbar(line["after"], checked, error, color=colour, marker="o", mfc="white", capsize=3)
    axes.plot([], [], "o", color=INK, mfc="white", label=" Checked on other trials, with its 95% interval")
    axes.axhline(target, color=INK, linewidth=0.8, linestyle="--", label=f" Target, {target:.1%}")
    marks = {line["before"]: "before"} | {line["after"]: "fitted"}
    for height, (value, word) in zip((0.99, 0.94), marks.items(), strict=False):
        axes.axvline(value, color=NEUTRAL, linewidth=0.8)
        axes.text(value, height, f" {word}: {value:g}", va="top", fontsize=9, color=INK)
    axes.set(xlabel=literal(str(line.name)), ylabel="Allied wins plus half the draws", ylim=(0, 1))
    axes.yaxis.set_major_formatter(PercentFormatter(1))
    axes.grid(axis="y", color="0.9")
    axes.legend(edgecolor="none", framealpha=0.9, fontsize=9)
    if ax is None:
        caption(axes, "", notes)
    return tidy(axes, f"The Allies' share as {line.name} changes")
