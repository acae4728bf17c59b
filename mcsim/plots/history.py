"""The real outcome, marked on the distribution of the battles played."""

from collections.abc import Mapping
from typing import Any

import pandas as pd
from matplotlib.axes import Axes

from mcsim.plots.outcomes import histogram
from mcsim.plots.style import INK, caption, literal, panels_for
from mcsim.scenario.parameters import written

ACROSS = 3


def mark_history(ax: Axes, column: pd.Series, actual: Any) -> Axes:
    """Draw the real value on a histogram of `column`, where labels and flags stand at 0, 1, 2 and so on."""
    is_number = column.dtype.kind in "iuf"
    labels = [] if is_number else list(column.astype("category").cat.categories)
    text = literal(f"History: {written(actual)}")
    if actual is None or (is_number and isinstance(actual, str)):
        return ax
    if not is_number and actual not in labels:
        ax.set_xlabel(f"{ax.get_xlabel()}\n{text}, which never happened here")
        return ax
    place = actual if is_number else labels.index(actual)
    ax.axvline(place, color=INK, linestyle="--", linewidth=1.3, zorder=5)
    left, right = ax.get_xlim()
    ax.set_xlim(min(left, place - 0.02 * (right - left)), max(right, place + 0.02 * (right - left)))
    ax.set_ylim(top=ax.get_ylim()[1] * 1.06)
    side, gap = ("right", -4) if place > (left + right) / 2 else ("left", 4)
    where = {"xycoords": ("data", "axes fraction"), "textcoords": "offset points", "ha": side, "va": "top"}
    ax.annotate(text, (place, 1), (gap, -2), color=INK, fontsize=9, **where)  # type: ignore[arg-type]
    return ax


def history_figure(
    frame: pd.DataFrame, outcome: Mapping[str, Any], title: str, footer: str, ax: Axes | None
) -> Axes:
    """A panel for each recorded column. Given `ax`, only the first is drawn."""
    across = min(len(outcome), ACROSS)
    size = (5 + 2.3 * across, 1.6 + 2.8 * -(-len(outcome) // across))
    panels = [ax] if ax else panels_for(len(outcome), across, size)
    for number, (panel, (name, actual)) in enumerate(zip(panels, outcome.items(), strict=False)):
        mark_history(histogram(frame, name, ax=panel), frame[name], actual)
        if number and (legend := panel.get_legend()):
            legend.remove()
    return ax or caption(panels[0], title, [footer])
