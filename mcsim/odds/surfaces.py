"""A frame of odds as a figure."""

from collections.abc import Mapping
from math import prod
from typing import TYPE_CHECKING

import pandas as pd

from mcsim.core.errors import McsimError, find
from mcsim.results.intervals import estimate

if TYPE_CHECKING:
    from matplotlib.axes import Axes

KINDS = ("curves", "heatmap")
MOST_CASES = 10_000


def plot(
    frame: pd.DataFrame,
    outcome: str,
    *,
    kind: str | None = None,
    title: str = "",
    labels: Mapping[str, str] | None = None,
    ax: "Axes | None" = None,
) -> "Axes":
    """Draw the mean of `outcome`, a column of the `frame` that a question gave, over the inputs that vary.

    `kind` is "curves" or "heatmap", and by default suits the grid. `title` heads the figure, and `labels`
    gives other names for columns. Returns the axes, which are `ax` if that is given.
    """
    from mcsim.plots.style import MOST_PANELS
    from mcsim.plots.sweeps import sweep_figure

    if not isinstance(frame, pd.DataFrame) or "trial" not in frame or frame.empty:
        raise McsimError("odds.plot takes the frame that a question such as odds.strike returns.")
    columns = list(frame)
    inputs, outcomes = columns[: columns.index("trial")], columns[columns.index("trial") + 1 :]
    outcome = find("outcome", str(outcome), outcomes)
    kind = None if kind is None else find("kind of plot", str(kind), KINDS)
    names = {name: name for name in columns}
    names |= {find("column", str(name), columns): str(label) for name, label in (labels or {}).items()}
    levels = {name: frame[name].drop_duplicates().sort_values().tolist() for name in inputs}
    varied = [name for name in inputs if len(levels[name]) > 1]
    factors = {names[name]: levels[name] for name in varied}
    if not varied:
        raise McsimError("there is only one case to plot. Give an input several values.")
    if len(factors) < len(varied):
        raise McsimError("each input needs a label of its own.")
    sizes, cases = sorted(map(len, factors.values())), frame.groupby(varied)[outcome]
    if cases.ngroups != prod(sizes):
        raise McsimError("a plot needs every combination of the inputs. Cross them with numpy.ix_.")
    if cases.ngroups > MOST_CASES or prod(sizes[:-2]) > (1 if ax else MOST_PANELS):
        most = "one panel" if ax else f"{MOST_PANELS} panels"
        raise McsimError(f"this plot holds {MOST_CASES:,} cases in {most}. Select fewer rows of the frame.")
    rows = pd.DataFrame([estimate(case.to_numpy()) for _, case in cases], columns=["mean", "low", "high"])
    is_rate = frame[outcome].dtype == bool
    return sweep_figure(rows.assign(metric=names[outcome]), factors, kind, rate=is_rate, title=title, ax=ax)
