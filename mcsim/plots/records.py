"""The model beside what was recorded, and what calibration did to the assumed values."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
import pandas as pd
from matplotlib.axes import Axes

from mcsim.display.wording import written
from mcsim.plots.style import (
    INK,
    SPARE_COLOURS,
    axes_for,
    caption,
    key_below,
    literal,
    panels_for,
    tidy,
    words,
)
from mcsim.plots.whiskers import as_percent

BEFORE, AFTER = "0.65", SPARE_COLOURS[0]
ROW_INCHES, LEAST_REACH = 0.27, 3


def _gaps(ax: Axes, models: Mapping[str, pd.DataFrame], record: str) -> Axes:
    """Each table has the same facts: battle, metric, actual, mean and sd, and perhaps low and high."""
    facts = next(iter(models.values()))
    is_first = ~facts["battle"].duplicated() & facts["battle"].astype(bool)
    places = np.arange(len(facts)) + is_first.cumsum().to_numpy()
    colours = [BEFORE, AFTER][-len(models) :]
    for number, ((label, own), colour) in enumerate(zip(models.items(), colours, strict=True)):
        rows = places + 0.32 * (number - (len(models) - 1) / 2)
        gaps = (
            own.filter(["mean", "low", "high"])
            .sub(own["actual"], axis=0)
            .div(own["sd"].replace(0, 1), axis=0)
        )
        if "low" in gaps:
            ax.hlines(rows, gaps["low"], gaps["high"], color=colour, linewidth=2.5, alpha=0.6)
        ax.plot(gaps["mean"], rows, "o", color=colour, ms=4.5, label=label)
    labels = [f"{words(one.metric)} ({one.actual:.3g})" for one in facts.itertuples()]
    headings = [literal(battle, 60) for battle in facts["battle"][is_first]]
    ax.set_yticks([*places, *places[is_first] - 1], [*labels, *headings], fontsize=9)
    for heading in ax.get_yticklabels()[len(labels) :]:
        heading.set_fontweight("bold")
    ax.axvline(0, color=INK, linewidth=0.9)
    ax.set_xlim(min(ax.get_xlim()[0], -LEAST_REACH), max(ax.get_xlim()[1], LEAST_REACH))
    ax.set(ylim=(places[-1] + 0.7, -0.7), xlabel=f"The model minus {record}, in standard deviations")
    if len(models) > 1:
        key_below(ax, ax.get_legend_handles_labels()[0], 2)
    return tidy(ax, grid="x")


def _height(facts: pd.DataFrame) -> float:
    return 2.6 + ROW_INCHES * (len(facts) + facts["battle"].nunique())


def gaps_figure(
    models: Mapping[str, pd.DataFrame], record: str, title: str, notes: Sequence[str], ax: Axes | None
) -> Axes:
    panel = _gaps(axes_for(ax, 9.5, _height(next(iter(models.values())))), models, record)
    return ax or caption(panel, title, notes)


def _position(value: Any, span: Sequence[Any]) -> float:
    if isinstance(value, str | bool):
        return span.index(value) / (len(span) - 1)
    return (value - span[0]) / (span[1] - span[0])


def _ranges(ax: Axes, table: pd.DataFrame, spans: Mapping[str, Sequence[Any]]) -> Axes:
    labels = []
    for row, one in enumerate(table.itertuples()):
        span = spans[one.Index]
        ends_at = [
            _position(x, span) for x in (one.before_low, one.before_high, one.after_low, one.after_high)
        ]
        ax.plot(0.5, row - 0.15, "o", color=BEFORE, ms=6)
        ax.hlines(
            [row - 0.15, row + 0.15],
            ends_at[::2],
            ends_at[1::2],
            color=[BEFORE, AFTER],
            linewidth=3,
            alpha=0.6,
        )
        ax.plot(
            0.5 + one.shift,
            row + 0.15,
            "o",
            color=AFTER,
            ms=6,
            markerfacecolor=AFTER if one.moved else "white",
        )
        labels.append(literal(f"{one.Index}\n{written(span[0])} to {written(span[-1])}", 44))
    ax.set_yticks(range(len(table)), labels, fontsize=9)
    ax.set(
        ylim=(len(table) - 0.4, -0.6), xlim=(-0.04, 1.04), xlabel="From the low end of its range to the high"
    )
    as_percent(ax.xaxis)
    return tidy(ax, grid="x")


def calibration_figure(
    facts: pd.DataFrame,
    table: pd.DataFrame,
    spans: Mapping[str, Sequence[Any]],
    title: str,
    notes: Sequence[str],
    ax: Axes | None,
) -> Axes:
    if ax is not None:
        return _ranges(ax, table, spans)
    left, right = panels_for(2, 2, (12.5, max(_height(facts), 2.6 + 0.42 * len(table))))
    models = {name.capitalize(): facts.assign(mean=facts[name]) for name in ("before", "after")}
    tidy(_gaps(left, models, "the record"), "The facts")
    tidy(_ranges(right, table, spans), "The values that moved most")
    key = "A bar holds nine rule sets in ten, and a dot is their mean. A hollow one may be chance."
    return caption(left, title, [key, *notes])
