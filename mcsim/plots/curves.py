"""Cumulative curves of an outcome, for one scenario or several."""

from collections.abc import Mapping
from itertools import cycle

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.ticker import MaxNLocator, PercentFormatter

from mcsim.core.errors import McsimError
from mcsim.display.wording import MARGIN
from mcsim.plots.style import INK, SPARE_COLOURS, axes_for, colour_of, tidy, words, wrapped_name

# Scenarios take the colours of the palette that no side has, and a dash each for print.
COLOURS = (INK, *SPARE_COLOURS)
DASHES = ("-", "--", "-.", ":")


def cumulative(outcomes: Mapping[str, pd.Series], *, title: str = "", ax: Axes | None = None) -> Axes:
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
    return tidy(ax, title)
