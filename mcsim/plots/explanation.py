"""A metric at each level of the factors that go with it."""

from typing import Any

import pandas as pd
from matplotlib.axes import Axes
from numpy.typing import NDArray

from mcsim.plots.style import INK, axes_for, caption, colour_of, words
from mcsim.plots.whiskers import as_percent, whiskers


def explanation_figure(
    frame: pd.DataFrame, metric: str, outcome: NDArray[Any], title: str, caution: str, ax: Axes | None
) -> Axes:
    panel = axes_for(ax, 9, 1.9 + 0.27 * len(frame))
    labels = [f"{words(one.factor)}: {one.level} ({one.trials:,})" for one in frame.itertuples()]
    whiskers(panel, frame, "mean", labels, [colour_of(metric, INK)] * len(frame), float(outcome.mean()))
    for row in frame.index[~frame["factor"].duplicated()][1:]:
        panel.axhline(row - 0.5, color="0.8", linewidth=0.6)
    panel.set_xlabel(words(metric))
    if outcome.dtype == bool:
        as_percent(panel.xaxis)
    key = "The upright line is the mean of all battles. Whiskers are 95% intervals; trials are in brackets."
    return ax or caption(panel, title, [key, caution])
